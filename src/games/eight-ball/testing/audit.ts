// Checks a shot from its trace alone, with none of the engine's own search for contacts.
import { ballsIn, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import { radiusOf, type TableConstants } from '../physics/constants.ts';
import { trajectoryOf, type Trajectory } from '../physics/trajectory.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../physics/geometry.ts';
import type { Shot } from '../physics/motion.ts';
import { isOnCloth, obstacleAt } from '../physics/placing.ts';
import { EVENT_CAP } from '../physics/simulate.ts';

const TOLERANCE = 1e-6;
/** A graze as deep as the tolerance is 0.6 mm long, so no step jumps over one. */
const LEAST_STEP = 0.0003;

type Leg = {
  from: number;
  to: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  ax: number;
  ay: number;
  top: number;
};

/** A ball's parabolas, up to the end of the shot or its pocket. */
function legsOf(trajectory: Trajectory, id: BallId, place: TablePoint): Leg[] {
  const legs: Leg[] = [];
  let [from, [x, y], [vx, vy]] = [0, place, trajectory.motionAt(id, 0)!.v];
  for (const { t, type, balls } of trajectory.events) {
    const ball = balls.find((each) => each.id === id);
    if (!ball) continue;
    const [ax, ay] = [(ball.before[0] - vx) / (t - from), (ball.before[1] - vy) / (t - from)];
    const top = Math.max(Math.hypot(vx, vy), Math.hypot(...ball.before));
    if (t > from) legs.push({ from, to: t, x, y, vx, vy, ax, ay, top });
    if (type === 'pocket') return legs;
    [from, [x, y], [vx, vy]] = [t, ball.p, ball.v];
  }
  return [...legs, { from, to: trajectory.duration + 1, x, y, vx, vy, ax: 0, ay: 0, top: Math.hypot(vx, vy) }];
}

const xAt = (leg: Leg, t: number) => leg.x + (leg.vx + 0.5 * leg.ax * (t - leg.from)) * (t - leg.from);
const yAt = (leg: Leg, t: number) => leg.y + (leg.vy + 0.5 * leg.ay * (t - leg.from)) * (t - leg.from);

/** Each step is no longer than the gap, so the two cannot pass through each other unseen. */
function overlaps(one: Leg[], other: Leg[], reach: number): boolean {
  for (let [i, j] = [0, 0]; i < one.length && j < other.length; one[i]!.to < other[j]!.to ? i++ : j++) {
    const [a, b] = [one[i]!, other[j]!];
    for (let t = Math.max(a.from, b.from); t <= Math.min(a.to, b.to);) {
      const [dx, dy] = [xAt(a, t) - xAt(b, t), yAt(a, t) - yAt(b, t)];
      const gap = Math.sqrt(dx * dx + dy * dy) - reach;
      if (!(gap > -TOLERANCE)) return true;
      t += Math.max(gap, LEAST_STEP) / (a.top + b.top);
    }
  }
  return false;
}

function escapes(leg: Leg, radius: number): boolean {
  for (let t = leg.from; t <= leg.to;) {
    const [x, y] = [xAt(leg, t), yAt(leg, t)];
    if (!isOnCloth([x, y], radius - TOLERANCE)) return true;
    const gap = Math.min(HALF_LENGTH - Math.abs(x), HALF_WIDTH - Math.abs(y)) - radius;
    t += Math.max(gap, LEAST_STEP) / leg.top;
  }
  return false;
}

const jumps = (leg: Leg, next: Leg | undefined) =>
  next !== undefined && !(Math.hypot(xAt(leg, leg.to) - next.x, yAt(leg, leg.to) - next.y) < TOLERANCE);

/** `trajectory` is for a test of the audit itself. */
export function audit(
  table: TableConstants,
  balls: BallLayout,
  shot: Shot,
  trajectory = trajectoryOf(table, balls, shot),
) {
  const ids = ballsIn(balls);
  const paths = ids.map((id) => legsOf(trajectory, id, balls[id]!));
  const end = Object.fromEntries(ids.map((id) => [id, trajectory.motionAt(id, trajectory.duration)?.p]));
  const faults = trajectory.events.length >= EVENT_CAP ? ['the event cap'] : [];
  ids.forEach((id, index) => {
    const [path, radius] = [paths[index]!, radiusOf(id, table)];
    if (path.some((leg) => escapes(leg, radius))) faults.push(`${id} escapes`);
    if (path.some((leg, place) => jumps(leg, path[place + 1]))) faults.push(`${id} jumps`);
    if (end[id] && obstacleAt(table, end, id, end[id])) faults.push(`${id} ends where it cannot lie`);
    ids.slice(0, index).forEach((other, place) => {
      if (overlaps(path, paths[place]!, radius + radiusOf(other, table))) faults.push(`${id} overlaps ${other}`);
    });
  });
  return { faults, events: trajectory.events.length };
}
