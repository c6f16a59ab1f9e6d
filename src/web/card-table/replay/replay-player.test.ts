import { expect, test } from 'vitest';
import type { GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { tableOf } from '../../../games/patience/layout.ts';
import { WON_GAMES } from '../../../games/patience/testing/games.ts';
import { peanuts } from '../../../games/peanuts/game.ts';
import { LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS, Showing } from './replay-player.ts';

const WON = { ...WON_GAMES[0]!, engine: 1 };
const BRIEF = { ...WON, moves: WON.moves.slice(0, 4), at: [9000, 9010, 10_010, 70_000] };

function show(record: GameRecord) {
  const timers = new FakeTimers();
  return { timers, showing: unwrap(Showing.of(peanuts, record, timers, 600_000)) };
}

test.for([1, 4])("at speed %i it keeps the player's rhythm within bounds, and stops at the end", (speed) => {
  const { showing, timers } = show(BRIEF);
  const seen: unknown[] = [];
  let last = 0;
  showing.subscribe(({ played }) => {
    seen.push([played, (timers.now() - last) * speed]);
    last = timers.now();
  });
  showing.play();
  showing.setSpeed(speed);
  timers.pass(60_000);
  const pauses = [LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS, 1000, LONGEST_PAUSE_MS];
  expect(seen).toEqual(BRIEF.moves.map((move, index) => [move, pauses[index]]));
  expect([showing.isPlaying.value, timers.waiting, showing.clock.remaining()]).toEqual([false, 0, 530_000]);
  showing.play();
  expect([showing.place, showing.isPlaying.value]).toEqual([0, true]);
});

test('any place shows the table that the rules give, and a seek stays within the game', () => {
  const { showing } = show(WON);
  for (const place of [40, 3, 4, 0, WON.moves.length]) {
    showing.seek(place);
    const { state } = unwrap(replay(peanuts, { ...WON, moves: WON.moves.slice(0, place) }));
    expect(showing.snapshot().view).toEqual(tableOf(state));
  }
  showing.seek(Infinity);
  expect(showing.snapshot().outcome?.scores).toEqual([52]);
  showing.seek(-5);
  expect(showing.place).toBe(0);
});

test('a seek plays on, and a step pauses', () => {
  const { showing, timers } = show(WON);
  showing.play();
  showing.seek(10);
  timers.pass(SHORTEST_PAUSE_MS);
  showing.step(-1);
  timers.pass(60_000);
  expect([showing.place, showing.isPlaying.value]).toEqual([10, false]);
});

test('a game with no moves is at its end, and one with an illegal move is refused', () => {
  const { showing } = show({ ...WON, moves: [] });
  showing.play();
  expect([showing.isAtEnd, showing.isPlaying.value]).toEqual([true, false]);
  expect(Showing.of(peanuts, { ...WON, moves: ['turn', 'KS>F'] }, new FakeTimers())).toMatchObject({
    ok: false,
    move: 1,
  });
});
