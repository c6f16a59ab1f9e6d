import { expect, test } from 'vitest';
import { PressGuard, TapRun } from './stray-presses.ts';

test.each([120, 250, 450])('presses every %i ms are turned away for as long as they go on', (gap) => {
  const guard = new PressGuard(500);
  const times = Array.from({ length: 30 }, (_, press) => press * gap);
  expect(times.filter((at) => guard.admits(at))).toEqual([]);
  expect(guard.admits(times.at(-1)! + 700)).toBe(true);
});

test('taps at one place are aimed at what the first landed on, until they pause or move', () => {
  const [run, table, button] = [new TapRun(), new EventTarget(), new EventTarget()];
  const tap = (target: EventTarget, clientX: number, at: number) => {
    run.add({ composedPath: () => [target], clientX, clientY: 0 }, at);
    return !run.isStrayOn(button, at);
  };
  expect([tap(table, 0, 0), tap(button, 9, 400), tap(button, 0, 800), tap(button, 0, 1500)]).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect([tap(table, 0, 3000), tap(button, 90, 3200)]).toEqual([false, true]);
});
