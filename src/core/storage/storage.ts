// Everything that Coverdisk keeps for a player goes through here, with a version, so migration is written once.
// One rule keeps it safe: a tab overwrites only what it has itself opened or saved. Anything else is first set aside.
import * as z from 'zod/mini';
import { parseJson } from '../text/json.ts';
import { parseWith, wholeNumber } from '../parse.ts';
import { refuse, type Result } from '../result.ts';
import { dropping, settingAside, type StoreChange, type Reason, type SafeStore } from './safe-store.ts';

/** One kind of saved thing. */
export type Slot<T> = {
  readonly key: string;
  /** What a player would call it: "13 Out options". */
  readonly label: string;
  /** Reads data of the newest version. */
  readonly parse: (data: unknown) => Result<T>;
  /** The first entry lifts version 1 to 2, and so on. The slot's version is their count, plus 1. */
  readonly migrations?: readonly ((data: unknown) => unknown)[];
  /** Whether nothing is lost when `one` is kept and `other` is not. Without this, two tabs' data is always both kept. */
  holdsAllOf?(one: T, other: T): boolean;
};

const DAMAGED = refuse('It is damaged.');
const WHERE_ASIDE = 'under “Your saves” on the front page';
const envelope = z.object({ version: wholeNumber('version', 1), data: z.unknown() }, 'It has no version.');

const versionOf = (slot: Slot<unknown>): number => (slot.migrations?.length ?? 0) + 1;

export function openSaved<T>(slot: Slot<T>, text: string): Result<T> {
  const json = parseJson(text);
  const saved = json.ok ? parseWith(envelope, json.value) : DAMAGED;
  if (!saved.ok) return saved;
  const { version, data } = saved.value;
  if (version > versionOf(slot)) return refuse('A newer version saved it: update Coverdisk.');
  const pending = slot.migrations?.slice(version - 1) ?? [];
  try {
    return slot.parse(pending.reduce((old, migrate) => migrate(old), data));
  } catch {
    // Otherwise a fault in a migration or a replay would shut the player out of that game for good.
    return DAMAGED;
  }
}

function holdsAllOf<T>(slot: Slot<T>, one: string | null | undefined, other: string): boolean {
  if (one === other) return true;
  if (!one || !slot.holdsAllOf) return false;
  const [first, second] = [openSaved(slot, one), openSaved(slot, other)];
  return first.ok && second.ok && slot.holdsAllOf(first.value, second.value);
}

/** Never throws, and never stops a game: trouble goes to `warn`, as a sentence for the player. */
export class VersionedStorage {
  readonly #safeStore: SafeStore;
  readonly #warn: (sentence: string) => void;
  /** For each key, the stored text that this tab may overwrite. */
  readonly #seen = new Map<string, string | null>();
  readonly #unsaved = new Map<string, () => void>();

  constructor(safeStore: SafeStore, warn: (sentence: string) => void) {
    this.#safeStore = safeStore;
    this.#warn = warn;
  }

  /** Undefined when nothing usable is saved. */
  load<T>(slot: Slot<T>): T | undefined {
    const { key, label } = slot;
    const text = this.#safeStore.read(key);
    const opened = text === null ? undefined : openSaved(slot, text);
    if (text === null || opened?.ok !== false) {
      if (!this.#safeStore.heldKeys.includes(key)) this.#seen.set(key, text);
      return opened?.ok ? opened.value : undefined;
    }
    const copy = this.#copying(key, text, 'unread');
    const isKept = this.#safeStore.write(copy);
    this.#seen.set(key, isKept ? text : null);
    const fate = isKept ? `a copy is kept ${WHERE_ASIDE}` : 'nothing will replace it';
    if (copy.length > 0) this.#warn(`Your ${label} could not be opened, and ${fate}. ${opened.why}`);
    return undefined;
  }

  /** A look that does not take the data over: a later save still treats it as another tab's. */
  peek<T>(slot: Slot<T>): T | undefined {
    const opened = openSaved(slot, this.#safeStore.read(slot.key) ?? '');
    return opened.ok ? opened.value : undefined;
  }

  /** Whether the store has changed since this tab last loaded or saved the slot. */
  isChangedElsewhere({ key }: Slot<unknown>): boolean {
    return this.#safeStore.stored(key) !== this.#seen.get(key);
  }

  save<T>(slot: Slot<T>, data: T): void {
    const { key, label } = slot;
    if (!this.#seen.has(key)) this.load(slot);
    const [mine, theirs] = [JSON.stringify({ version: versionOf(slot), data }), this.#safeStore.stored(key)];
    const isRival = theirs !== null && ![this.#seen.get(key), mine].some((own) => holdsAllOf(slot, own, theirs));
    if (isRival && holdsAllOf(slot, theirs, mine)) return;

    const aside = isRival ? this.#makingWay(slot, theirs, mine) : [];
    if (this.#safeStore.write([...aside, [key, mine]])) {
      this.#seen.set(key, mine);
      this.#unsaved.delete(key);
      if (isRival) this.#warn(`Another tab had changed your ${label}. Its version is kept ${WHERE_ASIDE}.`);
      return;
    }
    if (this.#unsaved.size === 0) {
      this.#warn(
        `This browser's storage is full or blocked. You can play on, but changes last only until the page closes, unless you export them ${WHERE_ASIDE}.`,
      );
    }
    this.#safeStore.hold([[key, mine]]);
    this.#unsaved.set(key, () => this.#safeStore.heldKeys.includes(key) && this.save(slot, data));
  }

  /** Tries again with what the store would not take, in case there is room now. */
  saveAgain(): void {
    for (const retry of this.#unsaved.values()) retry();
  }

  /** Empties a slot, and keeps what it held as a copy. */
  setAside(key: string, reason: Reason): void {
    const text = this.#safeStore.read(key);
    if (text === null) return;
    const changes: StoreChange[] = [...this.#copying(key, text, reason), [key, null]];
    if (!this.#safeStore.write(changes)) this.#safeStore.hold(changes);
    this.#seen.set(key, null);
  }

  #copying(key: string, text: string, reason: Reason): StoreChange[] {
    return settingAside(this.#safeStore.bundles(), { reason, texts: new Map([[key, text]]) });
  }

  /** Two tabs that take turns would leave a copy a move, so earlier stages of their two games go. */
  #makingWay<T>(slot: Slot<T>, theirs: string, mine: string): StoreChange[] {
    const outgrown = this.#safeStore.bundles().filter(({ reason, texts }) => {
      const copy = reason === 'other-tab' && texts.size === 1 && texts.get(slot.key);
      return copy && copy !== theirs && [theirs, mine].some((later) => holdsAllOf(slot, later, copy));
    });
    const reason = openSaved(slot, theirs).ok ? 'other-tab' : 'unread';
    return [...outgrown.flatMap(dropping), ...this.#copying(slot.key, theirs, reason)];
  }
}
