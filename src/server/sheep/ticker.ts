// Each tick is due at a fixed time from the first, so that late timers never add up to a drift.
import { channel } from 'node:diagnostics_channel';
import type { Timers } from '../../core/session/clock.ts';
import { LONGEST_CATCH_UP } from '../../core/session/tick-session.ts';
import { TICKS_PER_SECOND } from '../../core/rules/ticks.ts';
import { TICKS_PER_UPDATE } from '../../protocol/games/sheep/update.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Node's timers count whole milliseconds. One that rings this early is on time. */
const EARLY_MS = 1;

/** Gets each tick's lateness, as a number of milliseconds. */
const lateness = channel('coverdisk:tick-lateness');

const UPDATE_MS = TICKS_PER_UPDATE * TICK_MS;
/** Steps of the golden ratio leave no wide gap and no crowd, however many are taken. */
const STEP = (Math.sqrt(5) - 1) / 2;

/** How long a server's `count`th game waits, from `now`. Games that ticked together would make the last one late. */
export const staggerMs = (count: number, now: number): number =>
  (UPDATE_MS * (1 + ((count * STEP) % 1)) - (now % UPDATE_MS)) % UPDATE_MS;

export class Ticker {
  readonly #timers: Timers;
  readonly #onTick: () => void;
  #origin: number;
  #ticks: number;
  #isRunning = true;
  #cancel: () => void;

  /** Its clock reaches `from` after `waitMs`, and the first tick ends at one more. */
  constructor(timers: Timers, waitMs: number, onTick: () => void, from = 0) {
    this.#timers = timers;
    this.#onTick = onTick;
    this.#ticks = from;
    this.#origin = timers.now() + waitMs - from * TICK_MS;
    this.#cancel = timers.after(waitMs, this.#ring);
  }

  /** In ticks and parts of one. */
  get clock(): number {
    return (this.#timers.now() - this.#origin) / TICK_MS;
  }

  stop(): void {
    this.#isRunning = false;
    this.#cancel();
  }

  readonly #ring = (): void => {
    while (this.#isRunning) {
      const late = (this.clock - this.#ticks - 1) * TICK_MS;
      if (late < -EARLY_MS) {
        this.#cancel = this.#timers.after(Math.round(-late), this.#ring);
        return;
      }
      if (lateness.hasSubscribers) lateness.publish(Math.max(0, late));
      if (late > LONGEST_CATCH_UP * TICK_MS) this.#origin += late;
      this.#ticks++;
      this.#onTick();
    }
  };
}
