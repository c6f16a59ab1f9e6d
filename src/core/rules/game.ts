import type { Result } from '../result.ts';
import type { Rules, TurnRules } from './rules.ts';

/** The fields that `replay --json` prints for a position. */
export type Report = { readonly status: string };

/** All that `check`, `replay`, saving and sessions know of a game. `Setup` and `Move` are plain JSON. */
export interface Game<
  Setup = unknown,
  State = unknown,
  Move = unknown,
  Engine extends Rules<Setup, State, Move> = Rules<Setup, State, Move>,
> {
  /** The `game` of a record. */
  readonly id: string;
  readonly title: string;
  /** Fills in every default, so that a record never depends on them. */
  parseSetup(raw: unknown): Result<Setup>;
  parseMove(raw: unknown): Result<Move>;
  /** Engine 1 first. A fix that changes any released replay is a new entry, and the old one stays. */
  readonly engines: readonly Engine[];
  report(state: State): Report;
  /** The position in a sentence, for `replay` without `--json`. */
  describe(state: State): string;
  /** The entries that one move adds to `replay --trace`. */
  trace?(before: State, move: Move, after: State): readonly object[];
}

export type TurnGame<Setup, State, Move, View> = Game<Setup, State, Move, TurnRules<Setup, State, Move, View>>;
