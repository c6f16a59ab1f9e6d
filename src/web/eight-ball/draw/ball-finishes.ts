// What is painted on each ball, in the ball's own axes.
import { kindOf, numberOf, type BallId, type BallKind } from '../../../games/eight-ball/balls.ts';
import { spareCanvas } from './canvas.ts';

type Rgb = readonly [number, number, number];

type OnSphere = (x: number, y: number, z: number) => number;

export type BallFinish = {
  readonly base: Rgb;
  readonly mark: Rgb;
  /** How far inside the marking a point of the unit sphere is. It is negative outside. */
  readonly depthAt: OnSphere;
  /** The least light on the marking. A stripe's ends are at its rim, where a true shade would hide them on a phone. */
  readonly leastLight?: number;
  /** From 0 to 1: how much a number darkens that point. */
  readonly inkAt?: OnSphere;
};

/** Six round spots, one on each pole, so that some are always in sight. */
const spots =
  (radius: number): OnSphere =>
  (x, y, z) =>
    radius - Math.sqrt(Math.max(0, 1 - Math.max(x * x, y * y, z * z)));

function eightInDisc(x: number, y: number): number {
  const loop = (centre: number, radius: number): number =>
    Math.abs(Math.sqrt(x * x + (y - centre) ** 2) - radius) - 0.05;
  return Math.min(0.52 - Math.sqrt(x * x + y * y), loop(0.16, 0.135), loop(-0.14, 0.165));
}

// Reds have spots and yellows a stripe, so that they are not told apart by colour alone.
export const FINISHES: Record<BallKind, BallFinish> = {
  white: { base: [250, 246, 232], mark: [70, 120, 190], depthAt: spots(0.085) },
  black: { base: [24, 24, 30], mark: [245, 242, 232], depthAt: eightInDisc },
  red: { base: [226, 28, 36], mark: [255, 226, 212], depthAt: spots(0.17) },
  yellow: { base: [255, 208, 28], mark: [150, 82, 10], depthAt: (_x, _y, z) => 0.19 - Math.abs(z) },
};

const IVORY: Rgb = [250, 247, 238];
/** Of balls 1 to 8. A stripe has the colour of the ball that is 8 less. */
const NUMBER_COLOURS: readonly Rgb[] = [
  [255, 190, 8],
  [28, 84, 226],
  [226, 28, 36],
  [128, 52, 190],
  [255, 112, 16],
  [70, 200, 70],
  [134, 36, 40],
  FINISHES.black.base,
];
/** In radii. A narrower band would let a stripe that lies end up pass for the white, and a wider one for a spot. */
const [DISC, HALF_BAND] = [0.5, 0.6];

/** A number as it lies in a disc, read between the pixels of a picture of it. `size` is that picture's width. */
function inkOf(number: number, size: number): (right: number, up: number) => number {
  const ctx = spareCanvas(size, size);
  const text = String(number);
  ctx.font = `700 ${size * (number > 9 ? 0.78 : 0.92)}px system-ui`;
  ctx.textAlign = 'center';
  ctx.fillText(text, size / 2, (size + ctx.measureText(text).actualBoundingBoxAscent) / 2, 0.82 * size);
  const { data } = ctx.getImageData(0, 0, size, size);
  const alphaAt = (column: number, row: number): number => (data[4 * (row * size + column) + 3] ?? 0) / 255;
  return (right, up) => {
    const [x, y] = [((right + 1) * size - 1) / 2, ((1 - up) * size - 1) / 2];
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const onRow = (at: number): number =>
      alphaAt(column, at) * (column + 1 - x) + alphaAt(column + 1, at) * (x - column);
    return onRow(row) * (row + 1 - y) + onRow(row + 1) * (y - row);
  };
}

/** The number is on both ends of the z axis, and reads the right way up on an unturned ball. `radius` is in pixels. */
export function numberedFinish(id: BallId, radius: number, isUpright: boolean): BallFinish {
  if (id === 'white') return FINISHES.white;
  const number = numberOf(id);
  const ink = inkOf(number, Math.ceil(3 * DISC * radius));
  const inDisc = (x: number, y: number): number => DISC - Math.sqrt(x * x + y * y);
  const inDiscOrCap = (x: number, y: number): number => Math.max(inDisc(x, y), Math.abs(isUpright ? x : y) - HALF_BAND);
  return {
    base: NUMBER_COLOURS[(number - 1) % NUMBER_COLOURS.length]!,
    mark: IVORY,
    leastLight: 0.88,
    depthAt: kindOf(id) === 'yellow' ? inDiscOrCap : inDisc,
    inkAt: (x, y, z) =>
      inDisc(x, y) > 0 ? ink((Math.sign(z) * (isUpright ? -y : x)) / DISC, (isUpright ? x : y) / DISC) : 0,
  };
}
