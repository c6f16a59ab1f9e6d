// What a bot wants: the sheep or not, which bubbles, and whom to shove.
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { Craft } from '../craft.ts';
import { cellAt, GRID, HOLE, type Level, type GridPoint } from '../level.ts';
import { distanceBetween } from '../spawn-area.ts';
import { FALL_POINTS, latePoints, SHEEP_POINTS, sheepTick, type Scoring } from '../scoring.ts';
import type { Bubble, SheepView } from '../world.ts';
import { isClearLine } from './routes.ts';

/** After Sheep Time a bot that is behind hopes for this long, and then loses hope over as long again. */
const HOPEFUL_SECONDS = 60;
const SECONDS_TO_GAIN_A_POP = 4;
const HOPED_FOR_FALLS = 3;

/** In squares. */
const CHARGE_REACH = 3.5;
const SHOVE_CARRY = 2;
/** The cosine of the widest turn worth making for a shove. */
const IN_FRONT = 0.6;
const LEAD_TICKS = 8;
const STALKING_RANGE = 7;
const DEAD_AHEAD = 0.8;

/** The sheep is worth taking when it wins the game, or when there is no hope left of catching up. */
export function wantsSheep({ scores, bubbles, tick }: SheepView, player: number, scoring: Scoring): boolean {
  const shortfall = Math.max(...scores.filter((_, seat) => seat !== player)) - scores[player]! - SHEEP_POINTS;
  if (shortfall < 0 || bubbles.every(({ animal }) => animal === 'sheep')) return true;
  const hope = Math.min(1, 2 - (tick - sheepTick(scoring)) / TICKS_PER_SECOND / HOPEFUL_SECONDS);
  const withinReach = (HOPEFUL_SECONDS / SECONDS_TO_GAIN_A_POP) * latePoints(scoring) - HOPED_FOR_FALLS * FALL_POINTS;
  return shortfall >= hope * withinReach;
}

/** Leaves out the bubbles that a rival is about to reach first, unless that is all of them. */
export function uncontested(bubbles: readonly Bubble[], { crafts }: SheepView, player: number): readonly Bubble[] {
  const me = crafts[player]!;
  const free = bubbles.filter((bubble) =>
    crafts.every((rival) => {
      const isClosing = (bubble.x - rival.x) * rival.vx + (bubble.y - rival.y) * rival.vy > 0;
      return !isClosing || rival.falling > 0 || distanceBetween(rival, bubble) >= 0.7 * distanceBetween(me, bubble);
    }),
  );
  return free.length > 0 ? free : bubbles;
}

/** The rival, if any, whose nose is on this player from close by. */
export function stalkerOf({ crafts }: SheepView, player: number): Craft | undefined {
  const me = crafts[player]!;
  return crafts.find((rival) => {
    const distance = distanceBetween(rival, me);
    const ahead = (me.x - rival.x) * rival.headingX + (me.y - rival.y) * rival.headingY;
    return rival !== me && rival.falling === 0 && distance < STALKING_RANGE && ahead > distance * DEAD_AHEAD;
  });
}

/** Where to charge, if a rival is just ahead with a drop behind it. */
export function openingToShove(level: Level, { crafts }: SheepView, player: number): GridPoint | undefined {
  const me = crafts[player]!;
  if (me.shield > 0) return undefined;
  for (const rival of crafts.toSorted((a, b) => distanceBetween(me, a) - distanceBetween(me, b))) {
    const spot = { x: rival.x + rival.vx * LEAD_TICKS, y: rival.y + rival.vy * LEAD_TICKS };
    const distance = distanceBetween(me, spot);
    if (rival === me || rival.falling > 0 || rival.shield > 0 || distance > CHARGE_REACH || distance === 0) continue;
    const [wayX, wayY] = [(spot.x - me.x) / distance, (spot.y - me.y) / distance];
    if (wayX * me.headingX + wayY * me.headingY < IN_FRONT) continue;
    let carry = 0.5;
    while (carry < SHOVE_CARRY && cellAt(level, spot.x + wayX * carry, spot.y + wayY * carry) === GRID) carry += 0.5;
    if (cellAt(level, spot.x + wayX * carry, spot.y + wayY * carry) === HOLE && isClearLine(level, me, spot))
      return spot;
  }
  return undefined;
}
