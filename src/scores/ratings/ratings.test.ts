import { expect, test } from 'vitest';
import { Ratings } from './ratings.ts';

const DAY_MS = 86_400_000;

function club() {
  const ratings = new Ratings();
  const clock = { now: Date.UTC(2026, 2, 1) };
  function win(player: string, loser: string, times = 1) {
    for (let count = 0; count < times; count++) {
      const endedAt = new Date((clock.now += 1000)).toISOString();
      ratings.add({ id: '', endedAt, player, name: player, loser: { player: loser, name: loser } });
    }
  }
  const table = () => ratings.leaders(10_000, clock.now);
  return { clock, win, table, of: (name: string) => table().find((row) => row.name === name)! };
}

/** Five who all play each other. The earlier in the alphabet wins two frames in three. */
function league() {
  const made = club();
  for (let round = 0; round < 6; round++) {
    for (const a of 'ABCDE')
      for (const b of 'ABCDE') if (a < b) made.win(...(round % 3 === 1 ? ([b, a] as const) : ([a, b] as const)));
  }
  return made;
}

test('a first frame moves both players as Glicko-2 does', () => {
  const { win, table } = club();
  win('Ada', 'Bob');
  expect(table()).toMatchObject([
    { name: 'Ada', rating: 1662, deviation: 290, wins: 1, losses: 0, isProvisional: true },
    { name: 'Bob', rating: 1338, deviation: 290, wins: 0, losses: 1, isProvisional: true },
  ]);
});

test('each win over one opponent gains less, and a thousand gain no more than a few over different ones', () => {
  const { win, of } = club();
  const after = Array.from({ length: 6 }, () => (win('Ada', 'Bob'), of('Ada').rating));
  const gains = after.map((rating, at) => rating - (after[at - 1] ?? 1500));
  for (const [at, gain] of gains.slice(1).entries()) expect(gain).toBeLessThan(gains[at]!);
  win('Ada', 'Bob', 1000);
  expect(of('Ada').rating - after.at(-1)!).toBeLessThan(20);
  expect(of('Ada')).toMatchObject({ wins: 1006, isProvisional: true });
});

test('a league settles in the order of its strength', () => {
  const table = league().table();
  expect(table.map(({ name }) => name).join('')).toBe('ABCDE');
  expect(table.some(({ isProvisional }) => isProvisional)).toBe(false);
});

test.for([
  ['one token', () => 'Sock'],
  ['a new token for each frame', (frame: number) => `Sock ${frame}`],
] as const)('a year of wins over %s stays below every settled player', ([, tokenFor]) => {
  const { clock, win, table } = league();
  for (let frame = 0; frame < 365; frame++) {
    clock.now += DAY_MS;
    win('Farmer', tokenFor(frame));
    win('ABCDE'[frame % 5]!, 'ABCDE'[(frame + 1 + (frame % 4)) % 5]!);
  }
  expect(table().findIndex(({ name }) => name === 'Farmer')).toBe(5);
});

test('a settled player gains from a stream of new tokens only as from a few', () => {
  const { win, of } = league();
  for (let frame = 0; frame < 500; frame++) win('E', `Sock ${frame}`);
  expect(of('E').rating).toBeLessThan(of('A').rating);
});

test('the better of two friends stays ahead, however long they play', () => {
  const { clock, win, of } = club();
  for (let day = 0; day < 300; day++) {
    clock.now += DAY_MS;
    if (day % 3 === 0) win('Bob', 'Ada');
    else win('Ada', 'Bob');
  }
  expect(of('Ada').rating - of('Bob').rating).toBeGreaterThan(50);
});

test('a rating grows unsure while its player is away', () => {
  const { clock, of } = league();
  const before = of('A');
  clock.now += 365 * DAY_MS;
  expect(of('A')).toMatchObject({ rating: before.rating, isProvisional: true });
  expect(of('A').deviation).toBeGreaterThan(before.deviation);
});
