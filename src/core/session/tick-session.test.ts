import { expect, test } from 'vitest';
import { TickLog } from '../rules/game-log.ts';
import { replay } from '../rules/replay.ts';
import { unwrap } from '../result.ts';
import { FakeTimers } from '../testing/fake-timers.ts';
import { race } from '../testing/race-game.ts';
import { LocalTickSession } from './tick-session.ts';

function begin() {
  const timers = new FakeTimers();
  const session = new LocalTickSession(TickLog.start(race, {}), timers);
  session.resume();
  // A microsecond's head start keeps rounding away from the edges of ticks.
  timers.pass(0.001);
  const frames = (count: number, hertz = 60) => {
    for (let frame = 0; frame < count; frame++) {
      timers.pass(1000 / hertz);
      session.advance();
    }
  };
  return { timers, session, frames, view: () => session.snapshot().view };
}

test.each([24, 30, 60, 144])('a second is 60 ticks on a %i Hz screen, and each tick is told once', (hertz) => {
  const { session, frames } = begin();
  const told: string[] = [];
  session.subscribe(({ events }) => told.push(...events));
  frames(hertz, hertz);
  expect(told).toEqual(Array.from({ length: 60 }, (_, tick) => `tick ${tick + 1}`));
});

test('between ticks it gives the last two views, and how far to blend them', () => {
  const { session, timers } = begin();
  timers.pass(2.25 * (1000 / 60));
  expect(session.advance()).toBeCloseTo(0.25);
  expect(session.snapshot()).toMatchObject({ previous: { tick: 1 }, view: { tick: 2 } });
});

test('a long stall is not played through', () => {
  const { frames, view } = begin();
  frames(1, 0.1);
  expect(view().tick).toBe(15);
});

test('controls round to sixteenths, stay in range, and change at most every fourth tick', () => {
  const { session, frames } = begin();
  for (const push of [0.3, 0.5, 0.6, 0.7, 7, 1, 1, 1, -0.01, 0]) {
    session.send(1, { push });
    frames(1);
  }
  expect(session.log.record().moves).toEqual([
    { tick: 0, player: 1, push: 0.3125 },
    { tick: 4, player: 1, push: 1 },
    { tick: 8, player: 1, push: 0 },
    { tick: 10 },
  ]);
});

test('a tap shorter than a tick still counts', () => {
  const { session, frames, view } = begin();
  session.send(0, { push: 1 });
  session.send(0, { push: 0 });
  frames(20);
  expect(view().places).toEqual([4, 0]);
});

test('a pause stops time and lets go of the controls', () => {
  const { session, frames, view } = begin();
  session.send(0, { push: 1 });
  frames(10);
  session.pause();
  frames(100);
  expect(session.snapshot()).toMatchObject({ isPaused: true, events: [], view: { tick: 10 } });
  session.resume();
  frames(10);
  expect(view()).toEqual({ tick: 20, places: [10, 0] });
});

test('the session stops at the end of the game, and its record replays to the same end', () => {
  const { session, frames, view } = begin();
  session.send(0, { push: 1 });
  frames(500);
  session.send(1, { push: -0.5 });
  frames(200, 13);
  expect(view()).toEqual({ tick: 1000, places: [1000, -250] });
  expect(unwrap(replay(race, session.log.record())).state.world).toEqual(view());
});

test('a game goes on from its record, paused and with the controls let go', () => {
  const { session, frames, timers } = begin();
  session.send(0, { push: 1 });
  frames(10);
  const again = new LocalTickSession(unwrap(TickLog.resume(race, session.log.record())), timers);
  expect(again.snapshot().isPaused).toBe(true);
  again.resume();
  timers.pass(90);
  again.advance();
  expect(again.log.record().moves).toEqual([
    { tick: 0, player: 0, push: 1 },
    { tick: 10, player: 0, push: 0 },
    { tick: 15 },
  ]);
});
