// What a drill asks for, and how many stars a try at it earns.
import { ballsIn, distance, kindOf, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import type { PoolFrame } from '../frame.ts';
import type { Shot } from '../physics/motion.ts';
import { pocketOf, type PocketName } from '../physics/pocket-names.ts';
import { trajectoryOf } from '../physics/trajectory.ts';

/** The white's centre earns three stars within `radius`, and two within the outer ring. */
export type Rings = { readonly at: TablePoint; readonly radius: number };

export const OUTER_RING = 2;

export type DrillTask =
  | { readonly type: 'pot'; readonly pocket: PocketName; readonly rings: Rings }
  | { readonly type: 'hit'; readonly rings: Rings }
  /** The reds in any order, and then the black. */
  | { readonly type: 'clear' };

export type Drill = {
  /** Stars are stored under it, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly advice: string;
  /** The yellows are only in the way. */
  readonly balls: BallLayout;
  readonly task: DrillTask;
  /** About where to strike the white, in a drill that teaches that. */
  readonly spin?: Shot['spin'];
};

export const MOST_STARS = 3;

/** A clearance loses a star for each miss. */
export type DrillResult =
  { readonly stars: 0; readonly fault: DrillFault } | { readonly stars: 1 | 2 | 3; readonly fault?: undefined };

export type ShotFoul = 'in-off' | 'no-hit' | 'wrong-ball' | 'early-black';

export type DrillFault = ShotFoul | 'no-pot' | 'wrong-pocket' | 'misses';

export type DrillShot = { readonly before: PoolFrame; readonly shot: Shot; readonly after: PoolFrame };

export function ballsWanted({ balls }: PoolFrame): BallId[] {
  const reds = ballsIn(balls).filter((id) => kindOf(id) === 'red');
  return reds.length > 0 || !balls.black ? reds : ['black'];
}

/** It ends any drill with no star. The daily clearance's records depend on it too, so it never changes. */
export function foulIn(before: PoolFrame, after: PoolFrame): ShotFoul | undefined {
  const [{ potted, firstHit }, wanted] = [after.lastShot!, ballsWanted(before)];
  if (potted.includes('white')) return 'in-off';
  if (potted.includes('black') && !wanted.includes('black')) return 'early-black';
  if (firstHit === null) return 'no-hit';
  return wanted.includes(firstHit) ? undefined : 'wrong-ball';
}

export const isWantedPot = (before: PoolFrame, after: PoolFrame): boolean =>
  ballsWanted(before).some((id) => !after.balls[id]);

export const missesIn = (shots: readonly DrillShot[]): number =>
  shots.filter(({ before, after }) => !isWantedPot(before, after)).length;

function clearanceResult(shots: readonly DrillShot[]): DrillResult | undefined {
  const stars = ([3, 2, 1] as const)[missesIn(shots)];
  if (!stars) return { stars: 0, fault: 'misses' };
  return ballsWanted(shots.at(-1)!.after).length === 0 ? { stars } : undefined;
}

/** Undefined while the try goes on. */
export function resultOf({ task }: Drill, shots: readonly DrillShot[]): DrillResult | undefined {
  const last = shots.at(-1);
  if (!last) return undefined;
  const { before, shot, after } = last;
  const fault = foulIn(before, after);
  if (fault) return { stars: 0, fault };
  if (task.type === 'clear') return clearanceResult(shots);
  if (task.type === 'pot') {
    if (!isWantedPot(before, after)) return { stars: 0, fault: 'no-pot' };
    const { events } = trajectoryOf(before.table, before.balls, shot);
    if (pocketOf(events, 'red1') !== task.pocket) return { stars: 0, fault: 'wrong-pocket' };
  }
  const off = distance(after.balls.white, task.rings.at) / task.rings.radius;
  return { stars: off <= 1 ? 3 : off <= OUTER_RING ? 2 : 1 };
}
