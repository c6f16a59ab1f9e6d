import { expect, test } from 'vitest';
import { newRecord } from '../rules/record.ts';
import { FakeTimers } from '../testing/fake-timers.ts';
import { race } from '../testing/race-game.ts';
import { TickReplay } from './tick-replay.ts';

function watch(lastTick = 5000) {
  const moves = [{ tick: 0, player: 0, push: 1 }, { tick: 30 }, { tick: 30, player: 1, push: 0.5 }, { tick: lastTick }];
  const timers = new FakeTimers();
  const replayer = new TickReplay(race, { ...newRecord(race, {}), moves }, timers);
  replayer.resume();
  const seconds = (count: number) => {
    // A microsecond's head start keeps rounding away from the edges of ticks.
    timers.pass(0.001);
    for (let frame = 0; frame < 10 * count; frame++) {
      timers.pass(100);
      replayer.advance();
    }
    return replayer.snapshot();
  };
  return { replayer, seconds };
}

test('a playback shows the record at its speed, and holds still while paused', () => {
  const { replayer, seconds } = watch();
  expect(seconds(1).view).toEqual({ tick: 60, places: [60, 15] });
  replayer.speed = 4;
  expect(seconds(1).view.tick).toBe(300);
  replayer.pause();
  expect(seconds(1).view.tick).toBe(300);
});

test('a playback ends with the game, or with the record of an unfinished one', () => {
  expect(watch().replayer.length).toBe(1000);
  expect(watch().seconds(30)).toMatchObject({ view: { tick: 1000 }, outcome: { winners: [0] } });
  expect(watch(90).seconds(30)).toMatchObject({ view: { tick: 90 }, outcome: undefined });
});

test('a jump either way lands where playing would have, with no events', () => {
  const { replayer, seconds } = watch();
  replayer.seek(9999);
  expect(replayer.snapshot()).toMatchObject({ view: { tick: 1000 }, events: [] });
  replayer.seek(20);
  expect(replayer.snapshot()).toMatchObject({ view: { places: [20, 0] }, outcome: undefined });
  expect(seconds(1).view).toEqual({ tick: 80, places: [80, 25] });
});
