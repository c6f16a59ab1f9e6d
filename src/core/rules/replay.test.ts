import { expect, test } from 'vitest';
import { parseRecord } from './record.ts';
import { replay, verdictOn } from './replay.ts';
import { explain, unwrap } from '../result.ts';
import { counting } from '../testing/counting-game.ts';

const GOOD = { format: 1, game: 'counting', setup: {}, moves: [1, 2] };
const recordWith = (changes: object) => unwrap(parseRecord({ ...GOOD, ...changes }));

test('a replayed record holds its engine and every default, and drops unknown fields', () => {
  expect(unwrap(replay(counting, recordWith({ note: 'hi' }))).record).toEqual({
    ...GOOD,
    engine: 1,
    setup: { goal: 10 },
  });
});

test('the first bad move is named, whether it is illegal or cannot be read', () => {
  const refusal = replay(counting, recordWith({ moves: [1, 99, 'x'] }));
  expect(!refusal.ok && explain(refusal, 'a.json')).toBe('a.json, move 1: That is too much.');
  expect(replay(counting, recordWith({ moves: ['x', 99] }))).toMatchObject({ move: 0, why: 'A move is a number.' });
});

test('a newer format or engine asks for an update', () => {
  expect(parseRecord({ format: 2 })).toMatchObject({ why: expect.stringContaining('update Coverdisk') });
  expect(replay(counting, recordWith({ engine: 2 }))).toMatchObject({
    why: expect.stringContaining('update Coverdisk'),
  });
});

test('an old record keeps its old engine', () => {
  const [first] = counting.engines;
  const mended = { ...counting, engines: [first!, { ...first!, start: () => ({ goal: 10, total: 5 }) }] };
  expect([1, 2].map((engine) => unwrap(replay(mended, recordWith({ engine }))).state.total)).toEqual([3, 8]);
});

test.for<[unknown, string]>([
  [null, 'A record is an object'],
  [{ ...GOOD, format: undefined }, '"format"'],
  [{ ...GOOD, setup: [] }, '"setup"'],
  [{ ...GOOD, moves: 'turn' }, '"moves" must be a list'],
  [{ ...GOOD, moves: Array.from({ length: 1_000_001 }) }, '1,000,000 moves'],
  [{ ...GOOD, at: [5] }, 'one for each move'],
])('malformed record %# is refused by its cause', ([raw, cause]) => {
  expect(parseRecord(raw)).toMatchObject({ ok: false, why: expect.stringContaining(cause) });
});

test('a trace lists the position after each move, and only when asked for', () => {
  expect(unwrap(verdictOn(counting, recordWith({}), { withTrace: true })).trace).toEqual([
    { status: 'at 1' },
    { status: 'at 3' },
  ]);
  expect(unwrap(verdictOn(counting, recordWith({}))).trace).toBeUndefined();
});
