// How each card game is played as a daily deal.
import { LONGEST_DAILY_GAME_MS } from '../core/days.ts';
import type { Deal } from './patience/deal.ts';
import type { PatienceGame } from './patience/game.ts';
import { peanuts, PEANUTS_CLOCK_SECONDS } from './peanuts/game.ts';
import { thirteenOut } from './thirteen-out/game.ts';
import type { TerminalGame } from './card-games.ts';

export type DailyRules = {
  readonly game: PatienceGame<object>;
  readonly board: string;
  readonly longestMs: number;
  readonly setupOf: (deal: Deal) => object;
};

function dailyRules(game: PatienceGame<object>, longestMs: number, choices = {}): DailyRules {
  return { game, board: game.ranking!.daily!.board, longestMs, setupOf: (deal) => ({ ...deal, ...choices }) };
}

export const DAILY_RULES: Readonly<Record<TerminalGame, DailyRules>> = {
  peanuts: dailyRules(peanuts, PEANUTS_CLOCK_SECONDS * 1000),
  '13out': dailyRules(thirteenOut, LONGEST_DAILY_GAME_MS, { draw: 'straight3', rules: 'manual' }),
};
