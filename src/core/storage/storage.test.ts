import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { newRecord } from '../rules/record.ts';
import { newSeries, withGame, withProgress, type Series } from '../series.ts';
import { seriesSlot } from './series-slot.ts';
import type { KeyValueStore } from './safe-store.ts';
import { counting } from '../testing/counting-game.ts';
import { NAME, SmallStore, stored } from '../testing/small-store.ts';

const GAME = seriesSlot(counting, { players: z.array(z.string()), format: z.null() });
const recordOf = (moves: number[]) => ({ ...newRecord(counting, { goal: 10 }), moves });
type Counting = Series<string, null, { goal: number }, number>;
const saved = (moves: number[], series: Counting = newSeries(['Ada'], null)) => withGame(series, recordOf(moves));

/** As if a release had kept a name in two halves. */
const JOINED: typeof NAME = {
  ...NAME,
  former: {
    keys: ['first', 'second'],
    convert: (read) => ({ name: [read('first', NAME.parse), read('second', NAME.parse)].join('') }),
  },
};

function open(faults: Partial<KeyValueStore> = {}) {
  const store = Object.assign(new SmallStore(), faults);
  return { store, items: store.items, ...store.openTab() };
}

test('what is saved carries its version, and loads again', () => {
  const { storage, items } = open();
  expect(storage.load(NAME)).toBeUndefined();
  storage.save(NAME, 'Ada');
  expect([items.get('coverdisk.name'), storage.load(NAME)]).toEqual(['{"version":1,"data":"Ada"}', 'Ada']);
});

test('old data goes through each migration that it has not had', () => {
  const { storage, items } = open();
  const third = {
    ...NAME,
    migrations: [(old: unknown) => `${String(old)} two`, (old: unknown) => `${String(old)} three`],
  };
  const loaded = [1, 2, 3].map((version) => {
    items.set('coverdisk.name', JSON.stringify({ version, data: 'one' }));
    return storage.load(third);
  });
  expect(loaded).toEqual(['one two three', 'one three', 'one']);
});

test.for([
  ['{"version":2,"data":"Ada"}', 'update Coverdisk'],
  ['{"vers', 'damaged'],
  ['{"version":1,"data":7}', 'no text'],
])('data that cannot be opened is told once, and outlives the next save: %s', ([text, cause]) => {
  const { storage, items, warnings } = open();
  items.set('coverdisk.name', text!);
  expect([storage.load(NAME), storage.load(NAME)]).toEqual([undefined, undefined]);
  storage.save(NAME, 'Bea');
  expect([warnings, items.get('coverdisk.name.unread.1')]).toEqual([[expect.stringContaining(cause!)], text]);
});

test('a blocked store stops nothing: the player is told once, and the data lasts for the visit', () => {
  const deny = () => {
    throw new Error('denied');
  };
  const { storage, warnings } = open({ getItem: deny, setItem: deny });
  expect(storage.load(NAME)).toBeUndefined();
  storage.save(NAME, 'Ada');
  storage.save(NAME, 'Bea');
  expect([storage.load(NAME), warnings.length]).toEqual(['Bea', 1]);
});

test('a saved game opens only if it replays', () => {
  const { storage, warnings } = open();
  storage.save(GAME, saved([4]));
  expect(storage.load(GAME)).toEqual(saved([4]));
  storage.save(GAME, saved([40]));
  expect([storage.load(GAME), warnings]).toEqual([undefined, [expect.stringContaining('too much')]]);
});

test('a migration that throws counts as damage', () => {
  const { storage, items, warnings } = open();
  items.set('coverdisk.name', stored('Ada'));
  const faulty = { ...NAME, migrations: [() => JSON.parse('{')] };
  expect([storage.load(faulty), warnings]).toEqual([undefined, [expect.stringContaining('damaged')]]);
});

test('a full store keeps what it had, and takes the change once there is room', () => {
  const { store, storage, warnings } = open();
  storage.save(NAME, 'Ada');
  store.space = store.used;
  storage.save(NAME, 'Beatrice');
  expect([store.texts, storage.load(NAME)]).toEqual([{ name: stored('Ada') }, 'Beatrice']);
  store.space = Infinity;
  storage.saveAgain();
  expect([store.texts, warnings]).toEqual([{ name: stored('Beatrice') }, [expect.stringContaining('full')]]);
});

test('damaged data that there is no room to copy is not replaced', () => {
  const { store, storage, warnings } = open();
  const damaged = stored('A name that was cut short').slice(0, -2);
  store.items.set('coverdisk.name', damaged);
  store.space = store.used;
  storage.save(NAME, 'Bea');
  expect([store.texts, warnings[0]]).toEqual([{ name: damaged }, expect.stringContaining('nothing will replace it')]);
});

test("another tab's game is set aside before this one's takes its place", () => {
  const { store, storage, warnings } = open();
  storage.save(GAME, saved([1]));
  const other = store.openTab().storage;
  other.save(GAME, saved([1, 2]));
  storage.save(GAME, saved([1, 3]));
  expect(store.texts).toEqual({
    'counting.series': stored(saved([1, 3])),
    'counting.series.other-tab.1': stored(saved([1, 2])),
  });
  expect(warnings).toEqual([expect.stringContaining('Another tab')]);
});

test('two tabs that take turns leave one copy, and not one a move', () => {
  const { store, storage } = open();
  const other = store.openTab().storage;
  for (const each of [storage, other]) each.load(GAME);
  for (let count = 1; count <= 4; count++) {
    storage.save(GAME, saved(Array(count).fill(1)));
    other.save(GAME, saved(Array(count).fill(2)));
  }
  expect(Object.values(store.texts)).toEqual([stored(saved([2, 2, 2, 2])), stored(saved([1, 1, 1, 1]))]);
});

test('a tab that has not moved never displaces a game', () => {
  const { store, storage, warnings } = open();
  storage.load(GAME);
  store.openTab().storage.save(GAME, saved([4]));
  storage.save(GAME, saved([]));
  expect([store.texts, warnings]).toEqual([{ 'counting.series': stored(saved([4])) }, []]);
});

test("a new game never displaces another tab's wins, nor its last finished game", () => {
  for (const winners of [[0], []]) {
    const { store, storage } = open();
    storage.load(GAME);
    const theirs = saved([], withProgress(saved([]), { record: recordOf([4]), winners }));
    store.openTab().storage.save(GAME, theirs);
    storage.save(GAME, saved([1]));
    expect(store.texts['counting.series.other-tab.1']).toBe(stored(theirs));
  }
});

test.for([
  { tally: [] },
  { current: { record: recordOf([11]), seats: [0] } },
  { last: { record: recordOf([10]), seats: [1] } },
])('a series whose parts do not fit is not opened: %j', (part) => {
  expect([saved([1]), { ...saved([1]), ...part }].map((data) => GAME.parse(data).ok)).toEqual([true, false]);
});

test('former keys become one item, and what they replace or cannot give is set aside', () => {
  const { store, storage, items, warnings } = open();
  items.set('coverdisk.first', stored('A')).set('coverdisk.second', stored('da'));
  expect([storage.load(JOINED), store.texts]).toEqual(['Ada', { name: stored('Ada') }]);
  items.set('coverdisk.first', stored('B')).set('coverdisk.second', '{"vers');
  expect(storage.load(JOINED)).toBe('B');
  expect(store.texts).toEqual({ name: stored('B'), 'name.replaced.1': stored('Ada'), 'second.unread.1': '{"vers' });
  expect(warnings).toEqual([expect.stringContaining('damaged')]);
});

test('former keys stay in a store that has no space for what replaces them', () => {
  const { store, storage, items } = open();
  items.set('coverdisk.first', stored('A')).set('coverdisk.second', 'x');
  store.setItem = (key, text) => {
    if (key === 'coverdisk.name') throw new Error('The quota has been exceeded.');
    items.set(key, text);
  };
  expect([storage.load(JOINED), store.texts]).toEqual(['A', { first: stored('A'), second: 'x' }]);
});

test("however two tabs save and the room changes, each one's last change is kept, or it is warned and holds it", () => {
  const step = fc.record({ at: fc.nat(1), spare: fc.constantFrom(0, 30, Infinity), padding: fc.nat(20) });
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const store = new SmallStore();
      const tabs = [store.openTab(), store.openTab()].map((tab) => ({ ...tab, last: '' }));
      for (const { storage } of tabs) storage.load(NAME);
      for (const [count, { at, spare, padding }] of steps.entries()) {
        store.space = store.used + spare;
        tabs[at]!.storage.save(NAME, (tabs[at]!.last = `${count}${'.'.repeat(padding)}`));
        for (const { last, safeStore, warnings } of tabs) {
          const isHeld = safeStore.read('name') === stored(last) && warnings.some((each) => each.includes('full'));
          expect(last === '' || Object.values(store.texts).includes(stored(last)) || isHeld).toBe(true);
        }
      }
    }),
  );
});
