// Craft that meet, and who gets the credit if one of them then falls.
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { CRAFT_RADIUS } from '../craft.ts';
import { LEAST_KICK, LIVELINESS } from '../shoves.ts';
import { distanceBetween } from '../spawn-area.ts';
import { DASH_SPEED } from './flight.ts';
import { POINTS } from './scoring.ts';
import { addPoints, isUsing, type RoundEvent, type PartyWorld } from './world.ts';

/** A fall this soon after a push is the pusher's work. */
export const CREDIT_TICKS = 2 * TICKS_PER_SECOND;
const THROWN_TICKS = 14;
/** A little more than in 2001, since these craft are drawn larger. */
const TOUCHING = 2.5 * CRAFT_RADIUS;

export function canBeHit(world: PartyWorld, player: number): boolean {
  const { falling, shield } = world.crafts[player]!;
  return falling === 0 && shield === 0 && !isUsing(world, player, 'duck');
}

export function addBonus(world: PartyWorld, player: number, points: number, events: RoundEvent[]): number {
  const { x, y } = world.crafts[player]!;
  const added = addPoints(world, player, points);
  if (added !== 0) events.push({ type: 'bonus', tick: world.tick, player, points: added, x, y });
  return added;
}

/** Sends a rival flying, straight away from the player. Nothing moves a stampeding cow. */
export function throwBack(world: PartyWorld, player: number, rival: number): void {
  const [from, thrown] = [world.crafts[player]!, world.crafts[rival]!];
  const distance = distanceBetween(from, thrown);
  if (distance === 0 || isUsing(world, rival, 'cow')) return;
  thrown.vx = ((thrown.x - from.x) / distance) * DASH_SPEED;
  thrown.vy = ((thrown.y - from.y) / distance) * DASH_SPEED;
  thrown.dashing = 0;
  thrown.dazed = Math.max(thrown.dazed, THROWN_TICKS);
  world.pushes[rival] = { by: player, tick: world.tick };
}

/** `player` strikes `rival` along the unit vector `x`, `y`. `share` is the part of `speed` that came from the player. */
type Blow = Readonly<Record<'player' | 'rival' | 'x' | 'y' | 'speed' | 'share', number> & { isHard: boolean }>;

/** Each meeting gives two, one for each craft. */
function blowsIn(world: PartyWorld): Blow[] {
  const { crafts } = world;
  const blows: Blow[] = [];
  for (let player = 0; player < crafts.length; player++) {
    for (let rival = 0; rival < crafts.length; rival++) {
      const a = crafts[player]!;
      const b = crafts[rival]!;
      const distance = distanceBetween(a, b);
      if (distance >= TOUCHING || distance === 0 || !canBeHit(world, player) || !canBeHit(world, rival)) continue;
      const [x, y] = [(b.x - a.x) / distance, (b.y - a.y) / distance];
      const speed = (a.vx - b.vx) * x + (a.vy - b.vy) * y;
      if (speed <= 0) continue;
      const isHard = a.dashing > 0 || isUsing(world, player, 'cow');
      blows.push({ player, rival, x, y, speed, share: (a.vx * x + a.vy * y) / speed, isHard });
    }
  }
  return blows;
}

/** Every blow is worked out before any is dealt, so the order of the seats does not matter. */
export function shoveRivals(world: PartyWorld, events: RoundEvent[]): void {
  const { crafts, tick } = world;
  const blows = blowsIn(world);
  for (const { player, rival, x, y, speed, share } of blows) {
    const [a, b] = [crafts[player]!, crafts[rival]!];
    if (player < rival) events.push({ type: 'shove', tick, x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, speed });
    if (isUsing(world, rival, 'cow')) continue;
    const kick = Math.max(speed * LIVELINESS, LEAST_KICK);
    b.vx += x * kick;
    b.vy += y * kick;
    b.dashing = 0;
    // One who is run into has pushed nobody.
    if (share > 0.25) world.pushes[rival] = { by: player, tick };
  }
  for (const { player, rival } of blows.filter(({ isHard }) => isHard)) {
    const isTrampled = isUsing(world, player, 'cow') && !isUsing(world, rival, 'cow') && crafts[rival]!.dazed === 0;
    if (isTrampled) addBonus(world, player, POINTS.hit, events);
    throwBack(world, player, rival);
  }
}
