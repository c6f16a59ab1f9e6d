// How each card game is played as a daily deal.
import type { Pile } from '../../games/patience/cards.ts';
import type { PatienceGame } from '../../games/patience/game.ts';
import { peanuts, PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { thirteenOut } from '../../games/thirteen-out/game.ts';
import { LONGEST_DAILY_GAME_MS, PEANUTS_BOARD, thirteenOutBoard } from '../../scores/score.ts';
import type { TerminalGame } from '../../terminal/patience/games.ts';

export type DailyRules = {
  readonly game: PatienceGame<object>;
  readonly board: string;
  readonly longestMs: number;
  readonly setupOf: (cards: Pile) => object;
};

export const DAILY_RULES: Readonly<Record<TerminalGame, DailyRules>> = {
  peanuts: {
    game: peanuts,
    board: PEANUTS_BOARD,
    longestMs: PEANUTS_CLOCK_SECONDS * 1000,
    setupOf: (cards) => ({ cards }),
  },
  '13out': {
    game: thirteenOut,
    board: thirteenOutBoard('straight3'),
    longestMs: LONGEST_DAILY_GAME_MS,
    setupOf: (cards) => ({ cards, draw: 'straight3', rules: 'manual' }),
  },
};
