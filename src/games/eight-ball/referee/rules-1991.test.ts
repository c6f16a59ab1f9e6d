import { expect, test } from 'vitest';
import type { BallId } from '../balls.ts';
import { fair, judgeBy, NO_REDS, ON_REDS, ONE_RED, OPEN } from '../testing/rulings.ts';
import type { Standing } from './referee.ts';
import { RULES_1991 } from './rules-1991.ts';

const TWO_SHOTS: Standing = { ...ON_REDS, shots: 2 };

const judge = judgeBy(RULES_1991);

test('on an open table any first contact is fair, the black too', () => {
  expect(judge(OPEN, 'black')).toEqual(fair({ ...OPEN, turn: 0 }));
});

test('the first colour potted goes to the player, who goes on', () => {
  expect(judge(OPEN, 'yellow1', ['red1', 'red2'])).toEqual(fair(ON_REDS));
});

test('both colours in one shot on an open table give a choice', () => {
  expect(judge(OPEN, 'red1', ['red1', 'yellow1'])).toEqual(fair({ ...OPEN, status: 'choosing' }));
});

test('a colour potted with the white leaves the table open', () => {
  expect(judge(OPEN, 'red1', ['red1', 'white']).standing).toEqual({ ...OPEN, turn: 0, shots: 2 });
});

test.each<[string, BallId | undefined, BallId[]]>([
  ['white-potted', 'red1', ['red1', 'white']],
  ['nothing-hit', undefined, []],
  ['wrong-ball-first', 'yellow1', ['red1']],
  ['wrong-ball-first', 'black', []],
])('the foul %s gives the opponent two shots, and never more', (foul, firstHit, potted) => {
  expect(judge(TWO_SHOTS, firstHit, potted)).toEqual({ foul, standing: { ...TWO_SHOTS, turn: 0 } });
});

test("a pot of the player's own colour earns another shot, and a miss gives up the table", () => {
  expect(judge(ON_REDS, 'red1', ['red1'])).toEqual(fair(ON_REDS));
  expect(judge(ON_REDS, 'red1')).toEqual(fair({ ...ON_REDS, turn: 0 }));
});

test('a pot keeps the extra shot in hand, and a miss spends it', () => {
  expect(judge(TWO_SHOTS, 'red1', ['red1'])).toEqual(fair(TWO_SHOTS));
  expect(judge(TWO_SHOTS, 'red1')).toEqual(fair(ON_REDS));
});

test("potting the opponent's colour is no foul, and earns no shot", () => {
  expect(judge(ON_REDS, 'red1', ['yellow1'])).toEqual(fair({ ...ON_REDS, turn: 0 }));
});

test('with all seven down, the black is the only fair first contact', () => {
  expect(judge(ON_REDS, 'black', [], { onTable: NO_REDS }).foul).toBeNull();
  expect(judge(ON_REDS, 'yellow1', [], { onTable: NO_REDS }).foul).toBe('wrong-ball-first');
});

test.each<[string, Standing, BallId, BallId[], BallId[], number]>([
  ['after all seven wins', ON_REDS, 'black', ['black'], NO_REDS, 1],
  ['just after the seventh wins', ON_REDS, 'red1', ['red1', 'black'], ONE_RED, 1],
  ['just before the seventh loses', ON_REDS, 'red1', ['black', 'red1'], ONE_RED, 0],
  ['with colours left loses', ON_REDS, 'red1', ['black'], ONE_RED, 0],
  ['with the white loses', ON_REDS, 'black', ['black', 'white'], NO_REDS, 0],
  ['on an open table loses', OPEN, 'red1', ['red1', 'yellow1', 'black'], ONE_RED, 0],
])('the black %s', (_, before, firstHit, potted, onTable, winner) => {
  expect(judge(before, firstHit, potted, { onTable }).standing).toMatchObject({ status: 'finished', winner });
});
