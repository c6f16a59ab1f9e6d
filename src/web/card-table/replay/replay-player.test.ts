import { expect, test } from 'vitest';
import type { GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { tableOf } from '../../../games/patience/layout.ts';
import { WON_GAMES } from '../../../games/patience/testing/games.ts';
import { peanuts } from '../../../games/peanuts/game.ts';
import { LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS, CardReplayPlayer } from './replay-player.ts';

const WON = { ...WON_GAMES[0]!, engine: 1 };
const BRIEF = { ...WON, moves: WON.moves.slice(0, 4), at: [9000, 9010, 10_010, 70_000] };

function show(record: GameRecord) {
  const timers = new FakeTimers();
  return { timers, replayPlayer: unwrap(CardReplayPlayer.of(peanuts, record, timers, 600_000)) };
}

test.for([1, 4])("at speed %i it keeps the player's rhythm within bounds, and stops at the end", (speed) => {
  const { replayPlayer, timers } = show(BRIEF);
  const seen: unknown[] = [];
  let last = 0;
  replayPlayer.subscribe(({ played }) => {
    seen.push([played, (timers.now() - last) * speed]);
    last = timers.now();
  });
  replayPlayer.play();
  replayPlayer.setSpeed(speed);
  timers.pass(60_000);
  const pauses = [LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS, 1000, LONGEST_PAUSE_MS];
  expect(seen).toEqual(BRIEF.moves.map((move, index) => [move, pauses[index]]));
  expect([replayPlayer.isPlaying.value, timers.waiting, replayPlayer.clock.remaining()]).toEqual([false, 0, 530_000]);
  replayPlayer.play();
  expect([replayPlayer.place.value, replayPlayer.isPlaying.value]).toEqual([0, true]);
});

test('any place shows the table that the rules give, and a seek stays within the game', () => {
  const { replayPlayer } = show(WON);
  for (const place of [40, 3, 4, 0, WON.moves.length]) {
    replayPlayer.seek(place);
    const { state } = unwrap(replay(peanuts, { ...WON, moves: WON.moves.slice(0, place) }));
    expect(replayPlayer.snapshot().view).toEqual(tableOf(state));
  }
  replayPlayer.seek(Infinity);
  expect(replayPlayer.snapshot().outcome?.scores).toEqual([52]);
  replayPlayer.seek(-5);
  expect(replayPlayer.place.value).toBe(0);
});

test('a seek plays on, and a step pauses', () => {
  const { replayPlayer, timers } = show(WON);
  replayPlayer.play();
  replayPlayer.seek(10);
  timers.pass(SHORTEST_PAUSE_MS);
  replayPlayer.step(-1);
  timers.pass(60_000);
  expect([replayPlayer.place.value, replayPlayer.isPlaying.value]).toEqual([10, false]);
});

test('a game with no moves is at its end, and one with an illegal move is refused', () => {
  const { replayPlayer } = show({ ...WON, moves: [] });
  replayPlayer.play();
  expect([replayPlayer.isAtEnd, replayPlayer.isPlaying.value]).toEqual([true, false]);
  expect(CardReplayPlayer.of(peanuts, { ...WON, moves: ['turn', 'KS>F'] }, new FakeTimers())).toMatchObject({
    ok: false,
    move: 1,
  });
});
