import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { newRecord } from '../../core/rules/record.ts';
import { replay, verdictOn } from '../../core/rules/replay.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { playMatch } from './bots/match.ts';
import { craftAt, IDLE } from './craft.ts';
import { sheep } from './game.ts';
import { SUCCESSOR_CLEARANCE } from './placing.ts';
import { FALL_TICKS, sheepRules } from './rules.ts';
import { TRIAL_TICKS } from './scoring.ts';
import { parseSetup } from './setup.ts';
import { distanceBetween } from './spawn-area.ts';
import { EAST, field, levelText, run } from './testing/worlds.ts';
import { levelOfDay, targetsOf, trialOfDay } from './trial.ts';
import type { World } from './world.ts';

const DAYS = Array.from({ length: 8 }, (_, at) => `2027-03-1${at}`);

/** Puts the craft on a bubble, and gives the bubble that follows it. */
function pop(world: World, slot: number) {
  world.tick += 20;
  world.bubbles.forEach((bubble, at) => (world.bubbles[at] = { ...bubble, born: at === slot ? 0 : world.tick }));
  world.crafts[0] = craftAt(world.bubbles[slot]!, EAST);
  run(world, 1, IDLE);
  const { x, y, animal } = world.bubbles[slot]!;
  return { x, y, animal };
}

test('a day has the same trial for ever, and eight days have eight levels', () => {
  expect([levelOfDay('2027-03-14').name, trialOfDay('2027-03-14').seed]).toEqual(['Bridges', 1130299341]);
  expect(new Set(DAYS.map((day) => levelOfDay(day).name)).size).toBe(8);
  expect(new Set(DAYS.map((day) => trialOfDay(day).seed)).size).toBe(8);
});

test.each(DAYS)('on %s, a pop brings the same bubble in any order, and never a near one', (day) => {
  const [one, other] = [0, 1].map(() => sheepRules.start(trialOfDay(day))) as [World, World];
  const first = one.bubbles[0]!;
  const followers = [0, 0, 0, 0].map((slot) => pop(one, slot));
  const mixed = [1, 0, 2, 0, 0, 3, 1, 0].map((slot) => ({ slot, bubble: pop(other, slot) }));
  expect(mixed.flatMap(({ slot, bubble }) => (slot === 0 ? [bubble] : []))).toEqual(followers);
  for (const [at, bubble] of followers.entries())
    expect(distanceBetween(bubble, followers[at - 1] ?? first)).toBeGreaterThan(SUCCESSOR_CLEARANCE - 0.5);
  expect(one.scores).toEqual([400]);
});

test('a fall costs no points, and the craft goes back to its start', () => {
  const world = sheepRules.start(trialOfDay(DAYS[0]!));
  const start = { ...world.crafts[0] };
  world.crafts[0]!.x = -5;
  expect(run(world, 1 + FALL_TICKS)).toMatchObject([{ type: 'fall', points: 0 }, { type: 'return' }]);
  expect([world.crafts[0], world.scores]).toEqual([start, [0]]);
});

test('it ends after 60 seconds with no sheep, and its record replays to the same score', () => {
  const { record, world, pops } = playMatch(trialOfDay(DAYS[1]!), ['hard']);
  expect([world.tick, world.shepherd, world.scores]).toEqual([TRIAL_TICKS, null, [100 * pops[0]!]]);
  expect(unwrap(verdictOn(sheep, JSON.parse(JSON.stringify(record))))).toMatchObject({
    report: { status: 'finished', mode: 'trial', scores: world.scores },
    sentence: `The trial ended at 1:00. Score: ${world.scores[0]}.`,
  });
  const late = { tick: TRIAL_TICKS + 1, player: 0, steer: 0, thrust: 1 };
  expect(replay(sheep, { ...record, moves: [late] })).toMatchObject(refusalFor('ended at tick 3600'));
});

test('a trial has one player, and can be played on a single square', () => {
  expect(parseSetup({ mode: 'trial', seed: 1, players: 2 })).toMatchObject(refusalFor('A trial has 1 player'));
  const record = newRecord(sheep, unwrap(parseSetup({ mode: 'trial', seed: 1, level: levelText(field(1)) })));
  const { report } = unwrap(verdictOn(sheep, { ...record, moves: [{ tick: TRIAL_TICKS }] }));
  expect(report).toMatchObject({ status: 'finished', scores: [30_000] });
});

test('the targets rise from the easy bot to the hard', () => {
  const [easy, medium, hard] = targetsOf(trialOfDay(DAYS[2]!)).map(({ score }) => score);
  expect([easy! > 0, medium! > easy!, hard! > medium!]).toEqual([true, true, true]);
});
