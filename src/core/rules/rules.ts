import type { Result } from '../result.ts';

/** How a game ended. */
export type Outcome = {
  /** Points by player. */
  readonly scores: readonly number[];
  /** The players who won: several for a tie, and none for a patience game that ran out of time. */
  readonly winners: readonly number[];
};

/** A game as a pure function of its setup and its moves. This is all that a replay needs. */
export interface Rules<Setup, State, Move> {
  start(setup: Setup): State;
  /** Refuses any move that the state does not allow, also after the end of the game. */
  play(state: State, move: Move): Result<State>;
  /** Undefined while play goes on. */
  outcome(state: State): Outcome | undefined;
}

/** Rules whose `play` leaves its state unchanged, so that a session can keep old states for undo. */
export interface TurnRules<Setup, State, Move, View> extends Rules<Setup, State, Move> {
  /** What a player may see: plain JSON, with no hidden card. */
  view(state: State): View;
}

/** Rules for an action game. `tickMoves` turns them into `Rules`. */
export interface TickRules<Setup, World, Controls, Event, View> {
  start(setup: Setup): World;
  /** Each player's controls before the first move. */
  idleControls(setup: Setup): Controls[];
  /** Changes `world` by one tick. The world holds its own random state. */
  step(world: World, controls: readonly Controls[]): readonly Event[];
  clone(world: World): World;
  outcome(world: World): Outcome | undefined;
  view(world: World): View;
}
