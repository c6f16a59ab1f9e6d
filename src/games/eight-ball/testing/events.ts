import type { BallId, BallLayout, TablePoint } from '../balls.ts';
import { BALL_RADIUS, STANDARD_TABLE, type TableConstants } from '../physics/constants.ts';
import { trajectoryOf, type ShotEvent } from '../physics/trajectory.ts';
import type { Shot } from '../physics/motion.ts';
import type { EventType } from '../physics/simulate.ts';
import { shotAt, toward } from './shots.ts';

export const EAST: TablePoint = [1, 0];
export const ROLLING: Shot['spin'] = [0, 0.4];

export const eventsOf = (balls: BallLayout, shot: Shot, table = STANDARD_TABLE) =>
  trajectoryOf(table, balls, shot).events;
export const degreesOf = ([x, y]: TablePoint) => (Math.atan2(y, x) * 180) / Math.PI;

export const partIn = (events: readonly ShotEvent[], type: EventType, id: BallId = 'white') =>
  events.flatMap((event) => (event.type === type ? event.balls : [])).find((ball) => ball.id === id)!;

export const rollAfterHit = (events: readonly ShotEvent[], id: BallId = 'white') =>
  partIn(events.slice(events.findIndex(({ type }) => type === 'ball')), 'roll', id).v;

/** The white goes east and meets red1 at once. */
export const cut = (degrees: number, speed: number, spin?: Shot['spin'], table?: TableConstants) =>
  eventsOf(
    { white: [-0.3002, 0], red1: toward([-0.3, 0], degrees, 2 * BALL_RADIUS) },
    shotAt(EAST, speed, spin),
    table,
  );
