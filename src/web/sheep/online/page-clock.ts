// Which tick a page should be playing. A player's page runs ahead of the server, so that its steering arrives in time.
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;

const SAMPLES_KEPT = 24;
/** In ticks. A ping that is later than usual by more than this met a stall, and no lead would have been enough. */
const MOST_JITTER = 8;
const MARGIN = 0.5;
/** The clock runs this much fast or slow to close a gap, which nobody sees. A wider gap than `JUMP` ticks is jumped. */
const SLEW = 0.05;
const JUMP = 20;

export class PageClock {
  /** Each is the server's clock less the page's, in ticks. */
  readonly #samples: number[] = [];
  readonly #firstTick: number;
  #offset: number;
  #wanted: number;
  #readAt: number;

  /** Play starts at `firstTick`. */
  constructor(serverClock: number, now: number, firstTick: number) {
    this.#firstTick = firstTick;
    this.#offset = this.#wanted = serverClock - now * TICKS_PER_MS;
    this.#readAt = now;
  }

  /** Learns that the page should have been at `serverClock` at the moment `ms`. It follows the highest but one. */
  learn(serverClock: number, ms: number): void {
    const samples = this.#samples;
    if (samples.push(serverClock - ms * TICKS_PER_MS) > SAMPLES_KEPT) samples.shift();
    const falling = samples.toSorted((a, b) => b - a);
    const high = falling[samples.length > SAMPLES_KEPT / 3 ? 1 : 0]!;
    this.#wanted = Math.min(high, falling[samples.length >> 1]! + MOST_JITTER) + MARGIN;
    const isCountingDown = this.#readAt * TICKS_PER_MS + Math.max(this.#offset, this.#wanted) < this.#firstTick;
    if (samples.length === 1 || isCountingDown || Math.abs(this.#wanted - this.#offset) > JUMP)
      this.#offset = this.#wanted;
  }

  /** In ticks and parts of one. */
  read(now: number): number {
    const most = (now - this.#readAt) * TICKS_PER_MS * SLEW;
    this.#offset += Math.max(-most, Math.min(this.#wanted - this.#offset, most));
    this.#readAt = now;
    return now * TICKS_PER_MS + this.#offset;
  }
}
