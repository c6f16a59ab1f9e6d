import { expect, test } from 'vitest';
import { newRecord } from './rules/record.ts';
import {
  lastFinished,
  newSeries,
  tallyBefore,
  withGame,
  withoutGame,
  withPlayers,
  withProgress,
  type Series,
} from './series.ts';
import { counting } from './testing/counting-game.ts';

const gameTo = (goal: number) => newRecord(counting, { goal });
const played = (series: Series<string>, goal: number, winners?: number[], seats?: number[]) =>
  withProgress(withGame(series, gameTo(goal), seats), { record: gameTo(goal), winners });
const isSame = (a: string, b: string) => a === b;

test('a win counts for whoever sat in that seat, and a shared win for each', () => {
  const swapped = played(newSeries(['Ada', 'Bea'], null), 1, [0], [1, 0]);
  expect(swapped.tally).toEqual([0, 1]);
  expect(played(swapped, 2, [0, 1]).tally).toEqual([1, 2]);
  expect(tallyBefore(played(swapped, 2, [0, 1]))).toEqual([0, 1]);
});

test('a win that is reported twice counts once, and an undo takes it back', () => {
  const won = played(newSeries(['Ada'], null), 1, [0]);
  expect(withProgress(won, { record: gameTo(1), winners: [0] }).tally).toEqual([1]);
  expect(withProgress(won, { record: gameTo(1) }).tally).toEqual([0]);
});

test('the last finished game outlives any number that are given up', () => {
  const series = withoutGame(played(played(played(newSeries(['Ada'], null), 1, []), 2), 3));
  expect(lastFinished(series)?.record).toEqual(gameTo(1));
  expect(series).toMatchObject({ tally: [0], current: undefined });
});

test('wins follow a player to another seat, and a newcomer has none', () => {
  const series = played(played(newSeries(['Ada', 'Bea', 'Cy'], null), 1, [0, 1]), 2, [1]);
  expect(withPlayers(series, ['Bea', 'Di', 'Cy', 'Ed'], isSame)).toMatchObject({
    tally: [2, 0, 0, 0],
    last: { seats: [null, 0, 2], winners: [1] },
  });
});

test('of two players who are alike, the one who has not moved keeps their own wins', () => {
  const series = played(newSeries(['bot', 'Ada', 'bot'], null), 1, [2]);
  expect(withPlayers(series, ['Ada', 'bot', 'bot'], isSame).tally).toEqual([0, 0, 1]);
});
