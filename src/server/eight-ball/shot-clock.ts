import { GameClock, type Timers } from '../../core/session/clock.ts';
import type { ShotClockReading } from '../../protocol/games/eight-ball.ts';

export class ShotClock {
  readonly #timers: Timers;
  readonly #allowanceMs: number;
  readonly #ring: () => void;
  #clock: GameClock | undefined;
  #isRunning = false;

  /** With 0 seconds it is never wound. */
  constructor(timers: Timers, seconds: number, ring: () => void) {
    this.#timers = timers;
    this.#allowanceMs = 1000 * seconds;
    this.#ring = ring;
  }

  get reading(): ShotClockReading | null {
    return this.#clock ? { ms: this.#clock.remaining()!, isRunning: this.#isRunning } : null;
  }

  /** A whole allowance, which starts after `delayMs`. It stands still until `run`. */
  wind(delayMs: number): void {
    this.clear();
    if (this.#allowanceMs === 0) return;
    this.#clock = new GameClock(this.#timers, 0, { ms: delayMs + this.#allowanceMs, ring: this.#ring });
  }

  run(isRunning: boolean): void {
    this.#isRunning = isRunning;
    if (isRunning) this.#clock?.resume();
    else this.#clock?.pause();
  }

  clear(): void {
    this.run(false);
    this.#clock = undefined;
  }
}
