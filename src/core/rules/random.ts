/** Plain data, so that a world that holds one can be cloned and sent. */
export type Random = { state: number };

/** The state has 32 bits, so there are this many different games. */
export const SEEDS = 4294967296;

/** Any whole number up to 2^53 is a seed. */
export function seeded(seed: number): Random {
  const high = Math.floor(seed / SEEDS);
  return { state: (seed ^ Math.imul(high, 0x85ebca6b)) >>> 0 };
}

/** A number in [0, 1), by SplitMix32. It uses integer arithmetic only, so every JavaScript engine agrees. */
export function nextFraction(random: Random): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / SEEDS;
}

/** A whole number from 0 to `count - 1`. */
export const nextBelow = (random: Random, count: number): number => Math.floor(nextFraction(random) * count);

export const pick = <T>(random: Random, items: readonly T[]): T => items[nextBelow(random, items.length)]!;
