import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type * as z from 'zod/mini';
import { parseWith } from '../../core/parse.ts';
import { SafeStore } from '../../core/storage/safe-store.ts';
import type { Slot } from '../../core/storage/slot.ts';
import { STORAGE_FULL, VersionedStorage } from '../../core/storage/storage.ts';
import { warnOfLoss, withdrawNotice } from '../ui/notices.tsx';

/** Even naming `localStorage` throws where it is blocked, so that happens inside each call. */
export const safeStore: SafeStore = new SafeStore({
  keys: () => Object.keys(localStorage),
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
});

/** All that the browser keeps. */
export const storage: VersionedStorage = new VersionedStorage(safeStore, warnOfLoss, () =>
  withdrawNotice(STORAGE_FULL),
);

const slots: Slot<unknown>[] = [];
const followers: (() => void)[] = [];

/** Those in the code that has been loaded so far. */
export const keptSlots = (): readonly Slot<unknown>[] => slots;
export const listSlot = (slot: Slot<unknown>): void => void slots.push(slot);

let lastOpened = '';
export const noteOpenedSeries = (key: string): void => void (lastOpened = key);

/** The series that a game's screen is on. Pool has three. */
export const openSeriesKey = (gameId: string): string =>
  lastOpened.startsWith(`${gameId}.`) ? lastOpened : `${gameId}.series`;

const changes = signal(0);

/** Counts the times that another tab or an import may have changed the store. */
export const storeChanges: ReadonlySignal<number> = changes;

/** Brings every kept signal into line with the store. */
export function catchUpWithStore(): void {
  for (const catchUp of followers) catchUp();
  changes.value = changes.peek() + 1;
}

// Taking in what another tab has saved lets this tab's next save add to it. A tab that was asleep has missed that.
addEventListener('storage', catchUpWithStore);
addEventListener('pageshow', catchUpWithStore);
document.addEventListener('visibilitychange', () => {
  storage.saveAgain();
  catchUpWithStore();
});

type Kept<T> = Omit<Slot<T>, 'parse'> & { readonly schema: z.ZodMiniType<T>; readonly fallback: NoInfer<T> };

/** A signal that outlives the page. */
export function keptSignal<T>({ schema, fallback, ...naming }: Kept<T>): Signal<T> {
  const slot: Slot<T> = { ...naming, parse: (data) => parseWith(schema, data) };
  let stored = storage.load(slot) ?? fallback;
  let text = safeStore.read(slot.key);
  const kept = signal(stored);
  kept.subscribe((value) => {
    if (value === stored) return;
    storage.save(slot, (stored = value));
    text = safeStore.read(slot.key);
  });
  function catchUp(): void {
    if (text === safeStore.read(slot.key)) return;
    text = safeStore.read(slot.key);
    // What a tab of a newer version saves is left alone, until this one has something to save.
    if (text === null || storage.peek(slot) !== undefined) kept.value = stored = storage.load(slot) ?? fallback;
  }
  followers.push(catchUp);
  listSlot(slot);
  return kept;
}
