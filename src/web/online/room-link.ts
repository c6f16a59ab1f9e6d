import type { ReadonlySignal } from '@preact/signals';
import type { Result } from '../../core/result.ts';
import type { RoomRequest, Roster } from '../../protocol/rooms/roster.ts';

export type LinkState =
  | { readonly is: 'naming' | 'joining' | 'open' }
  /** `why` is the server's own word, if it had time for one. */
  | { readonly is: 'rejoining'; readonly why?: string }
  | { readonly is: 'ended'; readonly why: string; readonly remedy: 'retry' | 'reload' | undefined };

/** A page's line to its room. It comes back by itself after a drop, and the match then greets the page again. */
export interface RoomLink<Request = never> {
  readonly state: ReadonlySignal<LinkState>;
  /** Undefined until the page is in. It is up to date before any news that depends on it. */
  readonly roster: ReadonlySignal<Roster | undefined>;
  /** Joins, once the player has given a name or after an end that a retry may mend. */
  enter(): void;
  /** For what is soon stale, such as an aim. It is dropped while the line is down, and gets no answer. */
  send(request: Request): void;
  /**
   * Answered after the news that it causes, and refused while the line is down. If the line drops before the answer, it
   * is sent again once the page is back in the same game. So it must do no harm if the first one did arrive.
   */
  ask(request: Request): Promise<Result<void>>;
  /** As `ask`, for the room's own business, but never sent again. */
  askRoom(request: RoomRequest): Promise<Result<void>>;
}
