import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { newRecord } from '../../../core/rules/record.ts';
import { replay, verdictOn } from '../../../core/rules/replay.ts';
import type { BallLayout, TablePoint } from '../balls.ts';
import { BLACK_SPOT, HEAD_SPOT } from '../physics/geometry.ts';
import type { Shot } from '../physics/motion.ts';
import { clearance } from './game.ts';
import { HIGHEST_PAR, tableOfDay } from './par.ts';
import { GIVE_UP, shotsIn, type ClearanceMove } from './rules.ts';
import { MOST_SHOTS } from './setup.ts';

const recordOf = (balls: BallLayout, moves: readonly ClearanceMove[]) => ({
  ...newRecord(clearance, { balls, par: 3 }),
  moves,
});
const after = (balls: BallLayout, ...moves: ClearanceMove[]) => unwrap(replay(clearance, recordOf(balls, moves))).state;

const MIDDLE_POCKET: TablePoint = [0, 0.4];
const stun: Shot = { aim: MIDDLE_POCKET, speed: 1.5, spin: [0, -0.3] };
const follow: Shot = { ...stun, spin: [0, 0.45] };
const tap: Shot = { aim: [0.8, 0], speed: 0.01, spin: [0, 0] };
const ON_A_RED: BallLayout = { white: [0, 0.1], red1: [0, 0.3], black: [-0.6, -0.2] };
const ON_THE_BLACK: BallLayout = { white: [0, 0.1], black: [0, 0.3] };

test('a pot counts as one shot, and play goes on until the black is down', () => {
  expect(after(ON_A_RED, stun)).toMatchObject({ status: 'playing', marks: [{ pots: 1, foul: null }] });
  const end = after(ON_THE_BLACK, stun);
  expect([end.status, shotsIn(end), end.frame.down]).toEqual(['cleared', 1, ['black']]);
});

test('a foul counts as two shots, a red that it pots stays down, and the white comes back', () => {
  const state = after(ON_A_RED, follow);
  expect([state.marks, shotsIn(state)]).toEqual([[{ pots: 1, foul: 'in-off' }], 2]);
  expect(state.frame.balls).toEqual({ white: HEAD_SPOT, black: ON_A_RED.black });
});

test('a black that goes down too soon, or with the white, goes back on its spot', () => {
  const early = after({ ...ON_THE_BLACK, red1: [-0.6, -0.2] }, stun);
  const withWhite = after(ON_THE_BLACK, follow);
  expect([early.marks, withWhite.marks]).toEqual([[{ pots: 0, foul: 'early-black' }], [{ pots: 0, foul: 'in-off' }]]);
  for (const { status, frame } of [early, withWhite])
    expect([status, frame.balls.black, frame.down]).toEqual(['playing', BLACK_SPOT, []]);
});

test('fewer shots score more, and any clearance scores more than none', () => {
  const fouls = (count: number) => Array.from({ length: count }, () => ({ ...tap, aim: MIDDLE_POCKET }));
  const ends = [[stun], [...fouls(1), stun], [...fouls((MOST_SHOTS - 1) / 2), stun], [GIVE_UP] as const].map((moves) =>
    after(ON_THE_BLACK, ...moves),
  );
  expect(ends.map((end) => clearance.engines[0]!.outcome(end))).toEqual([
    { scores: [99], winners: [0] },
    { scores: [97], winners: [0] },
    { scores: [75], winners: [0] },
    { scores: [0], winners: [] },
  ]);
});

test('a try ends when its shots are spent, or when it is given up', () => {
  const fouls = Array.from({ length: Math.ceil(MOST_SHOTS / 2) }, () => tap);
  expect(after(ON_A_RED, ...fouls.slice(1)).status).toBe('playing');
  expect(after(ON_A_RED, ...fouls).status).toBe('out-of-shots');
  expect(unwrap(verdictOn(clearance, recordOf(ON_A_RED, [stun, GIVE_UP]))).sentence).toBe(
    'Given up after 1 shot, with 1 ball left.',
  );
  for (const moves of [fouls, [GIVE_UP] as const])
    expect(replay(clearance, recordOf(ON_A_RED, [...moves, stun]))).toMatchObject({ why: 'The game is over.' });
});

test.for([
  [{ balls: { white: [0, 0] }, par: 3 }, 'a place for the black'],
  [{ balls: { ...ON_A_RED, yellow1: [0.5, 0] }, par: 3 }, 'no yellows'],
  [{ balls: { ...ON_A_RED, red2: [0, 0.31] }, par: 3 }, 'overlap'],
  [{ balls: ON_A_RED, par: 0 }, '"par"'],
] as const)('a bad setup is refused with its cause: %#', ([setup, cause]) => {
  expect(clearance.parseSetup(setup)).toMatchObject({ ok: false, why: expect.stringContaining(cause) });
});

test('each day has a table of its own, which the search has cleared in par', () => {
  const tables = ['1970-01-01', '2026-03-14', '2026-03-15', '2100-12-31'].map(tableOfDay);
  for (const { setup, shots } of tables) {
    const { state } = unwrap(replay(clearance, { ...newRecord(clearance, setup), moves: shots }));
    expect([state.status, shotsIn(state), state.frame.down.length]).toEqual(['cleared', setup.par, 6]);
    expect(setup.par).toBeLessThanOrEqual(HIGHEST_PAR);
  }
  expect(new Set(tables.map(({ setup }) => JSON.stringify(setup.balls))).size).toBe(tables.length);
});

test('a date keeps its table and its par, so that players of two versions can compare', () => {
  expect(tableOfDay('2026-03-14').setup).toMatchObject({
    balls: { white: [0.222, 0.221], black: [-0.587, -0.279], red5: [-0.45, -0.009] },
    par: 8,
  });
});
