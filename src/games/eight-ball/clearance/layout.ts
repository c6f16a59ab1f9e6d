// Where a day's balls lie. Some are easy and some awkward, so that the order of play is worth a thought.
import { nextFraction, pick, type Random } from '../../../core/rules/random.ts';
import { distance, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import { POCKETS } from '../opponent/pockets.ts';
import { BALL_RADIUS } from '../physics/constants.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../physics/geometry.ts';
import { along, directionTo } from '../vectors.ts';

/** Metres between centres, and from a centre to a cushion. No ball is hemmed in, and none is frozen. */
const [LEAST_GAP, LEAST_MARGIN] = [3 * BALL_RADIUS, 2 * BALL_RADIUS];

type Placer = (random: Random, taken: readonly TablePoint[]) => TablePoint;

const within = (random: Random, most: number): number => most * (2 * nextFraction(random) - 1);

const inTheOpen: Placer = (random) => [within(random, HALF_LENGTH - 0.13), within(random, HALF_WIDTH - 0.11)];

const nearPocket: Placer = (random) => {
  const { x, y, inX, inY } = pick(random, POCKETS);
  const [ahead, aside] = along([x, y], [inX, inY], -0.15);
  return [ahead + within(random, 0.05), aside + within(random, 0.05)];
};

const nearCushion: Placer = (random) => [
  pick(random, [-1, 1]) * (0.42 + within(random, 0.2)),
  pick(random, [-1, 1]) * (HALF_WIDTH - 0.07 + within(random, 0.015)),
];

const besideLast: Placer = (random, taken) => {
  const last = taken.at(-1)!;
  return along(last, directionTo(last, inTheOpen(random, taken)), 0.11 + within(random, 0.03));
};

const PLACERS: readonly (readonly [BallId, readonly Placer[]])[] = [
  ['white', [inTheOpen]],
  ['black', [inTheOpen]],
  ['red1', [nearPocket]],
  ['red2', [nearPocket, inTheOpen]],
  ['red3', [nearCushion, inTheOpen]],
  ['red4', [inTheOpen]],
  ['red5', [besideLast, inTheOpen, nearPocket]],
];

/** Whole millimetres keep a link short. */
const inMillimetres = ([x, y]: TablePoint): TablePoint => [
  Math.round(1000 * x) / 1000 + 0,
  Math.round(1000 * y) / 1000 + 0,
];

const hasRoom = (point: TablePoint, taken: readonly TablePoint[]): boolean =>
  Math.abs(point[0]) <= HALF_LENGTH - LEAST_MARGIN &&
  Math.abs(point[1]) <= HALF_WIDTH - LEAST_MARGIN &&
  taken.every((other) => distance(point, other) >= LEAST_GAP);

export function nextLayout(random: Random): BallLayout {
  const taken: TablePoint[] = [];
  while (taken.length < PLACERS.length) {
    const point = inMillimetres(pick(random, PLACERS[taken.length]![1])(random, taken));
    if (hasRoom(point, taken)) taken.push(point);
  }
  return { ...Object.fromEntries(PLACERS.map(([id], at) => [id, taken[at]!])), white: taken[0]! };
}
