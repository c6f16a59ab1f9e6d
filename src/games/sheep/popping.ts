import { pick } from '../../core/rules/random.ts';
import { CRAFT_RADIUS } from './craft.ts';
import { placeBubble, placeSuccessor } from './placing.ts';
import { isTrial, pointsFor } from './scoring.ts';
import type { SheepEvent, World } from './world.ts';

export const BUBBLE_RADIUS = 0.5;
/** A bubble swells for this long before it can burst. On a cramped level a craft would else pop one on every tick. */
export const SWELLING_TICKS = 12;

const TOUCH_SQUARED = (CRAFT_RADIUS + BUBBLE_RADIUS) * (CRAFT_RADIUS + BUBBLE_RADIUS);

type Touch = { readonly slot: number; readonly player: number; readonly gap: number };

function touchesIn({ crafts, bubbles, tick }: World): Touch[] {
  const touches: Touch[] = [];
  for (let player = 0; player < crafts.length; player++) {
    const { x, y, falling } = crafts[player]!;
    if (falling > 0) continue;
    for (let slot = 0; slot < bubbles.length; slot++) {
      const bubble = bubbles[slot]!;
      const gap = (bubble.x - x) * (bubble.x - x) + (bubble.y - y) * (bubble.y - y);
      if (gap < TOUCH_SQUARED && tick - bubble.born >= SWELLING_TICKS) touches.push({ slot, player, gap });
    }
  }
  return touches;
}

/** The nearest of these touches pops its bubble. A dead heat is drawn by lot, so that no seat is favoured. */
function popNearest(world: World, touches: readonly Touch[], events: SheepEvent[]): void {
  const least = Math.min(...touches.map(({ gap }) => gap));
  const nearest = touches.filter(({ gap }) => gap === least);
  const { slot, player } = pick(world.random, nearest);
  const popped = world.bubbles[slot]!;
  const { x, y, animal } = popped;
  const points = pointsFor(animal, world.tick, world.terms);
  world.scores[player]! += points;
  world.bubbles[slot] = isTrial(world.terms) ? placeSuccessor(world, popped) : placeBubble(world);
  if (animal === 'sheep') world.shepherd = player;
  events.push({ type: 'pop', tick: world.tick, player, animal, points, x, y });
}

export function popBubbles(world: World, events: SheepEvent[]): void {
  const touches = touchesIn(world);
  if (touches.length === 0) return;
  const onSheep = touches.filter(({ slot }) => world.bubbles[slot]!.animal === 'sheep');
  const onOthers = touches.filter((touch) => !onSheep.includes(touch));
  for (const touched of new Set(onOthers.map(({ slot }) => slot))) {
    const rivals = onOthers.filter(({ slot }) => slot === touched);
    popNearest(world, rivals, events);
  }
  // The first sheep ends the game, so there is never a second.
  if (onSheep.length > 0) popNearest(world, onSheep, events);
}
