// A kind of saved thing, and how the text that any release has stored for it is read.
import * as z from 'zod/mini';
import { parseWith, wholeNumber } from '../parse.ts';
import { refuse, type Refusal, type Result } from '../result.ts';
import { parseJson } from '../text/json.ts';
import type { Texts } from './safe-store.ts';

export type Slot<T> = {
  readonly key: string;
  /** What a player would call it: "13 Out options". */
  readonly label: string;
  /** Reads data of the newest version. */
  readonly parse: (data: unknown) => Result<T>;
  /** The first entry lifts version 1 to 2, and so on. The slot's version is their count, plus 1. */
  readonly migrations?: readonly ((data: unknown) => unknown)[];
  readonly former?: FormerKeys;
  /** Whether nothing is lost when `one` is kept and `other` is not. Without this, two tabs' data is always both kept. */
  holdsAllOf?(one: T, other: T): boolean;
  /** Joins what is imported or put back to what is here. Joining the same again must change nothing. */
  merge?(here: T, incoming: T): T;
  /** Whether it has no work in hand, as a game with no moves has not. An import of such data displaces no work. */
  isBlank?(data: T): boolean;
  /** Mends imported data that names something in another slot, which a merge may rename. `read` reads the import. */
  adapt?(incoming: T, read: SavedReader): T;
  /** What tells one copy from another: "Deal 5, 12 moves". */
  describe?(data: T): string;
};

/** Gives undefined for what is missing or damaged. */
export type SavedReader = <T>(key: string, parse: Slot<T>['parse']) => T | undefined;

/** The migration of data that a release kept under other keys, which then go. */
export type FormerKeys = {
  readonly keys: readonly string[];
  /** Gives version 1 of the data, by its key of today. */
  convert(read: SavedReader): Readonly<Record<string, unknown>>;
};

const DAMAGED = refuse('It is damaged.');
const envelope = z.object({ version: wholeNumber('version', 1), data: z.unknown() }, 'It has no version.');

type Versioned<T> = Pick<Slot<T>, 'parse' | 'migrations'>;

const versionOf = (slot: Versioned<unknown>): number => (slot.migrations?.length ?? 0) + 1;

export const textToSave = <T>(slot: Slot<T>, data: T): string => JSON.stringify({ version: versionOf(slot), data });

export function openSaved<T>(slot: Versioned<T>, text: string): Result<T> {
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

type Converted = { readonly texts: Texts; readonly faults: ReadonlyMap<string, Refusal> };

/** What takes the place of the former keys, and why any of them could not be opened. */
export function convertFormer(former: FormerKeys, textOf: (key: string) => string | null | undefined): Converted {
  const faults = new Map<string, Refusal>();
  const items = former.convert((key, parse) => {
    const text = textOf(key);
    const opened = typeof text === 'string' ? openSaved({ parse }, text) : undefined;
    if (opened?.ok === false && former.keys.includes(key)) faults.set(key, opened);
    return opened?.ok ? opened.value : undefined;
  });
  const texts = Object.entries(items).flatMap(([key, data]) =>
    data ? [[key, JSON.stringify({ version: 1, data })] as const] : [],
  );
  return { texts: new Map(texts), faults };
}
