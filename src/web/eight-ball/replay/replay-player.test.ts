import { expect, test } from 'vitest';
import { newRecord } from '../../../core/rules/record.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import { shotAt } from '../../../games/eight-ball/testing/shots.ts';
import { Reel } from './replay-player.ts';

const MOVES: PoolMove[] = [{ place: [-0.6, 0.1], ball: 'white' }, shotAt([0.4, 0], 6), shotAt([0, 0.4], 1)];

function watch() {
  const timers = new FakeTimers();
  const setup = unwrap(eightBall.parseSetup({ rules: 'pub', rack: 7 }));
  const reel = new Reel({ ...newRecord(eightBall, setup), moves: MOVES }, timers);
  const run = () => {
    for (let second = 0; second < 60; second++) {
      reel.feed();
      timers.pass(1000);
      reel.state.tick();
    }
  };
  return { reel, run };
}

test('a reel plays to its end by itself, and Play then starts it again', () => {
  const { reel, run } = watch();
  run();
  expect(reel.isAtEnd).toBe(true);
  reel.playOrPause();
  expect([reel.place.value, reel.state.lastShot.value, reel.motion.value]).toEqual([0, undefined, 'playing']);
});

test('a step plays one shot with the placing before it, and a step back undoes that shot', () => {
  const { reel, run } = watch();
  reel.feed();
  reel.stepOn();
  run();
  expect(reel.place.value).toBe(2);
  reel.stepOn();
  reel.stepBack();
  expect([reel.place.value, reel.state.lastShot.value?.shot]).toEqual([2, MOVES[1]]);
  reel.stepBack();
  run();
  expect([reel.place.value, reel.state.shown.value.balls.white]).toEqual([1, [-0.6, 0.1]]);
});
