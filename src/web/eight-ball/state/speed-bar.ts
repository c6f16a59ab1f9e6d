export const PACES = ['slow', 'normal', 'fast'] as const;
export type Pace = (typeof PACES)[number];

/** How long the bar takes from bottom to top. */
export const SWEEP_MS: Record<Pace, number> = { slow: 2600, normal: 1600, fast: 1000 };

/** The bar waits this long at the bottom, and cannot be stopped meanwhile, so that a double tap plays no shot. */
export const BAR_WAIT_MS = 400;

/** The bar's height, from 0 to 1. It starts at the bottom, and cycles for ever. */
export function levelAfter(ms: number, pace: Pace): number {
  const sweeps = Math.max(0, ms) / SWEEP_MS[pace];
  return 1 - Math.abs((sweeps % 2) - 1);
}

/** Metres a second. The lower half of the bar is given to gentle shots, where a small difference matters most. */
export const speedAt = (level: number): number => Math.round(1000 * (0.15 + 1.35 * level + 7.5 * level ** 3)) / 1000;

const HALVINGS = 16;

/** The bar's height for a speed. */
export function levelOf(speed: number): number {
  let [low, high] = [0, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (speedAt(middle) < speed) low = middle;
    else high = middle;
  }
  return high;
}
