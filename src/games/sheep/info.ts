import type { GameInfo } from '../../core/rules/game.ts';

/** `level` is the name of a built-in level. No other is ranked. */
export const sheepBoard = (level: string): string => `sheep/${level}`;

export const CUP_ROUNDS = 5;

export const TRIAL_BOARD = 'sheep/trial';

export const SHEEP_INFO: GameInfo = {
  id: 'sheep',
  title: 'Sheep',
  iniName: 'sheep.ini',
  ranking: {
    rule: 'An online game counts if it ends with a sheep, on a built-in level with the usual options.',
    boardsBy: 'Level',
    daily: { board: TRIAL_BOARD, leastScore: 0, apart: { name: 'Daily trial', heading: 'Score', figureOf: String } },
  },
};
