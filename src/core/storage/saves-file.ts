// All that a browser keeps, as one file, and the ways of putting such data in place with nothing lost.
import * as z from 'zod/mini';
import { parseJson } from '../text/json.ts';
import { parseWith, wholeNumber } from '../parse.ts';
import { DONE, explain, ok, refuse, type Result } from '../result.ts';
import {
  dropping,
  replacedBy,
  settingAside,
  sortOut,
  type Bundle,
  type StoreChange,
  type SafeStore,
  type Texts,
} from './safe-store.ts';
import { convertFormer, openSaved, type Slot } from './slot.ts';

const KIND = 'coverdisk-saves';
const FORMAT = 1;
const MOST_ITEMS = 2000;
const NOT_SAVES = 'This is not a file of Coverdisk saves. Choose one that Export made.';
const NO_ROOM = refuse("This browser's storage is full or blocked.");

const head = z.object({ kind: z.literal(KIND, NOT_SAVES), format: wholeNumber('format', 1) }, NOT_SAVES);
const body = z.object({ items: z.record(z.string(), z.unknown(), 'Its "items" are missing.') });

/** What is stored as a JSON object can be read as one in the file. Anything else travels as a string, unchanged. */
function itemOf(text: string): unknown {
  const json = parseJson(text);
  return json.ok && text.startsWith('{') && JSON.stringify(json.value) === text ? json.value : text;
}

export function writeSavesFile(texts: Texts, exported: string): string {
  const items = Object.fromEntries([...texts].map(([key, text]) => [key, itemOf(text)]));
  return `${JSON.stringify({ kind: KIND, format: FORMAT, exported, items })}\n`;
}

export function readSavesFile(text: string): Result<Texts> {
  const json = parseJson(text);
  if (!json.ok) return text.includes(KIND) ? json : refuse(NOT_SAVES);
  const file = parseWith(head, json.value);
  if (!file.ok) return file;
  if (file.value.format > FORMAT) return refuse('A newer version exported this file: update Coverdisk.');
  const saves = parseWith(body, json.value);
  if (!saves.ok) return saves;
  const items = Object.entries(saves.value.items);
  if (items.length === 0) return refuse('There is nothing in this file.');
  if (items.length > MOST_ITEMS) return refuse('A file of saves may hold at most 2,000 items.');
  return ok(new Map(items.map(([key, item]) => [key, typeof item === 'string' ? item : JSON.stringify(item)])));
}

type Checked = {
  /** Under the keys of today. */
  readonly sound: Texts;
  /** Why each of the others cannot be opened. */
  readonly faults: ReadonlyMap<string, string>;
};

/**
 * Former keys are converted among themselves, so that nothing of this browser's is mixed into them.
 * A text whose slot is not known here passes: it is checked when it is first used.
 */
function check(texts: Texts, slots: readonly Slot<unknown>[]): Checked {
  const sound = new Map(texts);
  const faults = new Map<string, string>();
  for (const slot of slots) {
    const { key, label, former } = slot;
    const opened = texts.has(key) ? openSaved(slot, texts.get(key)!) : DONE;
    if (!opened.ok) faults.set(key, explain(opened, `The ${label}`));
    if (!former?.keys.some((each) => sound.has(each))) continue;
    const converted = convertFormer(former, (each) => texts.get(each));
    for (const [each, fault] of converted.faults) faults.set(each, explain(fault, `The ${label}`));
    for (const each of former.keys) sound.delete(each);
    for (const [each, text] of converted.texts) sound.set(each, text);
  }
  return { sound: only(sound, (key) => !faults.has(key)), faults };
}

const only = (texts: Texts, isWanted: (key: string) => boolean): Texts =>
  new Map([...texts].filter(([key]) => isWanted(key)));

type Imported = {
  readonly taken: number;
  readonly hasReplaced: boolean;
  /** A sentence for each item that was set aside instead, because it cannot be opened. */
  readonly faults: readonly string[];
};

/** Does all of it or none. What the file does not name stays as it is. */
export function importSaves(safeStore: SafeStore, file: Texts, slots: readonly Slot<unknown>[]): Result<Imported> {
  const { inUse, bundles } = sortOut(file);
  const { sound, faults } = check(inUse, slots);
  const replaced = replacedBy(safeStore, sound);
  const unread = { reason: 'unread', texts: only(inUse, (key) => faults.has(key)) } as const;
  if (!safeStore.write([...settingAside(safeStore.bundles(), ...bundles.toReversed(), unread, ...replaced), ...sound]))
    return NO_ROOM;
  const hasReplaced = replaced.some(({ texts }) => texts.size > 0);
  return ok({ taken: sound.size, hasReplaced, faults: [...faults.values()] });
}

/** The bundle changes places with what is in use. */
export function putBack(safeStore: SafeStore, bundle: Bundle, slots: readonly Slot<unknown>[]): Result<void> {
  const { sound, faults } = check(bundle.texts, slots);
  const [fault] = faults.values();
  if (fault) return refuse(fault);
  const aside = settingAside(safeStore.bundles(), ...replacedBy(safeStore, sound));
  return safeStore.write([...dropping(bundle), ...aside, ...sound]) ? DONE : NO_ROOM;
}

export function discard(safeStore: SafeStore, bundle: Bundle): void {
  // Damaged data stays in its slot until something replaces it, and would be copied again on the next visit.
  const originals = [...bundle.texts].filter(
    ([key, text]) => bundle.reason === 'unread' && safeStore.read(key) === text,
  );
  const changes = [...dropping(bundle), ...originals.map(([key]): StoreChange => [key, null])];
  if (!safeStore.write(changes)) safeStore.hold(changes);
}
