import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result.ts';
import { craftAt } from '../../../../games/sheep/craft.ts';
import { cellAt, GRID, HOLE, parseLevel, WALL } from '../../../../games/sheep/level.ts';
import { levelText } from '../../../../games/sheep/testing/worlds.ts';
import { SLAB_DEPTH, WALL_HEIGHT } from '../kernel/measures.ts';
import { loadKernel } from '../pens/kernel.ts';
import { beginPane } from '../pens/raster.ts';
import { eyeBehind, groundAt, spotOf } from './eye.ts';
import { aimKernel } from './scenery.ts';

const PANE = { left: 20, top: 10, width: 200, height: 160 };
const KERNEL = (await loadKernel())!;
const RASTER = beginPane(KERNEL, PANE);
const LEVEL = unwrap(
  parseLevel(levelText(['1111111', '1112111', '1111111', '1111111', '1100011', '1100011', '1100011'])),
);

const anyBearing = fc.oneof(fc.double({ min: -4, max: 4, noNaN: true }), fc.constantFrom(0, Math.PI / 2, Math.PI));
const eyeOn = (x: number, y: number, bearing: number) =>
  eyeBehind(craftAt({ x, y }, { x: Math.cos(bearing), y: Math.sin(bearing) }), PANE, undefined, 0);

type Eye = ReturnType<typeof eyeOn>;

function drawn(eye: Eye, level = LEVEL) {
  const pixels = RASTER.pixels.subarray(0, RASTER.stride * (PANE.height + 10)).fill(0);
  aimKernel(KERNEL, eye, level);
  KERNEL.drawSlabs();
  KERNEL.drawFloor();
  KERNEL.drawWalls();
  return pixels;
}

test('a pixel leads back to the ground that is drawn at it', () => {
  fc.assert(
    fc.property(anyBearing, (bearing) => {
      const eye = eyeOn(3, 3, bearing);
      expect(groundAt(eye, spotOf(eye, { x: 4, y: 2 }))).toEqual({ x: expect.closeTo(4), y: expect.closeTo(2) });
    }),
  );
});

test.each([
  ['a grid square is green', 0.5, 3.5, 0, 'green'],
  ['the top of a wall is violet', 3.5, 1.5, WALL_HEIGHT, 'violet'],
  ['a hole is left to the sky', 3.5, 5.5, 0, 'sky'],
])('from any side, %s', (_, x, y, up, wanted) => {
  fc.assert(
    fc.property(anyBearing, (bearing) => {
      const eye = eyeOn(x, y, bearing);
      const spot = spotOf(eye, { x, y }, up);
      const pixel = drawn(eye)[Math.floor(spot.y - PANE.top) * RASTER.stride + Math.floor(spot.x - PANE.left)]!;
      expect(pixel === 0 ? 'sky' : ((pixel >> 8) & 255) > ((pixel >> 16) & 255) ? 'green' : 'violet').toBe(wanted);
    }),
  );
});

/** Creeps down the ray through a pixel, as the kernel never does, and gives what it meets first. */
function traced(eye: Eye, level: typeof LEVEL, column: number, row: number) {
  const ground = groundAt(eye, { x: PANE.left + column, y: PANE.top + row });
  const cellAtHeight = (up: number) =>
    cellAt(level, ground.x + ((eye.x - ground.x) * up) / eye.height, ground.y + ((eye.y - ground.y) * up) / eye.height);
  const heights = (from: number) => Array.from({ length: 101 }, (_, at) => (from * at) / 100);
  if (cellAtHeight(WALL_HEIGHT) === WALL) return 'top';
  if (heights(WALL_HEIGHT).some((up) => cellAtHeight(up) === WALL)) return 'face';
  return cellAtHeight(0) === GRID || heights(SLAB_DEPTH).some((up) => cellAtHeight(up) !== HOLE) ? 'green' : 'sky';
}

function seenAs(pixel: number) {
  const [green, blue] = [(pixel >> 8) & 255, (pixel >> 16) & 255];
  if (pixel === 0) return 'sky';
  return green > 0.8 * blue && green > (pixel & 255) + 10 ? 'green' : blue > 170 ? 'top' : 'face';
}

test('away from the edges, each near pixel shows what a ray through it meets first', () => {
  const anyRow = fc.string({ unit: fc.constantFrom('0', '1', '1', '2'), minLength: 8, maxLength: 8 });
  const anyLevel = fc.array(anyRow, { minLength: 8, maxLength: 8 }).map((rows) => levelText(['1'.repeat(8), ...rows]));
  const coordinate = fc.integer({ min: 0, max: 32 }).map((quarters) => quarters / 4);
  const met = new Set<string>();
  fc.assert(
    fc.property(anyLevel, coordinate, coordinate, anyBearing, (text, x, y, bearing) => {
      const [level, eye] = [unwrap(parseLevel(text)), eyeOn(x, y, bearing)];
      const pixels = drawn(eye, level);
      for (let at = 90 * RASTER.stride; at < PANE.height * RASTER.stride; at += 211) {
        const [column, row] = [at % RASTER.stride, Math.floor(at / RASTER.stride)];
        const around = [-1, 0, 1, 2].flatMap((right) =>
          [-1.5, 0, 1, 2.5].map((down) => traced(eye, level, column + right, row + down)),
        );
        if (column >= PANE.width || new Set(around).size > 1) continue;
        expect([column, row, seenAs(pixels[at]!)]).toEqual([column, row, around[0]]);
        met.add(around[0]!);
      }
    }),
    { numRuns: 20 },
  );
  expect(met.size).toBe(4);
});

test('nothing is drawn outside the pane', () => {
  const coordinate = fc.double({ min: -1, max: 8, noNaN: true });
  const isOutside = (at: number) => at % RASTER.stride >= PANE.width || at >= PANE.height * RASTER.stride;
  fc.assert(
    fc.property(coordinate, coordinate, anyBearing, (x, y, bearing) => {
      expect(drawn(eyeOn(x, y, bearing)).findIndex((pixel, at) => pixel !== 0 && isOutside(at))).toBe(-1);
    }),
  );
});
