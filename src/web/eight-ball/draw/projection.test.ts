import { expect, test } from 'vitest';
import { BAR, barOf, fitTable, OUTER, toPixel } from './projection.ts';

test.each([
  [1440, 800],
  [390, 700],
])('in %i by %i pixels the whole table shows from above, with the speed bar on its right', (width, height) => {
  const projection = fitTable(width, height);
  const { centre, scale, isUpright } = projection;
  const corners = [-1, 1].map((side) => toPixel(projection, [side * OUTER.x, side * OUTER.y]));
  const barLeft = centre[0] + barOf(isUpright).left * scale;
  expect(corners.filter(([x, y]) => x < 0 || x > barLeft || y < 0 || y > height)).toEqual([]);
  expect(barLeft + BAR.width * scale).toBeLessThanOrEqual(width);
});
