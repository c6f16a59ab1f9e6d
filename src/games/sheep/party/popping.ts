import { pick } from '../../../core/rules/random.ts';
import { CRAFT_RADIUS } from '../craft.ts';
import { cellAt, HOLE } from '../level.ts';
import { spotForBubble, type Ground } from '../placing.ts';
import { BUBBLE_RADIUS, SWELLING_TICKS } from '../popping.ts';
import { FARM_ANIMALS } from '../scoring.ts';
import type { Bubble } from '../world.ts';
import { helpFor, POINTS, TICKS_BETWEEN_SHEEP } from './scoring.ts';
import { addPoints, isUsing, type RoundEvent, type PartyWorld } from './world.ts';

/** In squares. */
const REACH = CRAFT_RADIUS + BUBBLE_RADIUS;
export const SNUFFLE_REACH = 2.6;

export function groundOf({ floor, tick, random }: PartyWorld): Ground {
  const { level, spawnArea } = floor.at(tick);
  return { level, spawnArea, random };
}

export function newBubble(world: PartyWorld): Bubble {
  const { tick, nextSheep } = world;
  const { x, y } = spotForBubble(groundOf(world), world.crafts, world.bubbles);
  const isSheep = nextSheep !== null && tick >= nextSheep;
  if (isSheep) world.nextSheep = null;
  return { x, y, animal: isSheep ? 'sheep' : pick(world.random, FARM_ANIMALS), born: tick };
}

export function pop(world: PartyWorld, player: number, slot: number, events: RoundEvent[]): void {
  const { tick, scores } = world;
  const { x, y, animal } = world.bubbles[slot]!;
  const times = helpFor(scores, player) + Number(isUsing(world, player, 'sheep'));
  const points = addPoints(world, player, times * POINTS[animal === 'sheep' ? 'sheep' : 'bubble']);
  world.deeds[player]![animal === 'sheep' ? 'sheep' : 'pops']++;
  if (animal === 'sheep' && --world.sheepLeft === 0) world.shepherd = player;
  else if (animal === 'sheep') world.nextSheep = tick + TICKS_BETWEEN_SHEEP;
  world.bubbles[slot] = newBubble(world);
  events.push({ type: 'pop', tick, player, animal, points, x, y });
}

/** The nearest craft in reach pops each bubble. A dead heat is drawn by lot, so that no seat is favoured. */
export function popBubbles(world: PartyWorld, events: RoundEvent[]): void {
  const { crafts, bubbles, tick } = world;
  for (let slot = 0; slot < bubbles.length; slot++) {
    const { x, y, animal, born } = bubbles[slot]!;
    if (tick - born < SWELLING_TICKS) continue;
    let least = SNUFFLE_REACH * SNUFFLE_REACH;
    let nearest: number[] | undefined;
    for (let player = 0; player < crafts.length; player++) {
      const craft = crafts[player]!;
      const gap = (craft.x - x) * (craft.x - x) + (craft.y - y) * (craft.y - y);
      if (gap > least || craft.falling > 0) continue;
      if (gap >= REACH * REACH && (animal === 'sheep' || !isUsing(world, player, 'pig'))) continue;
      nearest = nearest && gap === least ? [...nearest, player] : [player];
      least = gap;
    }
    if (nearest) pop(world, pick(world.random, nearest), slot, events);
  }
}

/** A bubble whose floor has gone appears again elsewhere, and so does a sheep. */
export function rescueBubbles(world: PartyWorld): void {
  const { level } = world.floor.at(world.tick);
  for (const [slot, { x, y, animal }] of world.bubbles.entries()) {
    if (cellAt(level, x, y) !== HOLE) continue;
    if (animal === 'sheep') world.nextSheep = world.tick;
    world.bubbles[slot] = newBubble(world);
  }
}
