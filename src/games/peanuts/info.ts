import type { CardGameInfo } from '../patience/variant.ts';

export const PEANUTS_BOARD = 'peanuts';

export const PEANUTS_INFO: CardGameInfo = {
  id: 'peanuts',
  title: 'Peanuts!',
  boardOf: () => PEANUTS_BOARD,
  ranking: {
    rule: 'The daily deal counts, and so do timed games over telnet or SSH, or in a BBS door.',
    daily: { board: PEANUTS_BOARD, leastScore: 1 },
  },
};
