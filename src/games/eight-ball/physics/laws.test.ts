import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ballsIn, distance, type BallId, type Positions } from '../balls.ts';
import { audit } from '../testing/audit.ts';
import { anyTrial, shotAt } from '../testing/shots.ts';
import { BALL_RADIUS, massOf, radiusOf, STANDARD_TABLE, type TableConstants } from './constants.ts';
import { trajectoryOf, type Trajectory, type Motion } from './trajectory.ts';
import { obstacleAt } from './placing.ts';
import { EVENT_CAP, simulate } from './simulate.ts';

const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };

const faultsIn = (table: TableConstants, balls: Positions) =>
  ballsIn(balls).flatMap((id) => {
    const obstacle = obstacleAt(table, balls, id, balls[id]!);
    return obstacle ? [`${id} is in ${obstacle}`] : [];
  });

const energyOf = (table: TableConstants, id: BallId, { v, w }: Motion) =>
  massOf(id, table) * (Math.hypot(...v) ** 2 / 2 + (radiusOf(id, table) * Math.hypot(...w)) ** 2 / 5);

test('no ball overlaps another, passes through it or leaves the cloth, at any moment', () => {
  fc.assert(
    fc.property(anyTrial, ({ table, balls, shot }) => {
      expect(audit(table, balls, shot).faults).toEqual([]);
    }),
    RUNS,
  );
});

test('the audit sees a missed contact that is only two microns deep', () => {
  const [white, shot] = [[-0.3, 0] as const, shotAt([1, 0], 0.6)];
  const alone = trajectoryOf(STANDARD_TABLE, { white }, shot);
  const faultsWith = (gap: number) => {
    const red1 = [0, 2 * BALL_RADIUS + gap] as const;
    const still = { p: red1, v: [0, 0], w: [0, 0, 0] } as const;
    const trajectory: Trajectory = {
      ...alone,
      motionAt: (id, time) => (id === 'red1' ? still : alone.motionAt(id, time)),
    };
    return audit(STANDARD_TABLE, { white, red1 }, shot, trajectory).faults;
  };
  expect([faultsWith(-2e-6), faultsWith(2e-6)]).toEqual([['red1 overlaps white'], []]);
});

test('every shot ends, in a valid position, with each ball on the table or potted', () => {
  fc.assert(
    fc.property(anyTrial, ({ table, balls, shot }) => {
      const result = simulate(table, balls, shot);
      expect(result.eventCount).toBeLessThan(EVENT_CAP);
      expect(faultsIn(table, result.balls)).toEqual([]);
      expect([...ballsIn(result.balls), ...result.potted].sort()).toEqual(ballsIn(balls).sort());
    }),
    RUNS,
  );
});

test('events come in order, and none adds more energy than the least parting speed can', () => {
  fc.assert(
    fc.property(anyTrial, ({ table, balls, shot }) => {
      const { events } = trajectoryOf(table, balls, shot);
      const struck = massOf('white', table) * shot.speed ** 2 * (0.5 + 1.25 * Math.hypot(...shot.spin) ** 2);
      const energies = new Map<BallId, number>([['white', struck]]);
      const gains = events.map((event) =>
        event.balls.reduce((gain, ball) => {
          const before = energies.get(ball.id) ?? 0;
          energies.set(ball.id, energyOf(table, ball.id, ball));
          return gain + energies.get(ball.id)! - before;
        }, 0),
      );
      expect(Math.max(...gains)).toBeLessThan(2e-5);
      expect(events.every(({ t }, index) => t >= (events[index - 1]?.t ?? 0))).toBe(true);
    }),
    RUNS,
  );
});

test('a trajectory starts where the balls lay, and ends exactly where the plain shot does', () => {
  fc.assert(
    fc.property(anyTrial, ({ table, balls, shot }) => {
      const [trajectory, plain] = [trajectoryOf(table, balls, shot), simulate(table, balls, shot)];
      for (const id of ballsIn(balls)) {
        expect(distance(trajectory.motionAt(id, -1)!.p, balls[id]!)).toBe(0);
        expect(trajectory.motionAt(id, trajectory.duration)?.p.map((part) => part + 0)).toEqual(plain.balls[id]);
      }
    }),
    RUNS,
  );
});

test('a shot leaves nothing behind that changes the next one', () => {
  fc.assert(
    fc.property(anyTrial, anyTrial, (one, other) => {
      const first = simulate(one.table, one.balls, one.shot);
      simulate(other.table, other.balls, other.shot);
      expect(simulate(one.table, one.balls, one.shot)).toEqual(first);
    }),
    RUNS,
  );
});
