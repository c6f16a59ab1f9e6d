// Every table that there is.
import { RULE_NAMES, type RuleName } from '../games/eight-ball/referee/rule-sets.ts';
import { DRAW_MODE_NAMES, DRAW_MODES } from '../games/patience/variant.ts';
import { BUILT_IN_LEVELS } from '../games/sheep/built-in-levels.ts';
import { PEANUTS_BOARD, poolBoard, sheepBoard, thirteenOutBoard } from './score.ts';

export type Board = {
  readonly game: string;
  readonly board: string;
  /** What tells it from the game's other boards. It is empty where there are none. */
  readonly name: string;
  /** Whether the game's daily deal is played on it. */
  readonly hasDaily: boolean;
};

export const RANKED_GAME_TITLES: Readonly<Record<string, string>> = {
  peanuts: 'Peanuts!',
  '13out': '13 Out',
  '8ball': 'PC 8 Ball Pool',
  sheep: 'Sheep',
};

export const RANKED_GAMES: readonly string[] = Object.keys(RANKED_GAME_TITLES);

const POOL_RULES: Readonly<Record<RuleName, string>> = {
  1991: '1991',
  pub: 'Pub',
  blackball: 'Blackball',
  international: 'International',
};

export const BOARDS: readonly Board[] = [
  { game: 'peanuts', board: PEANUTS_BOARD, name: '', hasDaily: true },
  ...DRAW_MODES.map((draw) => {
    return {
      game: '13out',
      board: thirteenOutBoard(draw),
      name: DRAW_MODE_NAMES[draw],
      hasDaily: draw === 'straight3',
    };
  }),
  ...RULE_NAMES.map((rules) => ({ game: '8ball', board: poolBoard(rules), name: POOL_RULES[rules], hasDaily: false })),
  ...BUILT_IN_LEVELS.map(({ name }) => ({ game: 'sheep', board: sheepBoard(name), name, hasDaily: false })),
];
