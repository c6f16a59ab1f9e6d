import { expect, test } from 'vitest';
import { summarise, withResult, type DealResult } from './results.ts';

const win = (deal: number, score = 52, ms = 1000): DealResult => ({ deal, best: { score, moves: 90, ms } });

test('a deal counts once, and keeps its place and its best finish', () => {
  const played = [{ deal: 1 }, { deal: 2 }, win(1, 40), { deal: 1 }, win(1, 30, 5), win(1, 40, 900)];
  expect(played.reduce(withResult, [] as readonly DealResult[])).toEqual([win(1, 40, 900), { deal: 2 }]);
});

test('a deal that is given up ends a streak, and one still in play does not', () => {
  const results = [win(1), win(2), win(3, 52, 400), { deal: 4 }, win(5), { deal: 6 }];
  expect(summarise(results, 6)).toMatchObject({ played: 5, won: 4, streak: 1, longestStreak: 3, fastestMs: 400 });
  expect(summarise(results, undefined)).toMatchObject({ played: 6, streak: 0 });
});

test('the mean score counts a lost deal as 0, and leaves out the one in play', () => {
  expect(summarise([win(1, 48), { deal: 2 }, { deal: 3 }], 3).meanScore).toBe(24);
  expect(summarise([{ deal: 1 }], undefined).meanScore).toBe(0);
});
