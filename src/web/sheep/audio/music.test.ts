import { expect, test } from 'vitest';
import { notesAt } from './music.ts';

const notesIn = (from: number, ticks: number) =>
  Array.from({ length: ticks }, (_, at) => notesAt(from + at, { sheepTime: 60, sheepNumber: 10 })).flat();

test('every note of both tunes has a pitch', () => {
  expect(notesIn(0, 7200).filter(({ rate }) => !(rate >= 1 && rate <= 4))).toEqual([]);
});

test('at Sheep Time the music changes to a busier tune with new voices', () => {
  const [before, after] = [notesIn(3000, 600), notesIn(3600, 600)];
  expect(after.length).toBeGreaterThan(1.5 * before.length);
  expect(after.some(({ sound }) => before.every((note) => note.sound !== sound))).toBe(true);
});
