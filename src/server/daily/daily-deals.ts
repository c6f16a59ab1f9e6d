import type { Result } from '../../core/result.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { DailySession } from './daily-session.ts';

/** A game of the day's deal, with its clock running. It has no undo, no hint and no pause. */
export type DailyGame = {
  /** A date in UTC, such as `2026-03-14`. */
  readonly day: string;
  /**
   * A snapshot shows the end only when the score is safe on the disk. Closing it early ends the game as it stands.
   * Any end but the rules' own has the status `timeout`, with no points in Peanuts and the foundations' in 13 Out.
   */
  readonly session: DailySession;
  readonly isRanked: boolean;
};

export type DailyPlayer = {
  readonly name: string;
  /** A guest has none, and plays unranked. */
  readonly player: string | undefined;
};

export interface DailyDeals {
  /** The day of a game that starts now. */
  today(): string;
  /** A player's first game of the day is their ranked try. It is refused if they meant another day than today. */
  start(game: TerminalGame, who: DailyPlayer, meantDay?: string): Promise<Result<DailyGame>>;
  /** Ends every game as it stands, and waits for the scores. */
  close(): Promise<void>;
}
