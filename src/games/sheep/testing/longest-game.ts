// The moves of the longest game that can be ranked: four people who change their controls as often as they may.
import { nextBelow, seeded, type Random } from '../../../core/rules/random.ts';
import { TICKS_BETWEEN_CHANGES, TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { AXIS_STEPS, roundAxis } from '../../../core/session/input-sampler.ts';
import { IDLE } from '../craft.ts';
import type { SheepMove } from '../setup.ts';

/** The usual Sheep Time, and all of a server's overtime. */
const LONGEST_RANKED_TICKS = (180 + 300) * TICKS_PER_SECOND;

/** Gives an axis's next position. */
export type Hand = (random: Random, axis: number) => number;

export const HANDS = {
  keys: (random) => nextBelow(random, 3) - 1,
  'a stick that never rests': (random, axis) => axis + (nextBelow(random, 13) - 6) / AXIS_STEPS,
  noise: (random) => nextBelow(random, 2 * AXIS_STEPS + 1) / AXIS_STEPS - 1,
} satisfies Record<string, Hand>;

export function longestMoves(hand: Hand): SheepMove[] {
  const random = seeded(14);
  const moves: { tick: number; player: number; steer: number; thrust: number }[] = [];
  for (let tick = 0; tick < LONGEST_RANKED_TICKS; tick++) {
    const { steer, thrust } = moves.at(-TICKS_BETWEEN_CHANGES) ?? IDLE;
    const player = tick % TICKS_BETWEEN_CHANGES;
    moves.push({ tick, player, steer: roundAxis(hand(random, steer)), thrust: roundAxis(hand(random, thrust)) });
  }
  return [...moves, { tick: LONGEST_RANKED_TICKS }];
}
