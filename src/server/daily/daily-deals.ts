import type { Result } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import type { Table } from '../../games/patience/table.ts';
import type { TerminalGame } from '../../terminal/games.ts';

/** A game of the day's deal, with its clock running. It has no undo, no hint and no pause. */
export type DailyGame = {
  /** A date in UTC, such as `2026-03-14`. */
  readonly day: string;
  /** A snapshot shows the end only when the score is safe on the disk. Closing it early ends the game as it stands. */
  readonly session: Session<Table, PatienceMove>;
  readonly isRanked: boolean;
};

export type DailyPlayer = {
  readonly name: string;
  /** A guest has none, and plays unranked. */
  readonly player: string | undefined;
};

export interface DailyDeals {
  /** A player's first game of the day is their ranked try. */
  start(game: TerminalGame, who: DailyPlayer): Promise<Result<DailyGame>>;
  close(): Promise<void>;
}
