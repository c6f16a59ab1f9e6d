import { expect, test } from 'vitest';
import { newRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import { shotAt } from '../../../games/eight-ball/testing/shots.ts';
import { PoolReplayPlayer } from './replay-player.ts';

const MOVES: PoolMove[] = [{ place: [-0.6, 0.1], ball: 'white' }, shotAt([0.4, 0], 6), shotAt([0, 0.4], 1)];
const RECORD = { ...newRecord(eightBall, unwrap(eightBall.parseSetup({ rules: 'pub', rack: 7 }))), moves: MOVES };
const frameAfter = (count: number) => unwrap(replay(eightBall, { ...RECORD, moves: MOVES.slice(0, count) })).state;

function watch(moves = MOVES) {
  const timers = new FakeTimers();
  const player = new PoolReplayPlayer({ ...RECORD, moves }, timers);
  /** Returns the milliseconds that pass until the table is still. */
  const run = () => {
    const start = timers.now();
    while (player.state.phase.value.name !== 'aiming') {
      timers.pass(10);
      player.state.tick();
    }
    return timers.now() - start;
  };
  return { player, run };
}

test('a replay plays until its last shot has come to rest, and Play then starts it again', () => {
  const { player, run } = watch();
  player.play();
  run();
  expect([player.isAtEnd, player.isPlaying.value, player.state.shown.value]).toEqual([true, false, frameAfter(3)]);
  player.playOrPause();
  expect([player.place.value, player.state.lastShot.value, player.isPlaying.value]).toEqual([0, undefined, true]);
});

test('at four times the speed, a replay takes a quarter of the time', () => {
  const [plain, fast] = [1, 4].map((speed) => {
    const { player, run } = watch();
    player.setSpeed(speed);
    player.play();
    return run();
  });
  expect(plain! / fast!).toBeCloseTo(4, 0);
});

test('a step plays one shot with the placing before it, and a step back undoes that shot', () => {
  const { player, run } = watch();
  player.play();
  player.step(1);
  expect([player.place.value, player.state.phase.value.name, player.isFrozen]).toEqual([1, 'watching', false]);
  run();
  player.step(1);
  player.step(-1);
  expect([player.place.value, player.state.lastShot.value?.shot]).toEqual([1, MOVES[1]]);
  expect(player.state.shown.value).toEqual(frameAfter(2));
});

test('a seek shows the table after that many shots, and a pause stops the balls', () => {
  const { player } = watch();
  for (const [place, moves] of [
    [9, 3],
    [0, 0],
    [1, 2],
  ] as const) {
    player.seek(place);
    expect(player.state.shown.value).toEqual(frameAfter(moves));
  }
  player.step(1);
  player.playOrPause();
  player.playOrPause();
  expect([player.state.phase.value.name, player.isFrozen]).toEqual(['watching', true]);
});

test.for([0, 1])('a record of %i moves and no shot plays to its end', (count) => {
  const { player, run } = watch(MOVES.slice(0, count));
  player.play();
  run();
  expect([player.isAtEnd, player.isPlaying.value]).toEqual([true, false]);
});
