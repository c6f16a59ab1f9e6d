// A game's setup, its moves and the engine that plays them. What is recorded is therefore what was played.
import { LIMITS } from '../limits.ts';
import { DONE, ok, refuse, unwrap, type Result } from '../result.ts';
import { ControlChanges } from './control-changes.ts';
import type { TurnGame } from './game.ts';
import { newRecord, type GameRecord } from './record.ts';
import { replay } from './replay.ts';
import type { Outcome, TickRules, TurnRules } from './rules.ts';
import { LAST_TICK, type TickGame, type TickMove, type TickRun } from './ticks.ts';

export type TimedMove<Move> = {
  readonly move: Move;
  /** The game's clock at the move, in milliseconds. */
  readonly at: number;
};

/** `state` is the one after the move. */
export type LogStep<State, Move> = TimedMove<Move> & { readonly state: State };

export const recordOf = <Setup, Move>(
  header: GameRecord<Setup, Move>,
  steps: readonly TimedMove<Move>[],
): GameRecord<Setup, Move> => ({ ...header, moves: steps.map(({ move }) => move), at: steps.map(({ at }) => at) });

/** The log of a game that is played in turns. */
export class GameLog<Setup, State, Move, View> {
  readonly rules: TurnRules<Setup, State, Move, View>;
  /** The record, with no moves. */
  readonly header: GameRecord<Setup, Move>;
  readonly #opening: State;
  readonly #steps: LogStep<State, Move>[];

  /** A new game, on the newest engine. */
  static start<Setup, State, Move, View>(
    game: TurnGame<Setup, State, Move, View>,
    setup: Setup,
    names?: readonly string[],
  ): GameLog<Setup, State, Move, View> {
    return unwrap(GameLog.resume(game, newRecord(game, setup, names)));
  }

  /** Goes on from a record, on the engine that made it. */
  static resume<Setup, State, Move, View>(
    game: TurnGame<Setup, State, Move, View>,
    record: GameRecord,
  ): Result<GameLog<Setup, State, Move, View>> {
    const steps: LogStep<State, Move>[] = [];
    const replayed = replay(game, record, (_, move, state) =>
      steps.push({ move, state, at: record.at?.[steps.length] ?? 0 }),
    );
    return replayed.ok ? ok(new GameLog(game.engines[record.engine - 1]!, replayed.value.record, steps)) : replayed;
  }

  private constructor(
    rules: TurnRules<Setup, State, Move, View>,
    record: GameRecord<Setup, Move>,
    steps: LogStep<State, Move>[],
  ) {
    this.rules = rules;
    this.header = { ...record, moves: [], at: [] };
    this.#opening = rules.start(record.setup);
    this.#steps = steps;
  }

  get steps(): readonly LogStep<State, Move>[] {
    return this.#steps;
  }

  get state(): State {
    return this.stateAfter(this.#steps.length);
  }

  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.state);
  }

  stateAfter(moveCount: number): State {
    return this.#steps[moveCount - 1]?.state ?? this.#opening;
  }

  play(move: Move, at = 0): Result<void> {
    if (this.#steps.length >= LIMITS.moves) return refuse('A game may have at most 1,000,000 moves.');
    const next = this.rules.play(this.state, move);
    if (!next.ok) return next;
    this.append({ move, at, state: next.value });
    return DONE;
  }

  /** For a move that this engine has already played from the present state: in a worker, or before an undo. */
  append(step: LogStep<State, Move>): void {
    this.#steps.push(step);
  }

  takeBack(): LogStep<State, Move> | undefined {
    return this.#steps.pop();
  }

  record(): GameRecord<Setup, Move> {
    return recordOf(this.header, this.#steps);
  }

  /** For a game whose clock means nothing to its reader. */
  untimedRecord(): GameRecord<Setup, Move> {
    const { at: _, ...record } = this.record();
    return record;
  }
}

/** The log of an action game. */
export class TickLog<Setup, World, Controls, Event, View> {
  readonly rules: TickRules<Setup, World, Controls, Event, View>;
  /** The record, with no moves. */
  readonly header: GameRecord<Setup, TickMove<Controls>>;
  readonly #run: TickRun<World, Controls, Event>;
  readonly #moves: ControlChanges<Controls>;

  /** A new game, on the newest engine. */
  static start<Setup, World, Controls, Event, View>(
    game: TickGame<Setup, World, Controls, Event, View>,
    setup: Setup,
    names?: readonly string[],
  ): TickLog<Setup, World, Controls, Event, View> {
    return unwrap(TickLog.resume(game, newRecord(game, setup, names)));
  }

  /** Goes on from a record, on the engine that made it. */
  static resume<Setup, World, Controls, Event, View>(
    game: TickGame<Setup, World, Controls, Event, View>,
    record: GameRecord,
  ): Result<TickLog<Setup, World, Controls, Event, View>> {
    const replayed = replay(game, record);
    if (!replayed.ok) return replayed;
    return ok(new TickLog(game.engines[record.engine - 1]!.ticks, replayed.value.record, replayed.value.state));
  }

  private constructor(
    rules: TickRules<Setup, World, Controls, Event, View>,
    record: GameRecord<Setup, TickMove<Controls>>,
    run: TickRun<World, Controls, Event>,
  ) {
    this.rules = rules;
    this.header = { ...record, moves: [], at: undefined };
    this.#run = run;
    this.#moves = new ControlChanges(rules.idleControls(record.setup)[0]!);
    for (const move of record.moves) if ('player' in move) this.#moves.add(move);
  }

  get world(): World {
    return this.#run.world;
  }

  get tick(): number {
    return this.#run.tick;
  }

  /** Those in force, by player. */
  get controls(): readonly Controls[] {
    return this.#run.controls;
  }

  /** Changes a player's controls, from the next step on. */
  setControls(player: number, controls: Controls): void {
    const { tick } = this.#run;
    this.#run.controls[player] = controls;
    if (tick < LAST_TICK) this.#moves.add({ tick, player, ...controls });
  }

  step(): readonly Event[] {
    this.#run.tick++;
    return this.rules.step(this.#run.world, this.#run.controls);
  }

  /** The game so far, up to the last tick that a record may hold. A checkpoint skips the moves that it has. */
  record(skipped = 0): GameRecord<Setup, TickMove<Controls>> {
    return { ...this.header, moves: [...this.#moves.after(skipped), { tick: Math.min(this.#run.tick, LAST_TICK) }] };
  }
}
