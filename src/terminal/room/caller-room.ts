// What the menu is handed for a caller who has joined a race or a party.
import type { Result } from '../../core/result.ts';
import type { Clock } from '../../core/session/clock.ts';
import type { Session } from '../../core/session/session.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import type { Table } from '../../games/patience/table.ts';

/** One try at a race's deal. A restart brings another. */
export type RaceTry = Session<Table, PatienceMove> & {
  restart(): Promise<Result<void>>;
  giveUp(): Promise<Result<void>>;
};

export type RoomRow = {
  readonly name: string;
  readonly isYours: boolean;
  readonly place?: number;
  /** Only in a race: the cards in their draw pile. */
  readonly left?: number;
  readonly note: string;
};

/** The room at this moment, in words. */
export type RoomSight = {
  /** It changes whenever the room moves on, which counts as the caller's being there. */
  readonly stage: string;
  readonly title: string;
  readonly code: string;
  readonly headline: string;
  readonly rows: readonly RoomRow[];
  /** They stand under the rows. */
  readonly lines: readonly string[];
  /** What Enter does, if anything. */
  readonly action?: string;
  readonly teachesRace?: boolean;
  /** While a race is on. */
  readonly clock?: Clock;
  /** While the caller is in it. */
  readonly table?: RaceTry;
  /** What must not be missed, such as a rival's PEANUTS! */
  readonly alert?: string;
  /** Why the caller is no longer in the room. */
  readonly farewell?: string;
};

export interface CallerRoom {
  sight(): RoomSight;
  act(): Promise<Result<void>>;
  /** Unless it is for good, the seat is kept as after any dropped line. */
  leave(isForGood: boolean): void;
}

/** With no code it opens a new race. `onChange` hears of each change in the room. */
export type JoinRoom = (code: string, onChange: () => void) => Promise<Result<CallerRoom>>;
