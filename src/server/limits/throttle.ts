import type { Timers } from '../../core/session/clock.ts';

/** Passes values on at most once in `ms`. Of those that come sooner, the last goes when its time comes. */
export class Throttle<T> {
  readonly #timers: Timers;
  readonly #ms: number;
  readonly #deliver: (value: T) => void;
  #held: { readonly value: T } | undefined;
  #cancel: (() => void) | undefined;

  constructor(timers: Timers, ms: number, deliver: (value: T) => void) {
    this.#timers = timers;
    this.#ms = ms;
    this.#deliver = deliver;
  }

  offer(value: T): void {
    if (this.#cancel) return void (this.#held = { value });
    this.#cancel = this.#timers.after(this.#ms, () => {
      const held = this.#held;
      this.clear();
      if (held) this.offer(held.value);
    });
    this.#deliver(value);
  }

  /** Drops a value that is waiting. */
  clear(): void {
    this.#cancel?.();
    this.#cancel = this.#held = undefined;
  }
}
