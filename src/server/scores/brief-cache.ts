import type { Timers } from '../../core/session/clock.ts';
import { refuse, type Result } from '../../core/result.ts';

/** Also how late a game from a door or another server may show. */
export const CACHED_MS = 1000;
export const MOST_READS_AT_ONCE = 128;
const LONGEST_CACHED_MS = 300_000;

/** For a read that grows with the database. It then takes about a hundredth of the database's time at most. */
export const forItsCost = (tookMs: number): number => Math.min(Math.max(CACHED_MS, 100 * tookMs), LONGEST_CACHED_MS);

type Entry<T> = { readonly topic: string; readonly answer: Promise<Result<T>> };

/** Lets everyone who asks the same at about the same time share one read, so that a flood of requests costs little. */
export class BriefCache<T> {
  readonly #timers: Timers;
  readonly #keptMs: (tookMs: number) => number;
  readonly #entries = new Map<string, Entry<T> & { staleAt: number }>();
  #reading = 0;

  /** `keptMs` says how long a good answer stands, from how long it took. */
  constructor(timers: Timers, keptMs = (_tookMs: number): number => CACHED_MS) {
    this.#keptMs = keptMs;
    this.#timers = timers;
  }

  /** `read` must not reject. `detail` tells apart the questions on one topic. */
  get(topic: string, detail: string, read: () => Promise<Result<T>>): Promise<Result<T>> {
    const key = `${topic}\n${detail}`;
    const now = this.#timers.now();
    const known = this.#entries.get(key);
    if (known && now < known.staleAt) return known.answer;
    if (this.#reading >= MOST_READS_AT_ONCE)
      return Promise.resolve(refuse('The scores are busy. Try again in a moment.'));
    for (const [old, { staleAt }] of this.#entries) if (now >= staleAt) this.#entries.delete(old);

    this.#reading++;
    const entry = { topic, answer: read(), staleAt: Infinity };
    this.#entries.set(key, entry);
    return entry.answer.then((answer) => {
      this.#reading--;
      const then = this.#timers.now();
      entry.staleAt = then + (answer.ok ? this.#keptMs(then - now) : CACHED_MS);
      return answer;
    });
  }

  forgetAll(): void {
    this.#entries.clear();
  }

  /** Reads that are under way are forgotten too, since they may have missed the news. */
  forget(topic: string): void {
    for (const [key, entry] of this.#entries) if (entry.topic === topic) this.#entries.delete(key);
  }
}
