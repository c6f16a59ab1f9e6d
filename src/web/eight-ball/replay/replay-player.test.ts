import { expect, test } from 'vitest';
import { newRecord } from '../../../core/rules/record.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import { shotAt } from '../../../games/eight-ball/testing/shots.ts';
import { PoolReplayPlayer } from './replay-player.ts';

const MOVES: PoolMove[] = [{ place: [-0.6, 0.1], ball: 'white' }, shotAt([0.4, 0], 6), shotAt([0, 0.4], 1)];

function watch() {
  const timers = new FakeTimers();
  const setup = unwrap(eightBall.parseSetup({ rules: 'pub', rack: 7 }));
  const replayPlayer = new PoolReplayPlayer({ ...newRecord(eightBall, setup), moves: MOVES }, timers);
  const run = () => {
    for (let second = 0; second < 60; second++) {
      replayPlayer.feed();
      timers.pass(1000);
      replayPlayer.state.tick();
    }
  };
  return { replayPlayer, run };
}

test('a replay plays to its end by itself, and Play then starts it again', () => {
  const { replayPlayer, run } = watch();
  run();
  expect(replayPlayer.isAtEnd).toBe(true);
  replayPlayer.playOrPause();
  expect([replayPlayer.place.value, replayPlayer.state.lastShot.value, replayPlayer.motion.value]).toEqual([
    0,
    undefined,
    'playing',
  ]);
});

test('a step plays one shot with the placing before it, and a step back undoes that shot', () => {
  const { replayPlayer, run } = watch();
  replayPlayer.feed();
  replayPlayer.stepOn();
  run();
  expect(replayPlayer.place.value).toBe(2);
  replayPlayer.stepOn();
  replayPlayer.stepBack();
  expect([replayPlayer.place.value, replayPlayer.state.lastShot.value?.shot]).toEqual([2, MOVES[1]]);
  replayPlayer.stepBack();
  run();
  expect([replayPlayer.place.value, replayPlayer.state.shown.value.balls.white]).toEqual([1, [-0.6, 0.1]]);
});
