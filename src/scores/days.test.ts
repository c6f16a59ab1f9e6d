import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { privateUntil, readDay } from './days.ts';
import { startOf, utcStartOf } from './tables/ranking.ts';

test("a door's day and month begin at its own midnight, and a server's in UTC", () => {
  const local = new Date(2026, 2, 14, 0, 30);
  const starts = [new Date(2026, 2, 14), new Date(2026, 2, 1)].map((date) => date.toISOString());
  expect([startOf('today', local), startOf('month', local)]).toEqual(starts);
  expect(utcStartOf('today', new Date('2026-03-14T23:59:59Z'))).toBe('2026-03-14T00:00:00.000Z');
});

test('a day is today, yesterday or a date that exists', () => {
  const now = new Date('2026-03-01T00:10:00Z');
  const days = ['today', 'yesterday', '2024-02-29'].map((text) => unwrap(readDay(text, now)));
  expect(days).toEqual(['2026-03-01', '2026-02-28', '2024-02-29']);
  expect(['2026-02-30', '2026-3-1', 'soon', ''].filter((text) => readDay(text, now).ok)).toEqual([]);
});

test("a daily record is private until a game begun in the day's last moment must have ended", () => {
  const at = (time: string) => privateUntil('2026-03-14', new Date(time));
  expect([at('2026-03-15T00:59:59.999Z'), at('2026-03-15T01:00:00Z')]).toEqual(['2026-03-15T01:00:00.000Z', undefined]);
  expect(privateUntil(undefined, new Date())).toBeUndefined();
});
