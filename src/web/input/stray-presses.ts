// A player who keeps pressing to hurry a game along is still pressing when something else takes its place.

/** Presses that follow each other faster than this are one run, and only the first of them was aimed. */
const RUN_GAP_MS = 600;

/** In CSS pixels. A finger that taps one place strays this far. */
const SAME_PLACE = 24;

type Tap = Pick<PointerEvent, 'clientX' | 'clientY' | 'composedPath'>;

/** Follows taps and clicks, to tell what a run of them at one place was aimed at. */
export class TapRun {
  /** What the first tap of the latest run landed on, and all that holds it. */
  #aimedAt: readonly EventTarget[] = [];
  #last: { readonly x: number; readonly y: number; readonly at: number } | undefined;

  add(tap: Tap, at: number): void {
    const [{ clientX: x, clientY: y }, last] = [tap, this.#last];
    const goesOn = last && at - last.at < RUN_GAP_MS && Math.hypot(x - last.x, y - last.y) <= SAME_PLACE;
    if (!goesOn) this.#aimedAt = tap.composedPath();
    this.#last = { x, y, at };
  }

  /** Whether a click on `target` comes of a run that began elsewhere. A screen reader's may come of no tap at all. */
  isStrayOn(target: EventTarget, at: number): boolean {
    return this.#last !== undefined && at - this.#last.at < RUN_GAP_MS && !this.#aimedAt.includes(target);
  }
}

/** Turns presses away until there has been a pause in them. */
export class PressGuard {
  #until: number;

  constructor(until = -Infinity) {
    this.#until = until;
  }

  /** Notes a press that was meant for something else. */
  extend(at: number): void {
    this.#until = Math.max(this.#until, at + RUN_GAP_MS);
  }

  admits(at: number): boolean {
    if (at >= this.#until) return true;
    this.extend(at);
    return false;
  }
}
