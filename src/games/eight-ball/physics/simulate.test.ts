import { expect, test } from 'vitest';
import { BALL_IDS, type BallLayout, type TablePoint } from '../balls.ts';
import { cut, degreesOf, EAST, eventsOf, partIn, rollAfterHit, ROLLING } from '../testing/events.ts';
import { shotAt } from '../testing/shots.ts';
import { BALL_RADIUS, STANDARD_TABLE, type TableConstants } from './constants.ts';
import { DROPS } from './geometry.ts';
import { EVENT_CAP, simulate } from './simulate.ts';

test.each([-0.4, 0, 0.25])('a ball struck at height %f rolls on at 5/7 of its speed, times 1 + height', (height) => {
  const events = eventsOf({ white: [-0.6, 0] }, shotAt(EAST, 0.5, [0, height]));
  expect(events.map(({ type }) => type)).toEqual(['roll', 'rest']);
  expect(partIn(events, 'roll').v[0]).toBeCloseTo((0.5 * 5 * (1 + height)) / 7, 10);
});

test('a full hit passes on 0.975 of the speed', () => {
  const events = cut(0, 2);
  expect(partIn(events, 'ball', 'red1').v[0] / partIn(events, 'ball').before[0]).toBeCloseTo(0.975, 6);
});

test('the small white bounces back from a full hit', () => {
  const { v, before } = partIn(cut(0, 2, [0, 0], { ...STANDARD_TABLE, white: 'small' }), 'ball');
  expect(v[0] / before[0]).toBeCloseTo(-0.069, 3);
});

test('a rolling half-ball hit turns the white by a third of a right angle and a little more', () => {
  expect(degreesOf(rollAfterHit(cut(30, 1, ROLLING)))).toBeCloseTo(-33.67, 0);
});

test('a slow cut is thrown more than a fast one', () => {
  const thrown = (speed: number) => 33 - degreesOf(partIn(cut(33, speed), 'ball', 'red1').v);
  expect(thrown(0.45)).toBeCloseTo(5.3, 0);
  expect(thrown(3)).toBeCloseTo(1.7, 0);
});

test('draw comes back, and follow goes on', () => {
  expect(rollAfterHit(cut(0, 1.5, [0, -0.45]))[0]).toBeLessThan(-0.3);
  expect(rollAfterHit(cut(0, 1.5, [0, 0.45]))[0]).toBeGreaterThan(0.3);
});

test.each([0.9, 0.6])('a cushion of %f returns that share of a square hit', (cushion) => {
  const events = eventsOf({ white: [0.7, 0] }, shotAt(EAST, 1, ROLLING), { ...STANDARD_TABLE, cushion });
  const { v, before } = partIn(events, 'cushion');
  expect(-v[0] / before[0]).toBeCloseTo(cushion, 6);
});

test("right side sends the rebound to the player's right", () => {
  const { v } = partIn(eventsOf({ white: [0.77, 0] }, shotAt(EAST, 1, [0.4, 0])), 'cushion');
  expect(Math.abs(degreesOf(v) + 180 - 17)).toBeLessThan(3);
});

test.each(DROPS)('the pocket at $x, $y takes a straight ball, soft or hard', ({ x, y }) => {
  const white: TablePoint = [x - 0.2 * Math.sign(x), y - 0.2 * Math.sign(y)];
  for (const speed of [0.5, 10])
    expect(simulate(STANDARD_TABLE, { white }, shotAt([x, y], speed)).potted).toEqual(['white']);
});

test('a ball that runs along a cushion passes the middle pocket untouched', () => {
  const y = 0.4 - BALL_RADIUS;
  expect(eventsOf({ white: [-0.3, y] }, shotAt([1, y], 0.55)).map(({ type }) => type)).toEqual(['roll', 'rest']);
});

test('a contact a micron deep is a hit, and a gap of a micron is a miss', () => {
  const firstHit = (gap: number) =>
    simulate(STANDARD_TABLE, { white: [-0.3, 0], red1: [0, 2 * BALL_RADIUS + gap] }, shotAt(EAST, 0.6)).firstHit;
  expect([firstHit(-1e-6), firstHit(1e-6)]).toEqual(['red1', undefined]);
});

test('to play away from a touching ball is no hit', () => {
  const balls: BallLayout = { white: [0, 0], red1: [2 * BALL_RADIUS, 0] };
  expect(simulate(STANDARD_TABLE, balls, shotAt([-0.01, 1], 0.2)).firstHit).toBeUndefined();
});

test('of two balls hit at the same instant, the lower one is first', () => {
  const balls: BallLayout = { white: [-0.2, 0], yellow1: [0, 0.03], red7: [0, -0.03] };
  expect(simulate(STANDARD_TABLE, balls, shotAt(EAST, 1)).firstHit).toBe('red7');
});

test('full follow into a touching row against a cushion comes to rest, on any cloth', () => {
  const row = BALL_IDS.map((id, index) => [id, [0.8 - BALL_RADIUS * (31 - 2 * index), 0]]);
  for (const slide of [0.1, 0.4]) {
    const table: TableConstants = { white: 'full', cloth: { slide, roll: 0.005 }, cushion: 0.5 };
    expect(simulate(table, Object.fromEntries(row), shotAt(EAST, 10, [0, 0.5])).eventCount).toBeLessThan(EVENT_CAP / 2);
  }
});

test('an aim at the far end of the numbers still gives its direction', () => {
  const stop = (aim: TablePoint) => simulate(STANDARD_TABLE, { white: [0, 0] }, shotAt(aim, 0.3)).balls.white;
  expect(stop([1e308, 1e308])).toEqual(stop([1, 1]));
});
