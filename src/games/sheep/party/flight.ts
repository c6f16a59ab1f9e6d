// One craft's motion. It flies the way that the stick points, since its pilot sees it from above and from across a room.
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { glide, TOP_SPEED, type Craft } from '../craft.ts';
import type { Level } from '../level.ts';
import type { PartyControls } from './setup.ts';
import type { PartyCraft } from './world.ts';

/** The share of its speed that a craft loses each tick. */
const DRAG = 0.045;
const FALLING_DRAG = 0.09;
const TURN_RESPONSE = 0.3;
const STANDSTILL = 1e-4;

/** Less than a craft's radius, so no tick can carry its centre into a wall. Nothing flies faster. */
export const DASH_SPEED = 0.28;
const DASH_TICKS = 10;
export const DASH_WAIT = 2.5 * TICKS_PER_SECOND;

export const withTimers = (craft: Craft, powerWait: number): PartyCraft => ({
  x: craft.x,
  y: craft.y,
  vx: 0,
  vy: 0,
  headingX: craft.headingX,
  headingY: craft.headingY,
  turn: 0,
  thrust: 0,
  falling: 0,
  shield: 0,
  dashing: 0,
  dashWait: 0,
  powered: 0,
  powerWait,
  dazed: 0,
});

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

function face(craft: Craft, x: number, y: number): void {
  const length = lengthOf(x, y);
  craft.headingX = x / length;
  craft.headingY = y / length;
}

/** Takes a unit vector. */
function turnToward(craft: Craft, x: number, y: number): void {
  const { headingX, headingY } = craft;
  const aside = y * headingX - x * headingY;
  const steer = x * headingX + y * headingY > 0 ? aside : aside < 0 ? -1 : 1;
  craft.turn = steer;
  face(craft, headingX - headingY * steer * TURN_RESPONSE, headingY + headingX * steer * TURN_RESPONSE);
}

function limitSpeed(craft: Craft, most: number): void {
  const speed = lengthOf(craft.vx, craft.vy);
  const scale = speed < STANDSTILL ? 0 : Math.min(1, most / speed);
  craft.vx *= scale;
  craft.vy *= scale;
}

/** The way that the stick points, or else straight ahead. */
export function beginDash(craft: PartyCraft, { x, y }: PartyControls): void {
  if (lengthOf(x, y) > STANDSTILL) face(craft, x, y);
  craft.vx = craft.headingX * DASH_SPEED;
  craft.vy = craft.headingY * DASH_SPEED;
  craft.dashing = DASH_TICKS;
  craft.dashWait = DASH_WAIT;
}

/** Moves a craft by one tick, and returns the speed at which it struck a wall, or 0. `pace` multiplies its top speed. */
export function flyCraft(craft: PartyCraft, { x, y }: PartyControls, pace: number, level: Level): number {
  const tilt = lengthOf(x, y);
  craft.turn = 0;
  if (craft.dashing > 0) {
    craft.thrust = 1;
    // A dash that ended at its full speed would carry every beginner over the edge.
    if (--craft.dashing === 0) limitSpeed(craft, TOP_SPEED);
  } else {
    craft.thrust = tilt > STANDSTILL ? Math.min(1, tilt) : 0;
    const push = craft.thrust && (craft.thrust * pace * TOP_SPEED * DRAG) / tilt;
    const kept = 1 - (craft.falling > 0 ? FALLING_DRAG : DRAG);
    if (push > 0) turnToward(craft, x / tilt, y / tilt);
    craft.vx = craft.vx * kept + x * push;
    craft.vy = craft.vy * kept + y * push;
  }
  limitSpeed(craft, DASH_SPEED);
  return glide(craft, level);
}
