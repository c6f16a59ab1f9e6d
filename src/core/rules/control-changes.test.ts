import { expect, test } from 'vitest';
import { ControlChanges } from './control-changes.ts';

test('moves come back exactly as they were added, with their fields in order', () => {
  const moves = [
    { tick: 0, player: 1, steer: -0.1, thrust: 1 },
    { tick: 999_999, player: 0, steer: 1 / 3, thrust: 0 },
  ];
  const changes = new ControlChanges({ steer: 0, thrust: 0 });
  for (const move of moves) changes.add(move);
  expect(JSON.stringify(changes.after(0))).toBe(JSON.stringify(moves));
  expect([changes.after(1), changes.after(2)]).toEqual([moves.slice(1), []]);
});
