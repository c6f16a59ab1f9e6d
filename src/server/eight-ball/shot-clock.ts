import { GameClock, type Timers } from '../../core/clock.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import { filmShot } from '../../games/eight-ball/physics/film.ts';
import type { Shot } from '../../games/eight-ball/physics/motion.ts';
import type { ClockReading } from '../../protocol/eight-ball.ts';

/** A page shows the stroke before a shot, and a potted ball's way to the tray after it. */
const SETTLING_MS = 1600;

/** How long a shot takes on a page. The server waits for no page, so a hidden tab holds nobody up. */
export const rollingMs = ({ table, balls }: PoolFrame, shot: Shot): number =>
  Math.round(1000 * filmShot(table, balls, shot).duration) + SETTLING_MS;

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

  get reading(): ClockReading | null {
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
