import { Publisher } from './publisher.ts';
import type { Timers } from './clock.ts';
import type { GameRecord } from '../rules/record.ts';
import type { TickRules } from '../rules/rules.ts';
import type { TickSession, TickSnapshot } from './tick-session.ts';
import { TICKS_PER_SECOND, type TickGame, type TickMove } from '../rules/ticks.ts';

/** In milliseconds. After a longer stall it goes on from where it was. */
const LONGEST_CATCH_UP = 250;

/** Shows a record of an action game as if it were being played. It starts paused, and takes no controls. */
export class TickReplay<Setup, World, Controls, Event, View>
  extends Publisher<TickSnapshot<View, Event>>
  implements TickSession<Controls, Event, View>
{
  /** The tick at which the record ends. */
  readonly length: number;
  /** 1 is the pace at which it was played. */
  speed = 1;
  readonly #record: GameRecord<Setup, TickMove<Controls>>;
  readonly #rules: TickRules<Setup, World, Controls, Event, View>;
  readonly #timers: Timers;
  readonly #opening: World;
  #world: World;
  #controls: Controls[];
  #tick = 0;
  #nextMove = 0;
  #advancedAt = 0;
  #owed = 0;

  /** The record must be known to be legal. */
  constructor(
    game: TickGame<Setup, World, Controls, Event, View>,
    record: GameRecord<Setup, TickMove<Controls>>,
    timers: Timers,
  ) {
    super();
    this.#record = record;
    this.#rules = game.engines[record.engine - 1]!.ticks;
    this.#timers = timers;
    this.#opening = this.#rules.start(record.setup);
    this.#world = this.#rules.clone(this.#opening);
    this.#controls = this.#rules.idleControls(record.setup);
    const view = this.#rules.view(this.#world);
    this.publish({ view, previous: view, events: [], outcome: undefined, isPaused: true });
    // A last bare tick may lie past the end of the game.
    this.#runTo(record.moves.at(-1)?.tick ?? 0);
    this.length = this.#tick;
    this.#runTo(0);
  }

  send(): void {}

  advance(): number {
    if (this.#isRunning()) {
      const now = this.#timers.now();
      this.#owed += (Math.min(now - this.#advancedAt, LONGEST_CATCH_UP) * this.speed * TICKS_PER_SECOND) / 1000;
      this.#advancedAt = now;
      for (; this.#owed >= 1 && this.#isRunning(); this.#owed--) this.#show(this.#step(), this.snapshot().view);
    }
    return this.#tick === this.length ? 1 : Math.min(this.#owed, 1);
  }

  pause(): void {
    if (!this.snapshot().isPaused) this.#publish({ isPaused: true, events: [] });
  }

  resume(): void {
    this.#advancedAt = this.#timers.now();
    if (this.snapshot().isPaused) this.#publish({ isPaused: false, events: [] });
  }

  /** Jumps to a tick, with none of the events on the way. */
  seek(tick: number): void {
    this.#runTo(Math.min(tick, this.length));
    this.#owed = 0;
    this.#advancedAt = this.#timers.now();
    this.#show([]);
  }

  #isRunning(): boolean {
    return !this.snapshot().isPaused && this.#tick < this.length;
  }

  #runTo(tick: number): void {
    if (tick < this.#tick) {
      this.#world = this.#rules.clone(this.#opening);
      this.#controls = this.#rules.idleControls(this.#record.setup);
      [this.#tick, this.#nextMove] = [0, 0];
    }
    while (this.#tick < tick && !this.#rules.outcome(this.#world)) this.#step();
  }

  #step(): readonly Event[] {
    const { moves } = this.#record;
    for (; moves[this.#nextMove]?.tick === this.#tick; this.#nextMove++) {
      const move = moves[this.#nextMove]!;
      if ('player' in move) this.#controls[move.player] = move;
    }
    this.#tick++;
    return this.#rules.step(this.#world, this.#controls);
  }

  #show(events: readonly Event[], previous?: View): void {
    const view = this.#rules.view(this.#world);
    this.#publish({ view, previous: previous ?? view, events, outcome: this.#rules.outcome(this.#world) });
  }

  #publish(change: Partial<TickSnapshot<View, Event>>): void {
    this.publish({ ...this.snapshot(), ...change });
  }
}
