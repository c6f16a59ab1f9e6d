// What each animal can do. The powers that last are felt where they apply: see `isUsing`.
import type { AnimalName } from '../../../core/animals.ts';
import { pick } from '../../../core/rules/random.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { GridPoint } from '../level.ts';
import { distanceBetween } from '../spawn-area.ts';
import { pop, SNUFFLE_REACH } from './popping.ts';
import { POINTS } from './scoring.ts';
import { addBonus, canBeHit, throwBack } from './shoves.ts';
import { isUsing, type RoundEvent, type PartyView, type PartyWorld } from './world.ts';

export const POWER_WAIT = 10 * TICKS_PER_SECOND;
const THUMPED_TICKS = 1.25 * TICKS_PER_SECOND;
/** A power that acts at once is shown for this long. */
const FLASH_TICKS = 20;

export type Power = {
  readonly name: string;
  /** For a player, as an order. */
  readonly does: string;
  readonly ticks: number;
  /** In squares. */
  readonly reach?: number;
  /** Multiplies the top speed while it lasts. */
  readonly pace?: number;
};

export const POWERS: Readonly<Record<AnimalName, Power>> = {
  donkey: { name: 'Kick', does: 'Send those near you flying', ticks: FLASH_TICKS, reach: 3.5 },
  cow: { name: 'Stampede', does: 'Charge through everyone', ticks: 3 * TICKS_PER_SECOND, pace: 1.35 },
  pig: { name: 'Snuffle', does: 'Pop every bubble near you', ticks: 4 * TICKS_PER_SECOND, reach: SNUFFLE_REACH },
  sheep: { name: 'Fleece', does: 'Score more for each pop', ticks: 3 * TICKS_PER_SECOND },
  duck: { name: 'Flap', does: 'Fly fast, even over holes', ticks: 4 * TICKS_PER_SECOND, pace: 1.6 },
  frog: { name: 'Tongue', does: 'Pop a bubble from afar', ticks: FLASH_TICKS, reach: 5 },
  rabbit: { name: 'Thump', does: 'Stun those near you', ticks: FLASH_TICKS, reach: 4.5 },
  fox: { name: 'Pinch', does: 'Steal from your best rival', ticks: FLASH_TICKS },
};

export const paceOf = ({ crafts, animals }: PartyWorld, player: number): number =>
  crafts[player]!.powered > 0 ? (POWERS[animals[player]!].pace ?? 1) : 1;

/** The slot of the nearest bubble within `reach`. A sheep has to be touched. */
export function bubbleInReach({ crafts, bubbles }: PartyView, player: number, reach: number): number | undefined {
  const gaps = bubbles.map((bubble) =>
    bubble.animal === 'sheep' ? Infinity : distanceBetween(bubble, crafts[player]!),
  );
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : undefined;
}

function strikeAround(world: PartyWorld, player: number, reach: number, events: RoundEvent[]): void {
  const { crafts, animals, tick } = world;
  const struck = [...crafts.keys()].filter(
    (rival) =>
      rival !== player &&
      canBeHit(world, rival) &&
      !isUsing(world, rival, 'cow') &&
      distanceBetween(crafts[player]!, crafts[rival]!) <= reach,
  );
  for (const rival of struck) {
    if (animals[player] === 'donkey') throwBack(world, player, rival);
    else [crafts[rival]!.dazed, world.pushes[rival]] = [THUMPED_TICKS, { by: player, tick }];
  }
  addBonus(world, player, POINTS.hit * struck.length, events);
}

function steal(world: PartyWorld, player: number, events: RoundEvent[]): GridPoint {
  const { scores } = world;
  const rivals = [...scores.keys()].filter((rival) => rival !== player);
  const most = Math.max(...rivals.map((rival) => scores[rival]!));
  const richest = rivals.filter((rival) => scores[rival] === most);
  const robbed = pick(world.random, richest);
  addBonus(world, player, -addBonus(world, robbed, -POINTS.theft, events), events);
  return world.crafts[robbed]!;
}

export function unleashPower(world: PartyWorld, player: number, events: RoundEvent[]): void {
  const [craft, animal] = [world.crafts[player]!, world.animals[player]!];
  const { ticks, reach = 0 } = POWERS[animal];
  const slot = animal === 'frog' ? bubbleInReach(world, player, reach) : undefined;
  // The tongue is not wasted on thin air.
  if (animal === 'frog' && slot === undefined) return;
  craft.powered = ticks;
  craft.powerWait = POWER_WAIT;
  const results: RoundEvent[] = [];
  const target =
    slot !== undefined ? world.bubbles[slot] : animal === 'fox' ? steal(world, player, results) : undefined;
  if (slot !== undefined) pop(world, player, slot, results);
  if (animal === 'donkey' || animal === 'rabbit') strikeAround(world, player, reach, results);
  const aimed = target && { target: { x: target.x, y: target.y } };
  events.push({ type: 'power', tick: world.tick, player, x: craft.x, y: craft.y, ...aimed }, ...results);
}
