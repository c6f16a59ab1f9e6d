import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playMatch } from '../../games/sheep/bots/match.ts';
import { BUILT_IN_LEVELS } from '../../games/sheep/built-in-levels.ts';
import { HANDS, longestMoves } from '../../games/sheep/testing/longest-game.ts';
import { joinRecord, recordSplitter } from './shared-record.ts';

const setup = { seed: 1, level: BUILT_IN_LEVELS[2]!.text, sheepTime: 5, sheepNumber: 1 };
const played = playMatch(setup, ['hard', 'easy', 'hard']).record;

test.each(['keys', 'a stick that never rests'] as const)(
  'the longest ranked game, by %s, takes under 30 kB',
  (hand) => {
    const record = { ...played, moves: longestMoves(HANDS[hand]), seat: 2 };
    const stored = recordSplitter()(record);
    expect(stored.shared!.gzip.length).toBeLessThan(30_000);
    expect(joinRecord(stored) === JSON.stringify(record)).toBe(true);
  },
);

test.each([
  ["a server's", played.moves],
  ['a long wait', [{ tick: 255, player: 3, steer: -1, thrust: 1 }, { tick: 20_000 }]],
  ['finer than a controller', [{ tick: 4, player: 0, steer: 0.3, thrust: 1 }, { tick: 9 }]],
  [
    'out of order',
    [
      { tick: 9, player: 0, steer: 0, thrust: 1 },
      { tick: 4, player: 0, steer: 1, thrust: 1 },
    ],
  ],
  ['none', []],
  ["another game's", ['flip', null]],
])('moves come back to the letter: %s', (_, moves) => {
  const record = { ...played, moves, seat: 0 };
  expect(joinRecord(recordSplitter()(record))).toBe(JSON.stringify(record));
});

test('a row that holds only JSON opens as it is', () => {
  const shared = { id: '', gzip: gzipSync(JSON.stringify(played)) };
  expect(joinRecord({ own: '{"seat":1}', shared })).toBe(JSON.stringify({ ...played, seat: 1 }));
});
