import type { GameInfo } from '../../core/rules/game.ts';
import type { RuleName } from './referee/rule-sets.ts';

export const poolBoard = (rules: RuleName): string => `8ball/${rules}`;

export const EIGHT_BALL_INFO: GameInfo = {
  id: '8ball',
  title: 'PC 8 Ball Pool',
  ranking: {
    rule: 'A frame won online against a person counts: a point for it, one for each of your balls down, and one for each of theirs left up.',
    boardsBy: 'Rules',
  },
};
