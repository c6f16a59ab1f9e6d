// Everything that Coverdisk keeps for a player goes through here, with a version, so migration is written once.
// One rule keeps it safe: a tab overwrites only what it has itself opened or saved. Anything else is first set aside.
import type * as z from 'zod/mini';
import { parseWith } from '../parse.ts';
import { dropping, replacedBy, settingAside, type StoreChange, type Reason, type SafeStore } from './safe-store.ts';
import { convertFormer, openSaved, textToSave, type Slot } from './slot.ts';

const WHERE_ASIDE = 'under “Your saves” on the front page';
export const STORAGE_FULL = `This browser's storage is full or blocked. You can play on, but changes last only until the page closes, unless you export them ${WHERE_ASIDE}.`;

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
  readonly #onAllSaved: () => void;
  /** For each key, the stored text that this tab may overwrite. */
  readonly #seen = new Map<string, string | null>();
  readonly #unsaved = new Map<string, () => void>();

  /** `onAllSaved` is called when the store has taken the last of what it had refused. */
  constructor(safeStore: SafeStore, warn: (sentence: string) => void, onAllSaved = (): void => undefined) {
    this.#onAllSaved = onAllSaved;
    this.#safeStore = safeStore;
    this.#warn = warn;
  }

  /** Undefined when nothing usable is saved. */
  load<T>(slot: Slot<T>): T | undefined {
    const { key, label } = slot;
    this.convert(slot);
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
    this.convert(slot);
    const opened = openSaved(slot, this.#safeStore.read(slot.key) ?? '');
    return opened.ok ? opened.value : undefined;
  }

  /**
   * As `peek`, for a screen that wants a part of a game's data without that game's code. It changes nothing at all, and
   * reads only data that has never needed a migration.
   */
  glance<T>(key: string, part: z.ZodMiniType<T>): T | undefined {
    const opened = openSaved({ parse: (data) => parseWith(part, data) }, this.#safeStore.read(key) ?? '');
    return opened.ok ? opened.value : undefined;
  }

  /** Whether the store has changed since this tab last loaded or saved the slot. */
  isChangedElsewhere({ key }: Slot<unknown>): boolean {
    return this.#safeStore.stored(key) !== this.#seen.get(key);
  }

  save<T>(slot: Slot<T>, data: T): void {
    const { key, label } = slot;
    if (!this.#seen.has(key)) this.load(slot);
    const [mine, theirs] = [textToSave(slot, data), this.#safeStore.stored(key)];
    const isRival = theirs !== null && ![this.#seen.get(key), mine].some((own) => holdsAllOf(slot, own, theirs));
    if (isRival && holdsAllOf(slot, theirs, mine)) return;

    const aside = isRival ? this.#makingWay(slot, theirs, mine) : [];
    if (this.#safeStore.write([...aside, [key, mine]])) {
      this.#seen.set(key, mine);
      if (this.#unsaved.delete(key) && this.#safeStore.heldKeys.length === 0) this.#onAllSaved();
      if (isRival) this.#warn(`Another tab had changed your ${label}. Its version is kept ${WHERE_ASIDE}.`);
      return;
    }
    if (this.#unsaved.size === 0) this.#warn(STORAGE_FULL);
    this.#safeStore.hold([[key, mine]]);
    this.#unsaved.set(key, () => this.#safeStore.heldKeys.includes(key) && this.save(slot, data));
  }

  /** Moves what a release kept under the slot's former keys. It is the later data, if a tab of that release has run. */
  convert({ former, label }: Slot<unknown>): void {
    const store = this.#safeStore;
    if (!former?.keys.some((key) => store.read(key) !== null)) return;
    const { texts, faults } = convertFormer(former, (key) => store.read(key));
    const unread = new Map([...faults.keys()].map((key) => [key, store.read(key)!]));
    const aside = settingAside(store.bundles(), { reason: 'unread', texts: unread }, ...replacedBy(store, texts));
    const changes = [...aside, ...former.keys.map((key): StoreChange => [key, null]), ...texts];
    if (!store.write(changes)) store.hold(changes);
    for (const { why } of faults.values())
      this.#warn(`Your ${label} could not be opened, and a copy is kept ${WHERE_ASIDE}. ${why}`);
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
