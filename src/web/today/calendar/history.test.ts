import { expect, test } from 'vitest';
import { daysOfMonth } from '../../../core/days.ts';
import { SmallStore, stored } from '../../../core/testing/small-store.ts';
import { formerWins } from './former-wins.ts';
import { badgesIn, historyOf, markOf } from './history.ts';

const resultOf = (isLate: boolean) => ({ words: 'New', merit: 0, isLate, isRanked: false });
const onEach = (days: string[], isLate = false) =>
  Object.fromEntries(days.map((day) => [day, { sheep: resultOf(isLate) }]));

test('a month has a badge once each of its days is played, and the better one if none was late', () => {
  const results = {
    ...onEach(daysOfMonth('2027-12')),
    ...onEach(daysOfMonth('2028-01')),
    ...onEach(['2028-01-31'], true),
    ...onEach(daysOfMonth('2028-02').slice(0, 28)),
  };
  expect(badgesIn(results)).toEqual([
    { month: '2028-01', badge: 'full' },
    { month: '2027-12', badge: 'perfect' },
  ]);
});

test("the dates that were won in the first release's calendars show, and reading them changes nothing", () => {
  const store = new SmallStore();
  const best = { score: 52, moves: 88, ms: 254_000 };
  store.setItem(
    'coverdisk.13out.results',
    stored({
      results: { 'manual/draw1': [{ deal: 9041, best }, { deal: 7 }], 'manual/straight3': [{ deal: 9041 }] },
      dailyDeals: { '2026-12-25 manual/draw1': 9041, '2026-12-26 manual/draw1': 7, '2026-12-27 manual/draw1': 8 },
    }),
  );
  store.setItem(
    'coverdisk.peanuts.results',
    stored({ results: { timed: [{ deal: 5, best }] }, dailyDeals: { '2026-12-25 untimed': 5, 'no date': 5 } }),
  );
  const before = store.texts;
  const wins = formerWins(store.openTab().storage);
  expect(wins).toEqual({ '2026-12-25': { '13out': { words: '52 in 4:14' }, peanuts: { words: '52 in 4:14' } } });
  expect(markOf(historyOf({}, wins), '2026-12-25')).toBe('played');
  expect(store.texts).toEqual(before);
});

test('a former win stands over a late game, and gives way to one on the day', () => {
  const wins = { '2026-12-25': { sheep: { words: 'Old' } } };
  const wordsWith = (isLate: boolean) => historyOf(onEach(['2026-12-25'], isLate), wins)['2026-12-25']!.sheep!.words;
  expect([wordsWith(true), wordsWith(false)]).toEqual(['Old', 'New']);
});
