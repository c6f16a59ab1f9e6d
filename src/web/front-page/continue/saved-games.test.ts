import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SmallStore, stored } from '../../../core/testing/small-store.ts';
import { RUNGS } from '../../../games/eight-ball/opponent/rungs.ts';
import { highestOpen } from '../../eight-ball/ladder/results.ts';
import { RIVALS } from '../../eight-ball/ladder/rivals.ts';
import { savedGames } from './saved-games.ts';

type Texts = Record<string, string>;

const sample = (number: number): Texts =>
  JSON.parse(readFileSync(`e2e/promises/browser/storage.${number}.json`, 'utf8'));
const textsOf = (items: Record<string, unknown>): Texts =>
  Object.fromEntries(Object.entries(items).map(([key, data]) => [`coverdisk.${key}`, stored(data)]));

/** Looking must change nothing, and warn of nothing. */
function listed(texts: Texts) {
  const store = new SmallStore();
  for (const [key, text] of Object.entries(texts)) store.setItem(key, text);
  const { storage, warnings } = store.openTab();
  const entries = savedGames(storage).map(({ href, detail }) => `${href} ${detail}`);
  expect([Object.fromEntries(store.items), warnings]).toEqual([texts, []]);
  return entries;
}

const seriesOf = (moves: unknown[], winners?: number[], format = {}, tally = [0]) => ({
  tally,
  format,
  current: { record: { setup: { deal: 3 }, moves }, winners },
});

test.for([1, 3])('the four games in play are found in sample %i of what browsers have stored', (number) => {
  expect(listed(sample(number))).toEqual([
    '#/peanuts Deal 42, 4 moves',
    '#/13out Deal 617, 2 moves',
    '#/8ball?match Your match, at 3 – 2',
    '#/sheep Paused on Pen',
  ]);
});

test('a ladder match and a cup are found', () => {
  expect(listed({ ...sample(8), ...sample(10) })).toEqual([
    '#/8ball?ladder Barry Wallop, at 1 – 0',
    '#/sheep?cup Round 3 of 5',
  ]);
});

test('a game against a ghost is found by the link that it answers, until it is given up', () => {
  const ghosts = sample(15);
  expect(listed(ghosts)).toEqual(
    ['peanuts', '13out'].map((id) => expect.stringMatching(`^#/${id}\\?beat=[\\w-]{99,} A friend`)),
  );
  expect(listed(JSON.parse(JSON.stringify(ghosts).replaceAll(':false', ':true')))).toEqual([]);
});

test('a game that is not begun, is over, or is damaged is nothing to continue', () => {
  expect(listed({})).toEqual([]);
  expect(listed({ 'coverdisk.13out.series': '{"vers', ...textsOf({ 'sheep.series': 7 }) })).toEqual([]);
  const notBegun = {
    'peanuts.series': seriesOf(['flip']),
    '8ball.series': seriesOf([]),
    'sheep.series': seriesOf([{ tick: 0 }], undefined, { levelName: 'Pen' }),
    'sheep.cup.series': seriesOf([], undefined, { rounds: [] }),
  };
  const over = {
    'peanuts.series': seriesOf(['turn', 'timeout'], []),
    '8ball.series': seriesOf([{}], [0], {}, [1, 0]),
    'sheep.series': seriesOf([{ tick: 90 }], [1], { levelName: 'Pen' }),
    'sheep.cup.series': seriesOf([{ tick: 90 }], [1], { rounds: [[], [], [], []] }),
  };
  const overInFirstRelease = {
    'peanuts.game': seriesOf(['turn', 'timeout']).current,
    '13out.game': seriesOf(['turn', 'AS>F']).current,
    '13out.results': { results: { any: [{ deal: 3, best: { moves: 2 } }] } },
  };
  for (const items of [notBegun, over, overInFirstRelease]) expect(listed(textsOf(items))).toEqual([]);
});

test('the next rival is the one that the ladder offers, and a champion has none', () => {
  for (const rung of RUNGS) {
    for (const won of [0, 2]) {
      const matches = { id: { rung, at: 0, raceTo: 2, won, lost: 2 - won, bestVisit: 0 } };
      const next = rung === 'rung10' && won ? [] : [`#/8ball?ladder Next: ${RIVALS[highestOpen(matches)].name}`];
      expect(listed(textsOf({ '8ball.ladder-results': matches }))).toEqual(next);
    }
  }
});

test('a ladder match that another browser has finished gives way to the next rival', () => {
  const results = textsOf({ '8ball.ladder-results': { k3v9x0q2m1: { rung: 'rung2', raceTo: 2, won: 2, lost: 0 } } });
  expect(listed({ ...sample(8), ...results })).toEqual(['#/8ball?ladder Next: Dot Potts']);
});
