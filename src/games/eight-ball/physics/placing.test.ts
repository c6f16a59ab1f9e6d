import { expect, test } from 'vitest';
import { ballsIn, kindOf, type TablePoint } from '../balls.ts';
import { BALL_RADIUS, STANDARD_TABLE } from './constants.ts';
import { HEAD_SPOT } from './geometry.ts';
import { isOnCloth, obstacleAt, spotForWhite } from './placing.ts';
import { rack } from './rack.ts';

test.each<[string, TablePoint, boolean]>([
  ['against a cushion', [0.3, 0.4 - BALL_RADIUS], true],
  ['in the mouth of a middle pocket', [0, -0.415], true],
  ['in the mouth of a corner pocket', [-0.788, 0.388], true],
  ['in a cushion', [0.3, 0.375], false],
  ['in a jaw', [0.04, 0.41], false],
  ['over a pocket', [0.82, 0.42], false],
  ['behind a middle pocket', [0, 0.6], false],
  ['behind a corner pocket', [0.9, 0.5], false],
])('a ball %s, at %j, is on the cloth: %s', (_, point, isOn) => {
  expect(isOnCloth(point, BALL_RADIUS)).toBe(isOn);
});

test('the white comes back on the head spot, or else behind it, or else in front of it', () => {
  expect(spotForWhite(STANDARD_TABLE, {})).toEqual(HEAD_SPOT);
  expect(spotForWhite(STANDARD_TABLE, { red1: HEAD_SPOT })[0]).toBeCloseTo(-0.531, 9);
  const wall = { red1: HEAD_SPOT, red2: [-0.57, 0], red3: [-0.66, 0], red4: [-0.75, 0] } as const;
  expect(spotForWhite(STANDARD_TABLE, wall)[0]).toBeCloseTo(-0.429, 9);
});

test('a rack has the UK pattern, with no overlap, and each seed has its own gaps', () => {
  const balls = rack(7);
  const order = ballsIn(balls).sort(
    (a, b) => Math.round(100 * (balls[a]![0] - balls[b]![0])) || balls[a]![1] - balls[b]![1],
  );
  expect(order.map((id) => kindOf(id)[0]).join('')).toBe('wryrrbyyryrryyry');
  expect(order.filter((id) => obstacleAt(STANDARD_TABLE, balls, id, balls[id]!))).toEqual([]);
  expect(rack(8)).not.toEqual(balls);
});
