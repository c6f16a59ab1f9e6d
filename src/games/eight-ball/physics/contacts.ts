// What a contact does to velocity and spin. n points from the ball to what it meets, and t = (-ny, nx).
import type { Body } from './body.ts';
import {
  BALL_RESTITUTION,
  CUSHION_FRICTION,
  LEAST_PARTING_SPEED,
  LEAST_SLIP,
  NOSE_COSINE,
  NOSE_SINE,
  SLIP_GAIN,
  SPIN_GAIN,
  type TableConstants,
} from './constants.ts';

const reboundOf = (closing: number, restitution: number): number =>
  Math.max(0, closing + Math.max(restitution * closing, LEAST_PARTING_SPEED));

/** Alciatore's fit, with a cubic for its exponential. Friction falls as the surfaces slip faster, which gives throw. */
function ballFriction(slip: number): number {
  const q = 1.088 * slip;
  return 0.01 + 0.108 / (1 + q + (q * q) / 2 + (q * q * q) / 6);
}

/** Friction's impulse for each unit of slip. It can stop the slip, but never reverse it. */
const gripOf = (friction: number, rebound: number, slip: number): number =>
  slip < LEAST_SLIP ? 0 : Math.min((friction * rebound) / slip, 1 / SLIP_GAIN);

export function collide(a: Body, b: Body): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const apart = Math.sqrt(dx * dx + dy * dy);
  const nx = dx / apart;
  const ny = dy / apart;
  const vx = a.vx - b.vx;
  const vy = a.vy - b.vy;
  const rebound = reboundOf(vx * nx + vy * ny, BALL_RESTITUTION);

  const slipAcross = vy * nx - vx * ny + a.radius * a.wz + b.radius * b.wz;
  const slipUp = (a.radius * a.wx + b.radius * b.wx) * ny - (a.radius * a.wy + b.radius * b.wy) * nx;
  const slip = Math.sqrt(slipAcross * slipAcross + slipUp * slipUp);
  const mass = (a.mass * b.mass) / (a.mass + b.mass);
  const grip = mass * gripOf(ballFriction(slip), rebound, slip);

  const pushX = mass * rebound * nx - grip * slipAcross * ny;
  const pushY = mass * rebound * ny + grip * slipAcross * nx;
  a.vx -= pushX / a.mass;
  a.vy -= pushY / a.mass;
  b.vx += pushX / b.mass;
  b.vy += pushY / b.mass;

  const gainA = (SPIN_GAIN * grip) / (a.mass * a.radius);
  const gainB = (SPIN_GAIN * grip) / (b.mass * b.radius);
  a.wx -= gainA * slipUp * ny;
  a.wy += gainA * slipUp * nx;
  a.wz -= gainA * slipAcross;
  b.wx -= gainB * slipUp * ny;
  b.wy += gainB * slipUp * nx;
  b.wz -= gainB * slipAcross;
}

/** A cushion or a jaw. Its nose grips above the ball's centre, so the axis of the grip leans back from the vertical. */
export function bounce(body: Body, table: TableConstants): void {
  const { nx, ny, radius } = body;
  const rebound = reboundOf(body.vx * nx + body.vy * ny, table.cushion);
  const spinOnAxis = NOSE_COSINE * body.wz - NOSE_SINE * (body.wx * nx + body.wy * ny);
  const slipAcross = body.vy * nx - body.vx * ny + radius * spinOnAxis;
  const slipUp = radius * (body.wx * ny - body.wy * nx);
  const grip = gripOf(CUSHION_FRICTION, rebound, Math.sqrt(slipAcross * slipAcross + slipUp * slipUp));

  body.vx -= rebound * nx - grip * slipAcross * ny;
  body.vy -= rebound * ny + grip * slipAcross * nx;
  const gain = (SPIN_GAIN * grip) / radius;
  body.wx += gain * (slipAcross * NOSE_SINE * nx - slipUp * ny);
  body.wy += gain * (slipAcross * NOSE_SINE * ny + slipUp * nx);
  body.wz -= gain * slipAcross * NOSE_COSINE;
}
