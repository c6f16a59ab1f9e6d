import type { CardGameInfo, DrawMode } from '../patience/variant.ts';

/** Each draw mode is a game of its own difficulty. */
const boardOf = (draw: DrawMode): string => `13out/${draw}`;

export const THIRTEEN_OUT_INFO: CardGameInfo = {
  id: '13out',
  title: '13 Out',
  iniName: '13OUT.INI',
  boardOf,
  ranking: {
    rule: 'The daily deal counts, and so do wins with no help over telnet or SSH, or in a BBS door.',
    boardsBy: 'Draw',
    isByTime: true,
    daily: { board: boardOf('straight3'), leastScore: 52 },
  },
};
