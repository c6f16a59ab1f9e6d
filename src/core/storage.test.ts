import { expect, test } from 'vitest';
import { newRecord } from './record.ts';
import { ok, refuse } from './result.ts';
import { savedGameSlot } from './saved-game.ts';
import { Shelf, type KeyValueStore } from './shelf.ts';
import { VersionedStorage, type Slot } from './storage.ts';
import { counting } from './testing/counting-game.ts';

const NAME: Slot<string> = {
  key: 'name',
  label: 'name',
  parse: (data) => (typeof data === 'string' ? ok(data) : refuse('It is no text.')),
};

function open(faults: Partial<KeyValueStore> = {}) {
  const items = new Map<string, string>();
  const warnings: string[] = [];
  const store = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    keys: () => [...items.keys()],
    removeItem: (key: string) => void items.delete(key),
    ...faults,
  };
  return { items, warnings, storage: new VersionedStorage(new Shelf(store), (sentence) => warnings.push(sentence)) };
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
  const saved = (moves: number[]) => ({ record: { ...newRecord(counting, { goal: 10 }), moves }, elapsed: 9 });
  storage.save(savedGameSlot(counting), saved([4]));
  expect(storage.load(savedGameSlot(counting))).toEqual(saved([4]));
  storage.save(savedGameSlot(counting), saved([40]));
  expect([storage.load(savedGameSlot(counting)), warnings]).toEqual([undefined, [expect.stringContaining('too much')]]);
});
