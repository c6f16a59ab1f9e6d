import type { Clock } from './clock.ts';
import type { Result } from '../result.ts';
import type { Outcome } from '../rules/rules.ts';

/** All that a screen may know of a game at one moment. It is plain JSON, so it can come from a server. */
export type Snapshot<View, Move> = {
  readonly view: View;
  readonly outcome: Outcome | undefined;
  /** The move that has just led here. Undefined at the start, after a reload and after an undo. */
  readonly played: Move | undefined;
  readonly moveCount: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
};

/** What a screen drives. The game may be far away, so every request may be answered late. */
export interface Session<View, Move> {
  snapshot(): Snapshot<View, Move>;
  /** Calls `listener` after each change, and returns a function that stops the calls. */
  subscribe(listener: (snapshot: Snapshot<View, Move>) => void): () => void;
  /** Requests are answered in order, each after its change has reached `snapshot()` and the listeners. */
  send(move: Move): Promise<Result<void>>;
  undo(): Promise<Result<void>>;
  redo(): Promise<Result<void>>;
  readonly clock: Clock;
  /** Stops the clock and the subscriptions for good. */
  close(): void;
}
