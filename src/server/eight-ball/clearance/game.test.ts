import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LONGEST_DAILY_GAME_MS } from '../../../core/days.ts';
import { GIVE_UP, type ClearanceMove } from '../../../games/eight-ball/clearance/rules.ts';
import type { ClearanceSetup } from '../../../games/eight-ball/clearance/setup.ts';
import { EIGHT_BALL_INFO } from '../../../games/eight-ball/info.ts';
import type { Shot } from '../../../games/eight-ball/physics/motion.ts';
import { testDeals } from '../../daily/testing/test-deals.ts';
import { MemoryStore } from '../../journal/testing/memory-store.ts';
import { testRoom } from '../../rooms/testing/test-room.ts';
import { memoryScoreService } from '../../scores/testing/memory-score-service.ts';
import { judgeMove } from '../judge.ts';
import { clearanceKind } from './room.ts';

const DAY = '2027-03-14';
const TABLE: ClearanceSetup = { balls: { white: [0, 0.1], black: [0, 0.3] }, par: 2 };
const POT: Shot = { aim: [0, 0.4], speed: 1.5, spin: [0, -0.3] };
const TAP: Shot = { ...POT, speed: 0.01 };

/** A second one, with the first one's store and journals, is the server after a crash. */
async function server({ store = memoryScoreService(), journals = new MemoryStore(), startsAt = `${DAY}T12:00Z` } = {}) {
  const { deals, timers } = testDeals({ shuffle: () => [], store, startsAt });
  const kind = clearanceKind(
    deals.tries,
    async (question) => judgeMove(question),
    async () => TABLE,
  );
  const room = testRoom(kind, { owner: 'Ada', timers, journals });
  await room.roomState.ready;
  const page = room.join('Ada');
  await setImmediate();
  return {
    store,
    journals,
    timers,
    page,
    start: (isRanked = true) => page.ask({ type: 'start', day: DAY, isRanked }),
    move: (number: number, move: ClearanceMove) => page.ask({ type: 'move', number, move }),
  };
}

test('the table is sent only when the try starts, and a clearance is scored in its shots and time', async () => {
  const { page, store, timers, start, move } = await server();
  expect(JSON.stringify(page.news)).not.toContain('balls');
  await start();
  expect(page.news.at(-1)).toMatchObject({ day: DAY, isRanked: true, record: { setup: TABLE } });
  await move(0, TAP);
  timers.pass(9000);
  expect(store.scores).toEqual([]);
  await move(1, POT);
  expect(store.scores).toMatchObject([
    { board: '8ball/clearance', day: DAY, name: 'Ada', durationMs: 9000, record: { moves: [TAP, POT] } },
  ]);
  expect(EIGHT_BALL_INFO.ranking!.daily!.apart!.figureOf(store.scores[0]!.score)).toBe('3');
});

test('a shot that is sent twice is played once, and a bad one is refused with its cause', async () => {
  const { page, start, move } = await server();
  await start();
  const answers = await Promise.all([move(0, TAP), move(0, TAP), move(5, TAP), move(1, { ...POT, speed: 99 })]);
  expect(answers.map((answer) => answer.ok || answer.why)).toEqual([
    true,
    'That shot has been played already.',
    'That shot is out of order.',
    expect.stringContaining('"speed"'),
  ]);
  expect(page.news.at(-1)).toMatchObject({ record: { moves: [TAP] } });
});

test('a try that is given up has no score, and is spent: a second one is practice', async () => {
  const { store, start, move } = await server();
  await start();
  await move(0, GIVE_UP);
  expect(await move(1, POT)).toMatchObject({ ok: false });
  const again = await server({ store });
  expect(await again.start()).toMatchObject({ why: expect.stringContaining('had your ranked try') });
  await again.start(false);
  expect([await again.move(0, POT), store.scores]).toMatchObject([{ ok: true }, []]);
});

test('after a crash the try goes on from its last shot, and is scored once', async () => {
  const { store, journals, timers, start, move } = await server();
  await start();
  timers.pass(4000);
  await move(0, TAP);
  const next = await server({ store, journals });
  expect(next.page.news).toMatchObject([{ record: { moves: [TAP] }, msLeft: LONGEST_DAILY_GAME_MS - 4000 }]);
  await next.move(1, POT);
  expect(store.scores).toMatchObject([{ durationMs: 4000 }]);
});

test('a try that is left is given up after an hour', async () => {
  const { page, timers, start } = await server();
  await start();
  timers.pass(LONGEST_DAILY_GAME_MS);
  await setImmediate();
  expect(page.news.at(-1)).toMatchObject({ record: { moves: [GIVE_UP] }, msLeft: 0 });
});

test('a ranked try does not go on after an outage in which its table became public', async () => {
  const { store, journals, start } = await server();
  await start();
  const next = await server({ store, journals, startsAt: '2027-03-15T00:59:59Z' });
  next.timers.pass(1000);
  expect([await next.move(0, POT), store.scores]).toMatchObject([{ why: 'The game is over.' }, []]);
});
