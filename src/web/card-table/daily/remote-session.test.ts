import { expect, test, vi } from 'vitest';
import { DONE, refuse, type Result } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { tableOf } from '../../../games/patience/layout.ts';
import { peanutsWith } from '../../../games/patience/testing/games.ts';
import type { PlayRequest, GameNews } from '../../../protocol/games/daily.ts';
import { RemoteSession } from './remote-session.ts';

const NEWS: GameNews = {
  type: 'game',
  day: '2027-03-14',
  isRanked: true,
  view: tableOf(peanutsWith({})),
  moveCount: 4,
  played: 'turn',
  elapsedMs: 60_000,
  limitMs: 600_000,
  end: null,
};

function sit() {
  const timers = new FakeTimers();
  const ask = vi.fn(async (request: PlayRequest): Promise<Result<void>> => {
    if (request.type === 'move') session.hear({ ...NEWS, moveCount: request.number });
    return DONE;
  });
  const session: RemoteSession = new RemoteSession(NEWS, ask, timers);
  return { session, timers, ask };
}

test('moves are numbered by what the server has played, so a refused one leaves no gap', async () => {
  const { session, ask } = sit();
  ask.mockResolvedValueOnce(refuse('The line is down.'));
  await Promise.all([session.send('turn'), session.send('turn'), session.send('turn')]);
  expect(ask.mock.calls.flat()).toMatchObject([{ number: 5 }, { number: 5 }, { number: 6 }]);
});

test('a greeting that brings nothing new is no change', () => {
  const { session } = sit();
  const listener = vi.fn();
  session.subscribe(listener);
  session.hear(NEWS);
  expect([listener.mock.calls, session.snapshot().played]).toEqual([[], undefined]);
});

test('the clock cannot pause or go back, catches up after a sleep, and stops at the limit', () => {
  const { session, timers } = sit();
  session.clock.pause();
  timers.pass(5000);
  session.hear({ ...NEWS, elapsedMs: 64_000 });
  expect(session.clock.remaining()).toBe(535_000);
  session.hear({ ...NEWS, elapsedMs: 300_000 });
  expect(session.clock.remaining()).toBe(300_000);
  timers.pass(400_000);
  expect(session.clock.remaining()).toBe(0);
});

test('a move that is refused because it was played before its answer was lost is no refusal', async () => {
  const { session, ask } = sit();
  ask.mockImplementationOnce(async () => (session.hear({ ...NEWS, moveCount: 5 }), refuse('That was move 5.')));
  expect(await session.send('turn')).toEqual(DONE);
});

test('the clock stands while the line is down, and is then set by the server', () => {
  const { session, timers } = sit();
  session.stopClock();
  timers.pass(3_600_000);
  expect(session.clock.elapsed()).toBe(60_000);
  session.hear({ ...NEWS, elapsedMs: 58_000 });
  timers.pass(1000);
  expect(session.clock.elapsed()).toBe(59_000);
});
