import { expect, test } from 'vitest';
import { axisOf, buttonsHeldOn } from './gamepads.ts';

function read(id: string, axes: number[], buttonCount: number, ...pressed: number[]) {
  const buttons = Array.from({ length: buttonCount }, (_, at) => ({ value: Number(pressed.includes(at)) }));
  const pad = { id, index: 0, mapping: id === 'standard' ? id : '', axes, buttons } as unknown as Gamepad;
  return { sticks: [0, 1, 2, 3].map((axis) => axisOf(pad, axis) + 0), held: buttonsHeldOn(pad) };
}

test.each([
  ['an Xbox pad on Linux', [0, 0, -1, 0, 0, -1, 0, 0], 11],
  ['the same, before its triggers are touched', [0, 0, 0, 0, 0, 0, 0, 0], 11],
  ['a pad with its triggers on axes 3 and 4', [0, 0, 0, -1, -1, 0, 0, 0], 14],
  ['a joystick with its throttle shut', [0, 0, -1, 1], 16],
  ['a pad with a hat', [0, 0, -1, 0, 0, 0, 0, 0, 0, 9 / 7], 12],
])('at rest, %s does nothing', (id, axes, buttonCount) => {
  expect(read(id, axes, buttonCount)).toEqual({ sticks: [0, 0, 0, 0], held: [] });
});

test('the right stick, triggers, cross and Start are found where Linux has them', () => {
  const expected = { sticks: [1, 0, -1, 1], held: ['south', 'rightTrigger', 'start', 'up'] };
  const axes = [1, 0, -1, -1, 1, 1, 0, -1];
  expect(read('Xbox', axes, 11, 0, 7)).toEqual(expected);
  read('PlayStation', [0, 0, -1, 0, 0, -1, 0, 0], 13);
  expect(read('PlayStation', axes, 13, 0, 7, 9)).toEqual(expected);
  expect(read('standard', [1, 0, -1, 1], 17, 0, 7, 9, 12)).toEqual(expected);
});

test('a hat is a cross', () => {
  const heldAt = (eighth: number) => read('hat', [...Array<number>(9).fill(0), eighth / 3.5 - 1], 12).held.join();
  expect([0, 1, 2, 4, 6, 7].map(heldAt)).toEqual(['up', 'up,right', 'right', 'down', 'left', 'up,left']);
});
