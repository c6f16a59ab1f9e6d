import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE } from '../../../games/sheep/craft.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';
import { field, run, staged } from '../../../games/sheep/testing/worlds.ts';
import { Pointing } from './pointing.ts';

function flight(rows: string[], x: number, y: number) {
  const world = staged(rows, [[x, y]]);
  const pointing = new Pointing(world.level, (pixel) => pixel);
  const craft = world.crafts[0]!;
  const fly = (seconds: number) =>
    Array.from({ length: seconds * 15 }, () => run(world, 4, pointing.controlsFor(craft) ?? IDLE)).flat();
  const tap = (place: { x: number; y: number }, bubbles: (typeof place)[] = []) => {
    pointing.press(1, place, 0);
    return pointing.lift(1, 50, bubbles);
  };
  return { pointing, craft, fly, tap };
}

test('a held pointer leads the craft, another pointer does not, and lifting it stops the craft', () => {
  const { pointing, craft, fly } = flight(field(60), 5, 5);
  pointing.press(1, { x: 5, y: 50 }, 0);
  pointing.move(1, { x: 50, y: 5 });
  pointing.move(2, { x: 5, y: 50 });
  fly(2);
  const { x, y } = craft;
  expect([x > 12, y]).toEqual([true, 5]);
  expect(pointing.lift(1, 2000, [])).toBeUndefined();
  fly(3);
  expect(craft.x).toBeLessThan(x + 2);
});

test('a tap near a bubble means that bubble, until the craft falls', () => {
  const { pointing, craft, tap } = flight(field(9), 1, 1);
  const bubbles = [
    { x: 6, y: 5 },
    { x: 5, y: 5.5 },
  ];
  expect(tap({ x: 5, y: 5 }, bubbles)).toBe(bubbles[1]);
  expect(pointing.controlsFor(craft)).toBeDefined();
  expect(pointing.controlsFor({ ...craft, falling: 5 })).toBeUndefined();
});

test('after a tap the craft flies there and stops', () => {
  const coordinate = fc.double({ min: 0.5, max: 39.5, noNaN: true });
  fc.assert(
    fc.property(fc.record({ x: coordinate, y: coordinate }), (goal) => {
      const { pointing, craft, fly, tap } = flight(field(40), 20, 20);
      tap(goal);
      expect(fly(14)).toEqual([]);
      expect(pointing.controlsFor(craft)).toBeUndefined();
      expect(distanceBetween(craft, goal)).toBeLessThan(0.6);
    }),
  );
});

test('a tap flies the craft round walls and holes', () => {
  const { craft, fly, tap } = flight(['11211', '11011', '11011', '11111'], 0.5, 0.5);
  tap({ x: 4.5, y: 0.5 });
  expect(fly(10).filter(({ type }) => type === 'fall')).toEqual([]);
  expect(distanceBetween(craft, { x: 4.5, y: 0.5 })).toBeLessThan(0.6);
});

test('a tap off the grid only turns the craft', () => {
  const { craft, fly, tap } = flight(field(5), 2.5, 2.5);
  tap({ x: 2.5, y: 30 });
  fly(3);
  expect(craft).toMatchObject({ x: 2.5, y: 2.5, headingY: expect.closeTo(1, 1) });
});
