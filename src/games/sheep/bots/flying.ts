// The controls that take a craft toward a point, or stop it. They are coarse, so that they seldom change in a record.
import { IDLE, TOP_SPEED, type Controls, type Craft } from '../craft.ts';
import type { GridPoint } from '../level.ts';
import { distanceBetween } from '../spawn-area.ts';

const STEERING_GAIN = 2.4;
/** How far the nose turns into a sideways drift, for each square a tick of it. */
const DRIFT_CORRECTION = 14;
const THROTTLE_GAIN = 45;
/** Cosines of the angle off course: thrust helps above the first, and the brakes help below the second. */
const [ON_COURSE, OFF_COURSE] = [0.6, 0.25];
/** In squares a tick. */
const CRAWL = 0.012;
const SHED_BY_ONE_BRAKING = 0.009;

const notched = (value: number, notches: number): number =>
  Math.round(Math.max(-1, Math.min(value, 1)) * notches) / notches || 0;

export const speedOf = ({ vx, vy }: Craft): number => Math.sqrt(vx * vx + vy * vy);

/** Thrusts against the drift, and swings the nose or the tail into it. */
export function brakes({ vx, vy, headingX, headingY }: Craft): Controls {
  const ahead = vx * headingX + vy * headingY;
  const aside = vy * headingX - vx * headingY;
  const steer = notched(((ahead < 0 ? -aside : aside) / (Math.abs(ahead) + SHED_BY_ONE_BRAKING)) * STEERING_GAIN, 2);
  return { steer, thrust: notched(-ahead / SHED_BY_ONE_BRAKING, 4) };
}

/** `speed` is in squares a tick. */
export function flyToward(craft: Craft, target: GridPoint, speed: number): Controls {
  const { vx, vy, headingX, headingY } = craft;
  const distance = distanceBetween(craft, target);
  if (distance === 0) return IDLE;
  const [wayX, wayY] = [(target.x - craft.x) / distance, (target.y - craft.y) / distance];
  const drift = (vy * wayX - vx * wayY) * DRIFT_CORRECTION;
  const length = Math.sqrt(1 + drift * drift);
  const [aimX, aimY] = [(wayX + wayY * drift) / length, (wayY - wayX * drift) / length];
  const alignment = aimX * headingX + aimY * headingY;
  const aside = aimY * headingX - aimX * headingY;
  const steer = alignment > 0 ? notched(aside * STEERING_GAIN, 4) : aside < 0 ? -1 : 1;
  if (alignment > ON_COURSE) {
    return { steer, thrust: notched(speed / TOP_SPEED + (speed - vx * wayX - vy * wayY) * THROTTLE_GAIN, 2) };
  }
  return { steer, thrust: alignment < OFF_COURSE && vx * headingX + vy * headingY > CRAWL ? -1 : 0 };
}
