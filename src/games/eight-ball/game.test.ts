import { expect, test } from 'vitest';
import { verdictOn } from '../../core/rules/replay.ts';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { ballsIn, kindOf } from './balls.ts';
import { play } from './frame.ts';
import { eightBall } from './game.ts';
import { DROPS, HALF_LENGTH, HALF_WIDTH, HEAD_SPOT } from './physics/geometry.ts';
import { frameOf, shotAt } from './testing/shots.ts';

const BALLS = { white: [0, 0.1], black: [0.4, 0], red1: [0, 0.3], yellow1: [0.6, 0] };
const POT = shotAt([0, 0.4], 1.2, [0, -0.4]);
const IN_OFF = shotAt([0, -0.4], 1);
const BOTH = { ...BALLS, white: [0, -0.21], red1: [0, -0.14], yellow1: [0, 0.37] };
const POT_BOTH = shotAt([0, 0.4], 1.8, [0, -0.1]);

const verdict = (setup: object, ...moves: unknown[]) =>
  verdictOn(eightBall, { format: 1, game: '8ball', engine: 1, setup, moves }, { withTrace: true });

test('a frame starts with the white, 7 reds, 7 yellows and the black, on an open table, and player 0 breaks', () => {
  const { balls, standing } = frameOf({ rack: 1 });
  const count = (kind: string) => ballsIn(balls).filter((id) => kindOf(id) === kind).length;
  expect(['white', 'red', 'yellow', 'black'].map(count)).toEqual([1, 7, 7, 1]);
  expect(standing).toMatchObject({ turn: 0, shots: 1, colours: null });
});

test('the table is twice as long as it is wide, with six pockets', () => {
  expect([HALF_LENGTH / HALF_WIDTH, DROPS.length]).toEqual([2, 6]);
});

test("the white's centre passes over the point that it is aimed at", () => {
  const frame = frameOf({ mode: 'practice', balls: { white: [-0.4, -0.2] } });
  const [x, y] = unwrap(play(frame, shotAt([-0.2, -0.1], 0.5))).balls.white;
  expect([x > -0.2, y]).toEqual([true, expect.closeTo(x / 2, 9)]);
});

test('a setup is given every default, and reads the same a second time', () => {
  const setup = unwrap(eightBall.parseSetup({ rack: 3, table: { cloth: { roll: 0.02 } } }));
  const table = { white: 'full', cloth: { slide: 0.2, roll: 0.02 }, cushion: 0.9 };
  expect(setup).toEqual({ mode: 'match', rules: '1991', rack: 3, table });
  expect(unwrap(eightBall.parseSetup(setup))).toEqual(setup);
});

test.each([
  [{}, 'needs "rack"'],
  [{ rack: -1 }, /"rack".*0 or more/],
  [{ rack: 1, balls: BALLS }, 'both "rack" and "balls"'],
  [{ rack: 1, turn: 1 }, 'Player 0 breaks'],
  [{ rack: 1, rules: 'snooker' }, /"rules".*"1991".*"pub".*"blackball".*"international"/],
  [{ balls: BALLS, hand: 'baulk' }, '"hand" is never "baulk"'],
  [{ balls: BALLS, shots: 2, stroke: 'free' }, 'no free shot'],
  [{ balls: BALLS, rules: 'pub', stroke: 'free' }, '"shots" must be 2'],
  [{ balls: BALLS, rules: 'international', shots: 2 }, 'never the first of two'],
  [{ rack: 1, mode: 'solo' }, /"mode".*"match".*"practice"/],
  [{ rack: 1, table: { cushion: 1.2 } }, /"table\.cushion".*0\.5 to 1\b/],
  [{ rack: 1, table: { cloth: 3 } }, '"table.cloth" must be an object'],
  [{ balls: [] }, '"balls" must be an object'],
  [{ balls: { black: [0, 0] } }, 'a place for the white'],
  [{ balls: { white: [0, 0] } }, 'a place for the black'],
  [{ balls: { ...BALLS, red8: [0, 0] } }, 'no ball "red8"'],
  [{ balls: { ...BALLS, red2: [0] } }, '"balls.red2" must be a point'],
  [{ balls: { ...BALLS, red2: [3, 3] } }, '"red2" is off the cloth'],
  [{ balls: { ...BALLS, red2: [0.41, 0] } }, '"black" and "red2" overlap'],
  [{ balls: BALLS, colours: ['red', 'red'] }, '"colours" must be null'],
  [{ balls: BALLS, colours: ['red'] }, '"colours" must be null'],
  [{ balls: BALLS, colours: ['red', 'yellow', 'red'] }, '"colours" must be null'],
  [{ balls: BALLS, shots: 3 }, /"shots".*1 or 2/],
])('the setup %j is refused with its cause', (setup, why) => {
  expect(verdict(setup)).toMatchObject(refusalFor(why));
});

test.each([
  ['turn', 'not a move'],
  [{ speed: 1 }, '"aim" must be a point'],
  [{ aim: [0, 0], speed: 10.01 }, '"speed" must be'],
  [{ aim: [0, 0], speed: 1, spin: [0.4, 0.4] }, 'at most 0.5 from the centre'],
  [{ aim: [0, 0], speed: 1, spin: 2 }, '"spin" must be two numbers'],
  [{ aim: [0, 0], speed: 1, choose: 'red' }, 'one thing'],
  [{ aim: BALLS.white, speed: 1 }, 'no direction'],
  [{ choose: 'red' }, 'only after both are potted'],
  [{ place: [0, 0] }, 'only in practice'],
  [{ place: [0, 0], ball: 'blue' }, '"ball" must'],
])('the move %j is refused with its cause', (move, why) => {
  expect(verdict({ balls: BALLS }, move)).toMatchObject({ ...refusalFor(why), move: 0 });
});

test('a potted white is back on its spot, and the trace calls the foul', () => {
  const { report, sentence, trace } = unwrap(verdict({ balls: BALLS }, IN_OFF));
  expect(report).toMatchObject({ status: 'playing', turn: 1, shots: 2, balls: { white: HEAD_SPOT } });
  expect(sentence).toMatch(/Player 1.*2 shots.*open table.*12 balls/);
  expect(trace).toMatchObject([{ ...report, foul: true, events: [{ type: 'roll' }, { type: 'pocket' }] }]);
});

test('while a colour is to be chosen, nothing else is legal', () => {
  expect(verdict({ balls: BOTH }, POT_BOTH, POT)).toMatchObject(refusalFor('choose "red" or "yellow"'));
  expect(unwrap(verdict({ balls: BOTH }, POT_BOTH, { choose: 'yellow' })).trace).toMatchObject([
    { status: 'choosing' },
    { status: 'playing', turn: 0, colours: ['yellow', 'red'], foul: false, events: [] },
  ]);
});

test('the black ends the game, and no move follows', () => {
  const setup = { balls: { white: BALLS.white, black: BALLS.red1 }, colours: ['red', 'yellow'], turn: 1 };
  expect(eightBall.engines[0]!.outcome(unwrap(play(frameOf(setup), POT)))).toEqual({ scores: [0, 1], winners: [1] });
  expect(verdict(setup, POT, POT)).toMatchObject(refusalFor('game is over'));
});

test('practice has no foul, turn or winner', () => {
  const setup = { mode: 'practice', balls: { white: BALLS.white, black: BALLS.red1 }, turn: 1 };
  const calm = { status: 'playing', turn: 0, shots: 1, winner: null, foul: false };
  expect(unwrap(verdict(setup, POT, shotAt([0, -0.4], 0.01))).trace).toMatchObject([calm, calm]);
});

test('in practice any ball can be placed, even a potted one, but only on free cloth', () => {
  const potted = unwrap(play(frameOf({ mode: 'practice', balls: BALLS }), POT));
  expect(potted.down.at(-1)).toBe('red1');
  const back = unwrap(play(potted, { place: [-0.2, 0], ball: 'red1' }));
  expect([back.balls.red1, back.down.includes('red1')]).toEqual([[-0.2, 0], false]);
  expect(play(back, { place: [-0.21, 0], ball: 'black' })).toMatchObject(refusalFor('a red is in the way'));
  expect(play(back, { place: [0.79, 0], ball: 'white' })).toMatchObject(refusalFor('on the cloth'));
});

test('a place that names no ball moves the white', () => {
  expect(unwrap(eightBall.parseMove({ place: [0, 0] }))).toEqual({ place: [0, 0], ball: 'white' });
});

test('a pub table has the small white, unless the setup says otherwise', () => {
  expect(frameOf({ rack: 1, rules: 'pub' }).table.white).toBe('small');
  expect(frameOf({ rack: 1, rules: 'pub', table: { white: 'full' } }).table.white).toBe('full');
});

test('a white in hand goes only where the rules allow, and only until the shot', () => {
  const racked = frameOf({ rack: 1, rules: 'blackball' });
  expect(play(racked, { place: [-0.47, 0.2], ball: 'white' })).toMatchObject(refusalFor('baulk line'));
  expect(play(racked, { place: [-0.6, 0.2], ball: 'black' })).toMatchObject(refusalFor('only the white'));
  const placed = unwrap(play(racked, { place: [-0.48, 0.2], ball: 'white' }));
  const broken = unwrap(play(placed, shotAt([0.31, 0], 9)));
  expect(broken.lastShot?.foul).toBeNull();
  expect(play(broken, { place: [-0.6, 0], ball: 'white' })).toMatchObject(refusalFor('only while it is in hand'));
});

test('a new rack has every ball, and the next seed', () => {
  const after = unwrap(play(frameOf({ rack: 4, rules: 'international' }), shotAt([0.31, 0], 1)));
  expect(after).toMatchObject({ balls: frameOf({ rack: 5 }).balls, down: [], standing: { turn: 1, stroke: 'break' } });
});

test('a black that is potted on the break goes back on its spot, and is not among the balls down', () => {
  const breaks = Array.from({ length: 400 }, (_, rack) =>
    unwrap(play(frameOf({ rack, rules: 'international' }), shotAt([0.31, 0.01], 10))),
  );
  const after = breaks.find(({ lastShot }) => lastShot?.potted.includes('black'))!;
  expect(after.down).not.toContain('black');
  expect(after.balls.black).toEqual([expect.closeTo(0.4, 0), 0]);
});
