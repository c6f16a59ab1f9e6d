// The score tables, as a page reads them.
import type { Board } from '../core/rules/game.ts';

export const MOST_ROWS = 100;

/** An entry of `GET /api/boards`. */
export type BoardEntry = Board & { readonly game: string; readonly hasDaily: boolean };

/** What `GET /api/scores/:game` takes after its `?`. */
export type TableChoice = {
  /** Such as `sheep/Maze`, or `maze`. Without it, a player's row is their best on any of the game's boards. */
  readonly board?: string;
  readonly period?: 'today' | 'month' | 'all';
  /** Only the tries at the daily deal of this date in UTC, or of `today` or `yesterday`. */
  readonly day?: string;
  readonly top?: number;
};

/** A row of its answer, and the answer to `GET /api/records/ID/score`. */
export type ScoreRow = {
  readonly name: string;
  readonly score: number;
  /** When the game ended, as `toISOString` writes it. */
  readonly date: string;
  /** Its record is at `/api/records/ID`. */
  readonly id: string;
  readonly board: string;
  readonly durationMs: number;
  /** Only for a player in a browser, which knows its own rows by it. */
  readonly mark?: string;
  /** Only for a daily game. */
  readonly day?: string;
  /** Only while its record is private. */
  readonly privateUntil?: string;
};

/** A row of the answer to `GET /api/ratings/8ball`, which takes `top`. */
export type RatingRow = Pick<ScoreRow, 'name' | 'date' | 'mark'> & {
  readonly rating: number;
  /** The player's true strength is very likely within twice this of the rating. */
  readonly deviation: number;
  /** Such rows come after all others. */
  readonly isProvisional: boolean;
  readonly wins: number;
  readonly losses: number;
};

/** A row of the answer to `GET /api/champions/:game`, which takes `board` and `top`: the best game of a past month. */
export type ChampionRow = ScoreRow & { readonly month: string };

/**
 * The answer to a POST of a player's `token` to a table's path and `/place`, with the table's own query. It is null if
 * they are not in the table.
 */
export type OwnPlace<Row> = { readonly place: number; readonly players: number; readonly row: Row };

/** The answer to `POST /api/mark`, which takes a player's `token`. */
export type MarkAnswer = { readonly mark: string };

/** Whether `text` names this board: in whole or by its part after the slash, in any letter case. */
export const isBoardCalled = ({ game, board }: BoardEntry, text: string): boolean =>
  [text, `${game}/${text}`].some((name) => name.toLowerCase() === board.toLowerCase());
