import { Publisher } from './publisher.ts';
import type { Timers } from './clock.ts';
import type { TickLog } from '../rules/game-log.ts';
import type { Outcome } from '../rules/rules.ts';
import { InputSampler, type Axes } from './input-sampler.ts';
import { TICKS_PER_SECOND } from '../rules/ticks.ts';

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
export class LocalTickSession<Setup, World, Controls extends Axes, Event, View>
  extends Publisher<TickSnapshot<View, Event>>
  implements TickSession<Controls, Event, View>
{
  readonly log: TickLog<Setup, World, Controls, Event, View>;
  readonly #timers: Timers;
  readonly #inputSamplers: readonly InputSampler<Controls>[];
  #advancedAt = 0;
  /** Time that has passed and has not been played, in ticks. */
  #owed = 0;

  constructor(log: TickLog<Setup, World, Controls, Event, View>, timers: Timers) {
    super();
    const { rules, header, world, controls } = log;
    this.log = log;
    this.#timers = timers;
    this.#inputSamplers = rules
      .idleControls(header.setup)
      .map((idle, player) => new InputSampler(idle, controls[player]));
    const view = rules.view(world);
    this.publish({ view, previous: view, events: [], outcome: rules.outcome(world), isPaused: true });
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
    return this.snapshot().outcome ? 1 : Math.min(this.#owed, 1);
  }

  pause(): void {
    for (const inputSampler of this.#inputSamplers) inputSampler.letGo();
    if (this.#isRunning()) this.#publish({ isPaused: true, events: [] });
  }

  resume(): void {
    if (!this.snapshot().isPaused || this.snapshot().outcome) return;
    this.#advancedAt = this.#timers.now();
    this.#publish({ isPaused: false, events: [] });
  }

  #isRunning(): boolean {
    return !this.snapshot().isPaused && !this.snapshot().outcome;
  }

  #tick(): void {
    const { log } = this;
    for (const [player, inputSampler] of this.#inputSamplers.entries()) {
      const controls = inputSampler.changeAt(log.tick);
      if (controls) log.setControls(player, controls);
    }
    const events = log.step();
    const view = log.rules.view(log.world);
    this.#publish({ view, previous: this.snapshot().view, events, outcome: log.rules.outcome(log.world) });
  }

  #publish(change: Partial<TickSnapshot<View, Event>>): void {
    this.publish({ ...this.snapshot(), ...change });
  }
}
