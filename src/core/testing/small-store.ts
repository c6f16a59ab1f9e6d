import { ok, refuse } from '../result.ts';
import { KEY_PREFIX, SafeStore, type KeyValueStore } from '../storage/safe-store.ts';
import type { Slot } from '../storage/slot.ts';
import { VersionedStorage } from '../storage/storage.ts';

export const NAME: Slot<string> = {
  key: 'name',
  label: 'name',
  parse: (data) => (typeof data === 'string' ? ok(data) : refuse('It is no text.')),
};

export const stored = (data: unknown) => JSON.stringify({ version: 1, data });

/** A browser's storage, which takes `space` characters. Any number of tabs may open it. */
export class SmallStore implements KeyValueStore {
  readonly items = new Map<string, string>();
  space = Infinity;

  get used() {
    return [...this.items.values()].join('').length;
  }

  /** By key, without the prefix. */
  get texts() {
    return Object.fromEntries([...this.items].map(([key, text]) => [key.replace(KEY_PREFIX, ''), text]));
  }

  keys = () => [...this.items.keys()];
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);

  setItem = (key: string, text: string) => {
    const growth = text.length - (this.items.get(key)?.length ?? 0);
    if (growth > 0 && this.used + growth > this.space) throw new Error('The quota has been exceeded.');
    this.items.set(key, text);
  };

  openTab() {
    const [safeStore, warnings] = [new SafeStore(this), [] as string[]];
    return { safeStore, warnings, storage: new VersionedStorage(safeStore, (sentence) => warnings.push(sentence)) };
  }
}
