import type { GameInfo } from '../../core/rules/game.ts';
import type { RuleName } from './referee/rule-sets.ts';

export const poolBoard = (rules: RuleName): string => `8ball/${rules}`;

/** Holds the frames that count for the ratings alone, such as conceded ones. It has no table. */
export const NO_POINTS_BOARD = '8ball/no-points';

export const EIGHT_BALL_INFO: GameInfo = {
  id: '8ball',
  title: 'PC 8 Ball Pool',
  ranking: {
    rule: 'A frame won online against a person counts: a point for it, one for each of your balls down, and one for each of theirs left up.',
    boardsBy: 'Rules',
  },
};
