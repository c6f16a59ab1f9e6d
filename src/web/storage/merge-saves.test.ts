// The real slots of all four games, over a store in memory.
import './testing/fake-page.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { writeSavesFile } from '../../core/storage/saves-file.ts';
import { stored } from '../../core/testing/small-store.ts';
import { mergeSaves } from './merge-saves.ts';
import { safeStore } from './storage.ts';

vi.mock('../games.ts', () => ({
  ARCADE_GAMES: [
    () => import('../peanuts/state/dealer.ts'),
    () => import('../peanuts/ui/honours.tsx'),
    () => import('../sheep/state/winners.ts'),
    () => import('../sheep/editor/draft-store.ts'),
    () => import('../ui/first-hint.ts'),
    () => import('../online/identity.ts'),
  ].map((load) => ({ load })),
}));
vi.mock('./persistence.ts');
vi.mock('../sheep/state/levels.ts', () => ({}));

type Items = Record<string, unknown>;
const textsOf = (items: Items) => new Map(Object.entries(items).map(([key, data]) => [key, stored(data)]));

beforeEach(() => void safeStore.write([...safeStore.readAll().keys()].map((key) => [key, null])));

/** Imports twice, and gives all that the browser then keeps. */
async function merged(here: Items, incoming: Items, takesIdentity?: () => boolean) {
  safeStore.write([...textsOf(here)]);
  const file = writeSavesFile(textsOf(incoming), 'today');
  expect(unwrap(await mergeSaves(file, takesIdentity)).faults).toEqual([]);
  const once = safeStore.readAll();
  expect(unwrap(await mergeSaves(file, takesIdentity))).toEqual({ taken: 0, hasSetAside: false, faults: [] });
  expect(safeStore.readAll()).toEqual(once);
  return Object.fromEntries([...once].map(([key, text]) => [key, JSON.parse(text).data]));
}

const levels = (texts: Record<string, string>) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const drawing = { name: 'Pen', savedAs: 'Pen', isChanged: true, width: 1, height: 1, bubbles: 1, squares: '1' };
const win = (name: string, score: number, date: string) => ({ name, isBot: false, score, date });
const honour = (score: number, date: string) => ({ name: 'Ada', score, date });
const best = (ms: number) => ({ score: 52, moves: 90, ms });

const sample = readFileSync(new URL('../../../e2e/promises/browser/storage.3.json', import.meta.url), 'utf8');
const series = JSON.parse(JSON.parse(sample)['coverdisk.peanuts.series']).data;
function game(deal: number, turns: number, wins = 0) {
  const record = { ...series.current.record, setup: { deal }, moves: Array(turns).fill('turn'), at: undefined };
  return JSON.parse(JSON.stringify({ ...series, tally: [wins], current: { ...series.current, record } }));
}

test.for<[string, string, unknown, unknown, unknown]>([
  [
    'levels',
    'sheep.levels',
    levels({ Pen: 'a', Bog: 'b' }),
    levels({ Pen: 'c', 'Pen 2': 'd', Fen: 'b' }),
    levels({ Pen: 'a', Bog: 'b', 'Pen 3': 'c', 'Pen 2': 'd' }),
  ],
  [
    'winners',
    'sheep.winners',
    { a: [win('Ada', 9, '2'), win('Bea', 5, '1')] },
    { a: [win('Cy', 9, '1'), win('Bea', 5, '1')], b: [win('Di', 1, '1')] },
    { a: [win('Cy', 9, '1'), win('Ada', 9, '2'), win('Bea', 5, '1')], b: [win('Di', 1, '1')] },
  ],
  [
    'statistics',
    'peanuts.results',
    { results: { timed: [{ deal: 1 }, { deal: 2, best: best(5) }] }, dailyDeals: { monday: 1 } },
    {
      results: { timed: [{ deal: 3 }, { deal: 2, best: best(7) }, { deal: 1, best: best(9) }] },
      dailyDeals: { friday: 3 },
    },
    {
      results: { timed: [{ deal: 1, best: best(9) }, { deal: 2, best: best(5) }, { deal: 3 }] },
      dailyDeals: { monday: 1, friday: 3 },
    },
  ],
  [
    'honours',
    'peanuts.honours',
    { perfect: honour(52, '1'), highest: honour(47, '1') },
    { perfect: honour(52, '2'), highest: honour(40, '2') },
    { perfect: honour(52, '2'), highest: honour(47, '1') },
  ],
  ['hints', 'hints-seen', ['a', 'b'], ['b', 'c'], ['a', 'b', 'c']],
  ['a game and one with no moves', 'peanuts.series', game(1, 2), game(2, 0), game(1, 2)],
  ['a game and its earlier stage', 'peanuts.series', game(1, 2), game(1, 1), game(1, 2)],
  ['a game and its later stage', 'peanuts.series', game(1, 1), game(1, 2), game(1, 2)],
  ['a drawing and an untouched editor', 'sheep.draft', drawing, { ...drawing, isChanged: false }, drawing],
])('%s: merged, with nothing set aside', async ([, key, here, incoming, after]) => {
  expect(await merged({ [key]: here }, { [key]: incoming })).toEqual({ [key]: after });
});

test.for([
  [game(2, 1), { 'peanuts.series': game(2, 1), 'peanuts.series.replaced.1': game(1, 2) }],
  [game(2, 0, 3), { 'peanuts.series': game(1, 2), 'peanuts.series.imported.1': game(2, 0, 3) }],
])('of two series, one is set aside, and never a game in play for one with no moves', async ([incoming, after]) => {
  expect(await merged({ 'peanuts.series': game(1, 2) }, { 'peanuts.series': incoming })).toEqual(after);
});

test('an imported drawing follows its level to a new name', async () => {
  const incoming = { 'sheep.levels': levels({ Pen: 'b' }), 'sheep.draft': drawing };
  expect((await merged({ 'sheep.levels': levels({ Pen: 'a' }) }, incoming))['sheep.draft'].savedAs).toBe('Pen 2');
});

test.for([true, false])('one identity is kept whole, and the other is set aside (taken: %s)', async (isTaken) => {
  const [ada, bea] = ['a', 'b'].map((digit) => ({ player: digit.repeat(32), 'cards.player': digit }));
  const after = await merged(ada!, bea!, () => isTaken);
  expect(after).toMatchObject(isTaken ? bea! : ada!);
  expect(after[isTaken ? 'player.replaced.1' : 'player.imported.1']).toBe((isTaken ? ada : bea)!.player);
});
