import type { Signal } from '@preact/signals';
import type { TerminalGame } from '../../../games/card-games.ts';
import { noteResult, type Results } from '../statistics/results-store.ts';
import type { DatedGames } from './dated-games.ts';
import type { DailyScore } from './scoring.ts';

/** What a card game tells its daily deal about itself. */
export type DailyDealer = {
  readonly game: TerminalGame;
  readonly datedGames: Signal<DatedGames>;
  readonly resultsStore: Signal<Results>;
  /** The key in the statistics for games by the daily deal's rules. */
  readonly way: string;
  readonly onWin?: (score: number) => void;
};

/** A deal counts once, with its best finish. */
export function countInStatistics(dealer: DailyDealer, deal: number, end: DailyScore | undefined, moves: number): void {
  const best = end?.isWon ? { score: end.score, moves, ms: end.durationMs } : undefined;
  noteResult(dealer.resultsStore, dealer.way, { deal, best });
  if (best) dealer.onWin?.(best.score);
}
