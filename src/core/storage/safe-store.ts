// The texts that a browser keeps, with the copies of those that something has taken the place of.

/** The part of the browser's `localStorage` that is needed. Any call may throw. */
export interface KeyValueStore {
  keys(): readonly string[];
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

export const KEY_PREFIX = 'coverdisk.';

/** Texts by key, without the prefix. */
export type Texts = ReadonlyMap<string, string>;

/** Null removes a key. */
export type StoreChange = readonly [key: string, text: string | null];

const REASONS = ['unread', 'other-tab', 'crashed', 'replaced', 'imported'] as const;
export type Reason = (typeof REASONS)[number];

/** What was set aside at one time. Each text is kept under `KEY.REASON.NUMBER`. */
export type Bundle = { readonly reason: Reason; readonly number: number; readonly texts: Texts };

const COPY_KEY = new RegExp(`^(.+)\\.(${REASONS.join('|')})\\.([1-9]\\d{0,8})$`);

/** Sorts the copies from what is in use. The bundles of one reason come newest first. */
export function sortOut(all: Texts): { readonly inUse: Texts; readonly bundles: readonly Bundle[] } {
  const inUse = new Map<string, string>();
  const bundles: (Bundle & { readonly texts: Map<string, string> })[] = [];
  for (const [name, text] of all) {
    const [, key, reasonName, digits] = COPY_KEY.exec(name) ?? [];
    const [reason, number] = [REASONS.find((each) => each === reasonName), Number(digits)];
    const bundle = bundles.find((each) => each.reason === reason && each.number === number);
    if (!key || !reason) inUse.set(name, text);
    else if (bundle) bundle.texts.set(key, text);
    else bundles.push({ reason, number, texts: new Map([[key, text]]) });
  }
  return { inUse, bundles: bundles.sort((a, b) => a.reason.localeCompare(b.reason) || b.number - a.number) };
}

const keeping = ({ reason, number, texts }: Bundle): StoreChange[] =>
  [...texts].map(([key, text]) => [`${key}.${reason}.${number}`, text]);

export const dropping = (bundle: Bundle): StoreChange[] => keeping(bundle).map(([key]) => [key, null]);

/** The changes that add these bundles to those that are `kept`. One that is kept already is left out. */
export function settingAside(kept: readonly Bundle[], ...added: Omit<Bundle, 'number'>[]): StoreChange[] {
  const all = [...kept];
  return added.flatMap(({ reason, texts }) => {
    const alike = all.filter((each) => each.reason === reason);
    if (alike.some((each) => [...texts].every(([key, text]) => each.texts.get(key) === text))) return [];
    const bundle = { reason, texts, number: Math.max(0, ...alike.map(({ number }) => number)) + 1 };
    all.push(bundle);
    return keeping(bundle);
  });
}

/** A store that never throws. What it would not take can be held in memory, until the page is closed. */
export class SafeStore {
  readonly #store: KeyValueStore;
  readonly #held = new Map<string, string | null>();

  constructor(store: KeyValueStore) {
    this.#store = store;
  }

  get heldKeys(): readonly string[] {
    return [...this.#held.keys()];
  }

  /** As the store has it, which is what other tabs see. */
  stored(key: string): string | null {
    try {
      return this.#store.getItem(KEY_PREFIX + key);
    } catch {
      return null;
    }
  }

  read(key: string): string | null {
    const held = this.#held.get(key);
    return held === undefined ? this.stored(key) : held;
  }

  readAll(): Texts {
    const keys = [...new Set([...this.#storedKeys(), ...this.#held.keys()])].sort();
    const entries = keys.map((key) => [key, this.read(key)] as const);
    return new Map(entries.filter((entry): entry is [string, string] => entry[1] !== null));
  }

  bundles(): readonly Bundle[] {
    return sortOut(this.readAll()).bundles;
  }

  /** Makes all the changes, or none. */
  write(changes: readonly StoreChange[]): boolean {
    // Removals first, since they make room.
    const ordered = [...new Map(changes)].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
    const undoing: StoreChange[] = [];
    for (const [key, text] of ordered) {
      const before = this.stored(key);
      if (!this.#put(key, text)) {
        for (const change of undoing) this.#put(...change);
        return false;
      }
      undoing.unshift([key, before]);
    }
    for (const [key] of changes) this.#held.delete(key);
    return true;
  }

  hold(changes: readonly StoreChange[]): void {
    for (const [key, text] of changes) this.#held.set(key, text);
  }

  #put(key: string, text: string | null): boolean {
    try {
      if (text === null) this.#store.removeItem(KEY_PREFIX + key);
      else this.#store.setItem(KEY_PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  #storedKeys(): string[] {
    try {
      return this.#store.keys().flatMap((key) => (key.startsWith(KEY_PREFIX) ? [key.slice(KEY_PREFIX.length)] : []));
    } catch {
      return [];
    }
  }
}

/** What `texts` would overwrite: in the store, and in memory where the store was full. */
export function replacedBy(safeStore: SafeStore, texts: Texts): Omit<Bundle, 'number'>[] {
  return (['stored', 'read'] as const).map((view) => {
    const old = [...texts].flatMap(([key, text]) => {
      const before = safeStore[view](key);
      return before === null || before === text ? [] : [[key, before] as const];
    });
    return { reason: 'replaced', texts: new Map(old) };
  });
}
