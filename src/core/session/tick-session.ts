import type { Timers } from './clock.ts';
import { newRecord, type GameRecord } from '../rules/record.ts';
import { replay } from '../rules/replay.ts';
import { ok, unwrap, type Result } from '../result.ts';
import type { Outcome, TickRules } from '../rules/rules.ts';
import { InputSampler, type Axes } from './input-sampler.ts';
import { LAST_TICK, TICKS_PER_SECOND, type TickGame, type TickMove, type TickRun } from '../rules/ticks.ts';

/** All that a screen may know of an action game at one moment. */
export type TickSnapshot<View, Event> = {
  readonly view: View;
  /** The view one tick earlier, so that drawing can blend the two. */
  readonly previous: View;
  /** What has happened since the last snapshot. */
  readonly events: readonly Event[];
  readonly outcome: Outcome | undefined;
  readonly isPaused: boolean;
};

/** What an action game's screen drives. */
export interface TickSession<Controls, Event, View> {
  snapshot(): TickSnapshot<View, Event>;
  /** Calls `listener` after each tick, pause and resumption, and returns a function that stops the calls. */
  subscribe(listener: (snapshot: TickSnapshot<View, Event>) => void): () => void;
  /** Sets a player's controls until they are sent again. */
  send(player: number, controls: Controls): void;
  /** Runs the ticks that are due, however often it is called. It returns how far to blend `previous` into `view`. */
  advance(): number;
  /** Stops time, and lets go of every player's controls. */
  pause(): void;
  resume(): void;
}

/** After a longer stall the game goes on from where it was, since nobody could steer meanwhile. */
export const LONGEST_CATCH_UP = TICKS_PER_SECOND / 4;

/** An action game that runs in this process. It starts paused. */
export class LocalTickSession<Setup, World, Controls extends Axes, Event, View> implements TickSession<
  Controls,
  Event,
  View
> {
  readonly setup: Setup;
  readonly #header: GameRecord<Setup, TickMove<Controls>>;
  readonly #rules: TickRules<Setup, World, Controls, Event, View>;
  readonly #timers: Timers;
  readonly #run: TickRun<World, Controls, Event>;
  readonly #moves: TickMove<Controls>[];
  readonly #inputSamplers: readonly InputSampler<Controls>[];
  readonly #listeners = new Set<(snapshot: TickSnapshot<View, Event>) => void>();
  #snapshot: TickSnapshot<View, Event>;
  #advancedAt = 0;
  /** Time that has passed and has not been played, in ticks. */
  #owed = 0;

  /** A new game. */
  static start<Setup, World, Controls extends Axes, Event, View>(
    game: TickGame<Setup, World, Controls, Event, View>,
    setup: Setup,
    timers: Timers,
  ): LocalTickSession<Setup, World, Controls, Event, View> {
    return unwrap(LocalTickSession.resume(game, newRecord(game, setup), timers));
  }

  /** Goes on from a record, on the engine that made it. */
  static resume<Setup, World, Controls extends Axes, Event, View>(
    game: TickGame<Setup, World, Controls, Event, View>,
    record: GameRecord,
    timers: Timers,
  ): Result<LocalTickSession<Setup, World, Controls, Event, View>> {
    const replayed = replay(game, record);
    if (!replayed.ok) return replayed;
    const { ticks } = game.engines[record.engine - 1]!;
    return ok(new LocalTickSession(ticks, replayed.value.record, replayed.value.state, timers));
  }

  private constructor(
    rules: TickRules<Setup, World, Controls, Event, View>,
    record: GameRecord<Setup, TickMove<Controls>>,
    run: TickRun<World, Controls, Event>,
    timers: Timers,
  ) {
    this.setup = record.setup;
    this.#header = record;
    this.#rules = rules;
    this.#timers = timers;
    this.#run = run;
    this.#moves = record.moves.filter((move) => 'player' in move);
    this.#inputSamplers = rules
      .idleControls(record.setup)
      .map((idle, player) => new InputSampler(idle, run.controls[player]));
    const view = rules.view(run.world);
    this.#snapshot = { view, previous: view, events: [], outcome: rules.outcome(run.world), isPaused: true };
  }

  snapshot(): TickSnapshot<View, Event> {
    return this.#snapshot;
  }

  /** The game so far, up to the last tick that a record may hold. */
  record(): GameRecord<Setup, TickMove<Controls>> {
    const { format, game, engine, setup } = this.#header;
    return { format, game, engine, setup, moves: [...this.#moves, { tick: Math.min(this.#run.tick, LAST_TICK) }] };
  }

  subscribe(listener: (snapshot: TickSnapshot<View, Event>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(player: number, controls: Controls): void {
    this.#inputSamplers[player]?.want(controls);
  }

  advance(): number {
    if (this.#isRunning()) {
      const now = this.#timers.now();
      this.#owed = Math.min(this.#owed + ((now - this.#advancedAt) * TICKS_PER_SECOND) / 1000, LONGEST_CATCH_UP);
      this.#advancedAt = now;
      for (; this.#owed >= 1 && this.#isRunning(); this.#owed--) this.#tick();
    }
    return this.#snapshot.outcome ? 1 : Math.min(this.#owed, 1);
  }

  pause(): void {
    for (const inputSampler of this.#inputSamplers) inputSampler.letGo();
    if (this.#isRunning()) this.#publish({ isPaused: true, events: [] });
  }

  resume(): void {
    if (!this.#snapshot.isPaused) return;
    this.#advancedAt = this.#timers.now();
    this.#publish({ isPaused: false, events: [] });
  }

  #isRunning(): boolean {
    return !this.#snapshot.isPaused && !this.#snapshot.outcome;
  }

  #tick(): void {
    const run = this.#run;
    for (const [player, inputSampler] of this.#inputSamplers.entries()) {
      const controls = inputSampler.changeAt(run.tick);
      if (!controls) continue;
      run.controls[player] = controls;
      if (run.tick < LAST_TICK) this.#moves.push({ tick: run.tick, player, ...controls });
    }
    const events = this.#rules.step(run.world, run.controls);
    run.tick++;
    const view = this.#rules.view(run.world);
    this.#publish({ view, previous: this.#snapshot.view, events, outcome: this.#rules.outcome(run.world) });
  }

  #publish(change: Partial<TickSnapshot<View, Event>>): void {
    const snapshot = { ...this.#snapshot, ...change };
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener(snapshot);
  }
}
