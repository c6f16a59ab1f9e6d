import { expect, test } from 'vitest';
import { Arrows } from './arrows.ts';

test("a tap is one step, Shift makes it finer, and the keyboard's repeat adds none", () => {
  const arrows = new Arrows();
  expect(arrows.press('ArrowRight')).toEqual([0.004, 0]);
  expect(arrows.press('ArrowRight')).toEqual([0, 0]);
  arrows.isFine = true;
  expect(arrows.press('ArrowDown')).toEqual([0, 0.0005]);
});

test('a held arrow waits, then glides ever faster, until it is let go', () => {
  const arrows = new Arrows();
  arrows.press('ArrowRight');
  expect(arrows.glide(100)).toBeUndefined();
  const steps = [1, 2, 3].map(() => arrows.glide(100)![0]);
  expect(steps[0]! < steps[1]! && steps[1]! < steps[2]!).toBe(true);
  arrows.release('ArrowRight');
  expect(arrows.glide(100)).toBeUndefined();
});
