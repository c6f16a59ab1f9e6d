import type { GameInfo } from '../../core/rules/game.ts';
import type { RuleName } from './referee/rule-sets.ts';

export const poolBoard = (rules: RuleName): string => `8ball/${rules}`;

/** Holds the frames that count for the ratings alone, such as conceded ones. It has no table. */
export const NO_POINTS_BOARD = '8ball/no-points';

export const CLEARANCE_BOARD = '8ball/clearance';

/** A higher score is better on every board, so a clearance scores this many, less its shots. */
export const CLEARANCE_POINTS = 100;

export const EIGHT_BALL_INFO: GameInfo = {
  id: '8ball',
  title: 'PC 8 Ball Pool',
  ranking: {
    rule: 'A frame won by play also scores points: one for the frame, one for each of your balls down, and one for each of theirs left up.',
    ratingRule:
      'Every frame between two people online is rated, also one that is conceded, lost on time or left. Frames against the same opponent count for less and less.',
    boardsBy: 'Rules',
    daily: {
      board: CLEARANCE_BOARD,
      leastScore: 0,
      apart: { name: 'Daily clearance', heading: 'Shots', figureOf: (score) => String(CLEARANCE_POINTS - score) },
    },
  },
};
