import fc from 'fast-check';
import { unwrap } from '../../../core/result.ts';
import { BALL_IDS, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import { start } from '../frame.ts';
import { BALL_RADIUS, STANDARD_TABLE, type TableConstants } from '../physics/constants.ts';
import type { Shot } from '../physics/motion.ts';
import { obstacleAt } from '../physics/placing.ts';
import { rack } from '../physics/rack.ts';
import { parseSetup } from '../setup.ts';

export const frameOf = (setup: object) => start(unwrap(parseSetup(setup)));

export const shotAt = (aim: TablePoint, speed: number, spin: Shot['spin'] = [0, 0]): Shot => ({ aim, speed, spin });

export const toward = ([x, y]: TablePoint, degrees: number, far: number): TablePoint => [
  x + far * Math.cos((degrees * Math.PI) / 180),
  y + far * Math.sin((degrees * Math.PI) / 180),
];

/** Evenly spread, where fast-check's own doubles crowd round zero. */
const within = (least: number, most: number) =>
  fc.integer({ min: 0, max: 1e6 }).map((part) => least + ((most - least) * part) / 1e6);

const anyTable: fc.Arbitrary<TableConstants> = fc.oneof(
  fc.constant(STANDARD_TABLE),
  fc.record({
    white: fc.constantFrom('full', 'small'),
    cloth: fc.record({ slide: within(0.1, 0.4), roll: within(0.005, 0.03) }),
    cushion: within(0.5, 1),
  }),
);

const anyPlace = fc.record({
  at: fc.tuple(within(-0.82, 0.82), within(-0.43, 0.43)),
  lie: fc.constantFrom('free', 'free', 'on a cushion', 'touching'),
  degrees: within(0, 360),
});

/** Balls anywhere, pocket mouths included. Many touch a cushion or the ball before. */
const scattered = fc.array(anyPlace, { minLength: 16, maxLength: 16 }).map((places) => {
  const balls: { [Id in BallId]?: TablePoint } = {};
  places.forEach(({ at, lie, degrees }, index) => {
    const last = Object.values(balls).at(-1);
    const onCushion: TablePoint = [at[0], Math.sign(at[1]) * (0.4 - BALL_RADIUS)];
    const place = lie === 'touching' && last ? toward(last, degrees, 2 * BALL_RADIUS) : lie === 'free' ? at : onCushion;
    if (!obstacleAt(STANDARD_TABLE, balls, BALL_IDS[index]!, place)) balls[BALL_IDS[index]!] = place;
  });
  return balls;
});

const anyLayout = fc.oneof(
  scattered.filter((balls): balls is BallLayout => balls.white !== undefined),
  fc.nat().map(rack),
);

export const anyTrial = fc
  .record({
    table: anyTable,
    balls: anyLayout,
    target: fc.nat(),
    miss: fc.tuple(within(0, 360), within(0.001, 0.05)),
    speed: within(0.01, 10),
    offset: fc.tuple(within(0, 360), within(0, 0.5)),
  })
  .map(({ table, balls, target, miss, speed, offset }) => {
    const places = Object.values(balls);
    const aim = toward(places[target % places.length]!, ...miss);
    return { table, balls, shot: shotAt(aim, speed, toward([0, 0], ...offset)) };
  });
