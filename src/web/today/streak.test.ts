import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS, utcDayOf } from '../../core/days.ts';
import { longestStreak, streakOn } from './streak.ts';
import { changeOfDay, dayName } from './wording.ts';

const TODAY = '2028-03-02';
const resultOf = (isLate: boolean) => ({ words: '', merit: 0, isLate, isRanked: false });

/** A letter a day, ending with today: K was played on the day, L late, and B both. */
function resultsOf(days: string) {
  const byLetter = { K: { sheep: resultOf(false) }, L: { peanuts: resultOf(true) } };
  const played = (letter: string) => ({
    ...(/[KB]/.test(letter) && byLetter.K),
    ...(/[LB]/.test(letter) && byLetter.L),
  });
  const dayAt = (index: number) => utcDayOf(Date.parse(TODAY) - (days.length - 1 - index) * DAY_MS);
  return Object.fromEntries(days.split('').map((letter, index) => [dayAt(index), played(letter)]));
}

afterEach(() => void vi.unstubAllEnvs());

test.for([
  ['', 0, 'nothing is played'],
  ['KKKKK', 5, 'the days run over a leap day'],
  ['KK.', 2, 'today is not played yet'],
  ['KK..', 0, 'yesterday was missed'],
  ['KLK', 1, 'a missed day was played late'],
  ['KBK', 3, 'one challenge of a day was late, and one was not'],
] as const)('"%s" is a streak of %i, where %s', ([days, streak]) => {
  expect(streakOn(resultsOf(days), TODAY)).toBe(streak);
});

test('the longest streak is the longest run of kept days, and is never shorter than the present one', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('K', 'K', 'B', 'L', '.'), maxLength: 80 }), (days) => {
      const longest = longestStreak(resultsOf(days), TODAY);
      expect(longest).toBe(Math.max(...days.split(/[L.]/).map((run) => run.length)));
      expect(longest).toBeGreaterThanOrEqual(streakOn(resultsOf(days), TODAY));
    }),
  );
});

test('days that a wrong clock has put in the future, and keys that are no days, count for nothing', () => {
  const results = { ...resultsOf('KKKK'), '0000-13-01': { sheep: resultOf(false) } };
  expect([streakOn(results, '2028-02-29'), longestStreak(results, '2028-02-29')]).toEqual([2, 2]);
});

test.for([
  ['Europe/London', '2027-01-14T12:00Z', /^at midnight$/],
  ['Europe/London', '2027-07-14T12:00Z', /^tomorrow at 0?1:00/],
  ['Europe/London', '2027-07-14T23:30Z', /^today at 0?1:00/],
  ['America/Los_Angeles', '2027-03-14T09:00Z', /^today at (17|5):00/],
  ['America/Los_Angeles', '2027-03-15T01:00Z', /^tomorrow at (17|5):00/],
  ['Asia/Kathmandu', '2027-03-14T12:00Z', /^tomorrow at 0?5:45/],
] as const)("in %s at %s, the day's change is on the player's own clock", ([zone, now, words]) => {
  vi.stubEnv('TZ', zone);
  expect(changeOfDay(Date.parse(now))).toMatch(words);
  expect(dayName('2027-03-01')).toBe('1 March');
});
