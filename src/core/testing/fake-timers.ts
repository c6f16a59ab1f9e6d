import type { Timers } from '../session/clock.ts';

/** Time that passes only when a test says so. */
export class FakeTimers implements Timers {
  #now = 0;
  readonly #waiting = new Set<{ due: number; action: () => void }>();

  now() {
    return this.#now;
  }

  after(ms: number, action: () => void) {
    const timer = { due: this.#now + ms, action };
    this.#waiting.add(timer);
    return () => void this.#waiting.delete(timer);
  }

  get waiting() {
    return this.#waiting.size;
  }

  /** Lets time pass, and fires each timer at its moment. */
  pass(ms: number) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#waiting].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.#waiting.delete(next);
      this.#now = Math.max(this.#now, next.due);
      next.action();
    }
    this.#now = end;
  }

  /** Lets time pass with no timer firing, as in a frozen tab. */
  jump(ms: number) {
    this.#now += ms;
  }
}
