// Games that begin together would tick together for ever, and the last of them would always be late.
import { TICKS_PER_UPDATE } from '../../protocol/games/sheep/update.ts';
import { TICK_MS } from './ticker.ts';

const UPDATE_MS = TICKS_PER_UPDATE * TICK_MS;
/** Steps of the golden ratio leave no wide gap and no crowd, however many are taken. */
const STEP = (Math.sqrt(5) - 1) / 2;

/** Gives each game a moment of its own in the time between two updates. */
export class Stagger {
  #share = 0;

  /** How long the next game should wait, from `now`. */
  delayAt(now: number): number {
    this.#share = (this.#share + STEP) % 1;
    return (UPDATE_MS * (1 + this.#share) - (now % UPDATE_MS)) % UPDATE_MS;
  }
}
