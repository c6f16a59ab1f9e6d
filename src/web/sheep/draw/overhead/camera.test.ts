import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { GridPoint } from '../../../../games/sheep/level.ts';
import { Camera } from './camera.ts';
import { patchInSight } from './ground.ts';
import { groundUnder, isInside, project } from './lens.ts';

const levelOf = (width: number, height: number) => ({ width, height, bubbles: 1, cells: new Uint8Array(0) });
const WIDE = { left: 0, top: 0, width: 1440, height: 850 };
const TALL = { left: 0, top: 0, width: 390, height: 800 };
const ON_ITS_SIDE = { left: 0, top: 0, width: 844, height: 344 };
const pair = (apart: number): GridPoint[] => [
  { x: 10, y: 10 },
  { x: 10 + apart, y: 10 },
];

test('a level that fits is shown whole, and is turned to suit a tall screen', () => {
  const shots = [WIDE, TALL].map((box) => new Camera(levelOf(26, 16)).shoot(pair(5), box, 60, 0));
  expect(shots).toMatchObject([
    { isWhole: true, lenses: [{ isTurned: false }] },
    { isWhole: true, lenses: [{ isTurned: true }] },
  ]);
});

test('on a large level the view splits when craft part, and joins only when they are well together again', () => {
  const camera = new Camera(levelOf(500, 500));
  expect([5, 40, 60, 40, 5].map((apart) => camera.shoot(pair(apart), WIDE, 60, 1).lenses.length)).toEqual([
    1, 1, 2, 2, 1,
  ]);
});

test('every craft is in sight and can be pointed at, and a redraw visits few squares however large the level', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 80 }), fc.constant(2048));
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const shares = fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(side, side, shares, fc.constantFrom(WIDE, TALL, ON_ITS_SIDE), (width, height, places, box) => {
      const level = levelOf(width, height);
      const crafts = places.map(([x, y]) => ({ x: x * width, y: y * height }));
      const shot = new Camera(level).shoot(crafts, box, 60, 0);
      for (const [player, craft] of crafts.entries()) {
        const lens = shot.lenses[player] ?? shot.lenses[0]!;
        const spot = project(lens, craft);
        expect(isInside(lens.pane, spot) && spot.y > 60).toBe(true);
        expect(groundUnder(lens, spot)).toEqual({ x: expect.closeTo(craft.x), y: expect.closeTo(craft.y) });
        const { left, right, far, near } = patchInSight(level, lens);
        expect((right - left) * (near - far)).toBeLessThan(5000);
      }
    }),
    { numRuns: 1000 },
  );
});
