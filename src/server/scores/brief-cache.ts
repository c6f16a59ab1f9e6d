import type { Timers } from '../../core/session/clock.ts';
import { refuse, type Result } from '../../core/result.ts';

/** Also how late a game from a door or another server may show. */
export const CACHED_MS = 1000;
export const MOST_READS_AT_ONCE = 128;

type Entry<T> = { readonly topic: string; readonly answer: Promise<Result<T>> };

/** Lets everyone who asks the same at about the same time share one read, so that a flood of requests costs little. */
export class BriefCache<T> {
  readonly #timers: Timers;
  readonly #entries = new Map<string, Entry<T> & { staleAt: number }>();
  #reading = 0;

  constructor(timers: Timers) {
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
    return entry.answer.finally(() => {
      this.#reading--;
      entry.staleAt = this.#timers.now() + CACHED_MS;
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
