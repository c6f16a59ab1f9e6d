import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result.ts';
import { craftAt } from '../../../../games/sheep/craft.ts';
import { parseLevel } from '../../../../games/sheep/level.ts';
import { levelText } from '../../../../games/sheep/testing/worlds.ts';
import { WALL_HEIGHT } from '../kernel/measures.ts';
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

function drawn(eye: ReturnType<typeof eyeOn>) {
  const pixels = RASTER.pixels.subarray(0, RASTER.stride * (PANE.height + 10)).fill(0);
  aimKernel(KERNEL, eye, LEVEL);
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

test('nothing is drawn outside the pane', () => {
  const coordinate = fc.double({ min: -1, max: 8, noNaN: true });
  const isOutside = (at: number) => at % RASTER.stride >= PANE.width || at >= PANE.height * RASTER.stride;
  fc.assert(
    fc.property(coordinate, coordinate, anyBearing, (x, y, bearing) => {
      expect(drawn(eyeOn(x, y, bearing)).findIndex((pixel, at) => pixel !== 0 && isOutside(at))).toBe(-1);
    }),
  );
});
