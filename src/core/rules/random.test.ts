import { expect, test } from 'vitest';
import { nextBelow, nextFraction, seeded } from './random.ts';

const draws = (seed: number, count: number) => {
  const random = seeded(seed);
  return Array.from({ length: count }, () => nextBelow(random, 10));
};

test('a seed always gives the same numbers, since records depend on them', () => {
  expect(draws(1, 8)).toEqual([3, 0, 8, 7, 1, 5, 5, 8]);
});

test('seeds that differ only above 32 bits give different numbers', () => {
  expect(draws(2 ** 32 + 1, 8)).not.toEqual(draws(1, 8));
});

test('a copy goes on just as its original does', () => {
  const random = seeded(5);
  nextFraction(random);
  expect(nextFraction({ ...random })).toBe(nextFraction(random));
});

test('every value is about as likely as any other', () => {
  const all = draws(7, 20_000);
  for (let digit = 0; digit < 10; digit++)
    expect(Math.abs(all.filter((each) => each === digit).length - 2000)).toBeLessThan(150);
});
