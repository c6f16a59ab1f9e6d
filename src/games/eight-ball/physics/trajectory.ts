// A shot with all its detail kept: the events for a trace, and the parabolas for a screen.
import { ballsIn, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import { Body, POTTED } from './body.ts';
import { radiusOf, type TableConstants } from './constants.ts';
import { advance, rest, type Shot } from './motion.ts';
import { simulate, type EventType } from './simulate.ts';

/** Radians a second about x, y and z, which points up from the cloth. */
export type Spin = readonly [x: number, y: number, z: number];

/** A ball's place, velocity and spin. */
export type Motion = { readonly p: TablePoint; readonly v: TablePoint; readonly w: Spin };

export type ShotEvent = {
  /** Seconds from the strike. */
  readonly t: number;
  readonly type: EventType;
  /** Each ball's motion after the event, and its velocity before it. */
  readonly balls: readonly (Motion & { readonly id: BallId; readonly before: TablePoint })[];
};

export type Trajectory = {
  readonly events: readonly ShotEvent[];
  /** Seconds until all is still. */
  readonly duration: number;
  /** Undefined for a ball that is not on the table at that time. */
  motionAt(id: BallId, time: number): Motion | undefined;
};

const copyOf = (body: Readonly<Body>): Body => Object.assign(new Body(body.id, body.index), body);

const motionOf = ({ x, y, vx, vy, wx, wy, wz }: Readonly<Body>): Motion => ({
  p: [x, y],
  v: [vx, vy],
  w: [wx, wy, wz],
});

function restingAt(id: BallId, index: number, [x, y]: TablePoint, table: TableConstants): Body {
  const body = Object.assign(new Body(id, index), { x, y, since: 0, wz: 0, radius: radiusOf(id, table) });
  rest(body);
  return body;
}

export function trajectoryOf(table: TableConstants, balls: BallLayout, shot: Shot): Trajectory {
  /** Each ball as it began each of its parabolas. */
  const legs = new Map(ballsIn(balls).map((id, index) => [id, [restingAt(id, index, balls[id]!, table)]]));
  const beginLeg = (body: Readonly<Body>): void => void legs.get(body.id)!.push(copyOf(body));
  const events: ShotEvent[] = [];
  let incoming: TablePoint[] = [];

  simulate(table, balls, shot, {
    struck: beginLeg,
    before(bodies) {
      incoming = bodies.map(({ vx, vy }) => [vx, vy]);
    },
    after(type, bodies) {
      bodies.forEach(beginLeg);
      const parts = bodies.map((body, place) => ({ id: body.id, before: incoming[place]!, ...motionOf(body) }));
      events.push({ t: bodies[0]!.since, type, balls: parts });
    },
  });

  return {
    events,
    duration: events.at(-1)!.t,
    motionAt(id, time) {
      const leg = legs.get(id)?.findLast(({ since }, place) => since <= time || place === 0);
      if (!leg || leg.phase === POTTED) return undefined;
      const body = copyOf(leg);
      advance(body, time);
      return motionOf(body);
    },
  };
}
