import { expect, test } from 'vitest';
import { ok, refuse, unwrap } from '../result.ts';
import { asideItems, discard, importSaves, putBack } from './restore.ts';
import type { SavedReader } from './slot.ts';
import { NAME, SmallStore, stored } from '../testing/small-store.ts';

const texts = (items: Record<string, string>) => new Map(Object.entries(items));

function browserWith(items: Record<string, string>) {
  const store = new SmallStore();
  const tab = store.openTab();
  tab.safeStore.write(Object.entries(items));
  return { store, ...tab };
}

test('an import sets aside what it replaces, leaves the rest, and changes nothing a second time', () => {
  const { store, safeStore } = browserWith({ name: stored('Ada'), sound: stored(false) });
  const file = texts({ name: stored('Bea'), 'fifth.game': stored(5) });
  const after = {
    name: stored('Bea'),
    'name.replaced.1': stored('Ada'),
    sound: stored(false),
    'fifth.game': stored(5),
  };
  for (const taken of [2, 0]) {
    expect(importSaves(safeStore, file, [NAME])).toEqual(ok({ taken, hasSetAside: taken > 0, faults: [] }));
    expect(store.texts).toEqual(after);
  }
});

test('an item that cannot be opened replaces nothing, and is kept', () => {
  const { store, safeStore } = browserWith({ name: stored('Ada') });
  const { faults } = unwrap(importSaves(safeStore, texts({ name: stored(7) }), [NAME]));
  expect(faults).toEqual([expect.stringContaining('It is no text.')]);
  expect(store.texts).toEqual({ name: stored('Ada'), 'name.unread.1': stored(7) });
  expect(putBack(safeStore, safeStore.bundles()[0]!, [NAME])).toEqual(refuse(faults[0]!));
});

test("a file's own copies take new numbers, and overwrite none here", () => {
  const { store, safeStore } = browserWith({ 'name.other-tab.1': stored('Ada') });
  importSaves(safeStore, texts({ 'name.other-tab.1': stored('Bea') }), [NAME]);
  expect(store.texts).toEqual({ 'name.other-tab.1': stored('Ada'), 'name.other-tab.2': stored('Bea') });
});

test('an import that does not fit changes nothing', () => {
  const { store, safeStore } = browserWith({ name: stored('Ada') });
  store.space = store.used + 60;
  const file = texts({ name: stored('Bea'), levels: stored('1'.repeat(99)) });
  expect([importSaves(safeStore, file, [NAME]).ok, store.texts]).toEqual([false, { name: stored('Ada') }]);
});

test('what a full store would not take is exported too', () => {
  const { store, safeStore, storage } = browserWith({});
  store.space = 0;
  storage.save(NAME, 'Ada');
  expect(safeStore.readAll()).toEqual(texts({ name: stored('Ada') }));
});

test('a copy that is put back changes places with what is in use', () => {
  const { store, safeStore } = browserWith({ name: stored('Bea'), 'name.replaced.1': stored('Ada') });
  unwrap(putBack(safeStore, safeStore.bundles()[0]!, [NAME]));
  expect(store.texts).toEqual({ name: stored('Ada'), 'name.replaced.2': stored('Bea') });
});

test('damaged data that the player deletes does not come back', () => {
  const { store, safeStore, storage } = browserWith({ name: '{"vers' });
  storage.load(NAME);
  discard(safeStore, safeStore.bundles()[0]!);
  expect(store.texts).toEqual({});
});

test('what was set aside together is put back or deleted item by item, but former keys stay together', () => {
  const convert = (read: SavedReader) => ({ name: [read('first', ok), read('last', ok)].join(' ') });
  const slots = [{ ...NAME, former: { keys: ['first', 'last'], convert } }];
  const old = { first: 'Ada', last: 'King', sound: true, view: 'chase' };
  const { store, safeStore } = browserWith({
    ...Object.fromEntries(Object.entries(old).map(([key, data]) => [`${key}.replaced.1`, stored(data)])),
    sound: stored(false),
  });
  const [name, sound, view] = asideItems(safeStore, slots);
  unwrap(putBack(safeStore, name!, slots));
  discard(safeStore, view!);
  expect(store.texts).toEqual({ name: stored('Ada King'), sound: stored(false), 'sound.replaced.1': stored(true) });
  unwrap(putBack(safeStore, sound!, slots));
  expect(putBack(safeStore, sound!, slots).ok).toBe(false);
  expect(store.texts).toEqual({ name: stored('Ada King'), sound: stored(true), 'sound.replaced.2': stored(false) });
});

test('a copy that can be merged is put back with nothing set aside', () => {
  const { store, safeStore } = browserWith({ name: stored('Bea'), 'name.other-tab.1': stored('Ada') });
  unwrap(putBack(safeStore, safeStore.bundles()[0]!, [{ ...NAME, merge: (here, copy) => [here, copy].join(' and ') }]));
  expect(store.texts).toEqual({ name: stored('Bea and Ada') });
});
