import type { Pixel } from '../draw/projection.ts';

const DIRECTIONS = new Map<string, Pixel>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** In metres, and in metres a second. */
const COARSE = { tap: 0.004, slowest: 0.08, fastest: 0.9 };
const FINE = { tap: 0.0005, slowest: 0.008, fastest: 0.03 };
const HOLD_MS = 160;
const SPEED_UP_MS = 800;

/** The arrow keys. A tap is one small step, and a held key glides ever faster. Steps are metres right and down. */
export class Arrows {
  /** Shift is down. */
  isFine = false;
  readonly #held = new Set<Pixel>();
  #heldMs = 0;

  /** The step to take at once, or undefined if this is no arrow. */
  press(key: string): Pixel | undefined {
    const direction = DIRECTIONS.get(key);
    if (!direction) return undefined;
    if (this.#held.size === 0) this.#heldMs = 0;
    // The keyboard's own repeat differs from one machine to the next, so it counts for nothing.
    const step = this.#held.has(direction) ? 0 : (this.isFine ? FINE : COARSE).tap;
    this.#held.add(direction);
    return [direction[0] * step, direction[1] * step];
  }

  release(key: string): void {
    const direction = DIRECTIONS.get(key);
    if (direction) this.#held.delete(direction);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  /** The step for a redraw that lasted `ms`, or undefined if no key is being held. */
  glide(ms: number): Pixel | undefined {
    this.#heldMs += ms;
    const gliding = this.#heldMs - HOLD_MS;
    if (this.#held.size === 0 || gliding <= 0) return undefined;
    const { slowest, fastest } = this.isFine ? FINE : COARSE;
    const speed = slowest + (fastest - slowest) * Math.min(1, gliding / SPEED_UP_MS);
    const step = (speed * Math.min(ms, gliding)) / 1000;
    return [...this.#held].reduce<Pixel>(([x, y], [right, down]) => [x + right * step, y + down * step], [0, 0]);
  }
}
