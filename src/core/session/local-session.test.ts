import { expect, test } from 'vitest';
import { clockFace } from './clock.ts';
import { LocalSession } from './local-session.ts';
import { unwrap } from '../result.ts';
import { counting } from '../testing/counting-game.ts';
import { FakeTimers } from '../testing/fake-timers.ts';

function begin(options = {}) {
  const timers = new FakeTimers();
  return { timers, session: LocalSession.start(counting, { goal: 10 }, { timers, ...options }) };
}

const TIMED = { timeLimit: { ms: 1000, move: 0 } };

test('a legal move reaches the listeners and the record, and a refused one reaches neither', async () => {
  const { session, timers } = begin();
  const heard: unknown[] = [];
  session.subscribe(({ view, played }) => heard.push([view, played]));
  timers.pass(250);
  await session.send(4);
  expect(await session.send(7)).toEqual({ ok: false, why: 'That is too much.' });
  expect(heard).toEqual([[4, 4]]);
  expect(session.record()).toEqual({
    format: 1,
    game: 'counting',
    engine: 1,
    setup: { goal: 10 },
    moves: [4],
    at: [250],
  });
});

test('undo goes back move by move, redo goes forward, and a new move ends the redoing', async () => {
  const { session } = begin({ allowUndo: true });
  for (const step of [session.send(1), session.send(2), session.undo(), session.undo(), session.redo()]) await step;
  expect(session.snapshot()).toMatchObject({ view: 1, canUndo: true, canRedo: true });
  await session.send(5);
  expect([session.record().moves, (await session.redo()).ok]).toEqual([[1, 5], false]);
});

test('there is no undo unless it is allowed', async () => {
  const { session } = begin();
  await session.send(1);
  expect([(await session.undo()).ok, session.snapshot().view]).toEqual([false, 1]);
});

test('the session plays the timeout by itself, and a pause does not count', () => {
  const { session, timers } = begin(TIMED);
  timers.pass(600);
  session.clock.pause();
  timers.pass(5000);
  session.clock.resume();
  timers.pass(399);
  expect([session.clock.remaining(), session.snapshot().outcome]).toEqual([1, undefined]);
  timers.pass(1);
  expect(session.record()).toMatchObject({ moves: [0], at: [1000] });
});

test('a move after the time is up is refused, even if the timer is late', async () => {
  const { session, timers } = begin(TIMED);
  timers.jump(1500);
  expect([(await session.send(1)).ok, session.record().moves]).toEqual([false, [0]]);
});

test('the clock stops at the end of the game and on closing, and leaves no timer', async () => {
  const [won, closed] = [begin(TIMED), begin(TIMED)];
  await won.session.send(10);
  closed.session.close();
  for (const { session, timers } of [won, closed]) {
    session.clock.resume();
    timers.pass(300);
    expect([session.clock.elapsed(), timers.waiting]).toEqual([0, 0]);
  }
});

test('a resumed game keeps its moves, its undo and its clock', async () => {
  const { session, timers } = begin();
  await session.send(3);
  const resumed = unwrap(
    LocalSession.resume(counting, session.record(), { timers, allowUndo: true, elapsed: 700, ...TIMED }),
  );
  expect([resumed.snapshot().view, resumed.snapshot().canUndo, resumed.clock.remaining()]).toEqual([3, true, 300]);
});

test('a clock face shows minutes and seconds, and hours when needed', () => {
  expect([0, 65, 600, 3725].map(clockFace)).toEqual(['0:00', '1:05', '10:00', '1:02:05']);
});
