import { expect, test } from 'vitest';
import { plainLevel } from './draft.ts';
import { placementOf, WHOLE_LEVEL, zoomed } from './zoom.ts';

const [level, size] = [plainLevel(100, 100, 1), { width: 416, height: 416 }];
const finger = { x: 108, y: 208 };
const near = zoomed(level, size, WHOLE_LEVEL, 4, finger);

test('the square under a pinch stays under it, and follows it', () => {
  expect(placementOf(level, size, near)).toEqual({ side: 16, x: 108 - 25 * 16, y: 208 - 50 * 16 });
  expect(placementOf(level, size, zoomed(level, size, near, 1, finger, { x: 140, y: 208 })).x).toBe(140 - 25 * 16);
});

test('the level cannot be dragged out of sight, or made smaller than fits', () => {
  expect(placementOf(level, size, zoomed(level, size, near, 1, finger, { x: 9000, y: -9000 }))).toEqual({
    side: 16,
    x: 8,
    y: 408 - 1600,
  });
  expect(placementOf(level, size, zoomed(level, size, near, 0, finger))).toEqual(placementOf(level, size, WHOLE_LEVEL));
});
