// Puts imported data, or a copy that was set aside, in place with nothing lost.
import { DONE, explain, ok, refuse, type Result } from '../result.ts';
import {
  dropping,
  replacedBy,
  settingAside,
  sortOut,
  type Bundle,
  type SafeStore,
  type StoreChange,
  type Texts,
} from './safe-store.ts';
import { convertFormer, openSaved, textToSave, type SavedReader, type Slot } from './slot.ts';

const NO_ROOM = refuse("This browser's storage is full or blocked.");

type Slots = readonly Slot<unknown>[];

const only = (texts: Texts, isWanted: (key: string, text: string) => boolean): Texts =>
  new Map([...texts].filter(([key, text]) => isWanted(key, text)));

type Checked = {
  /** Under the keys of today. */
  readonly sound: Texts;
  /** Why each of the others cannot be opened. */
  readonly faults: ReadonlyMap<string, string>;
};

/**
 * Former keys are converted from `source`, the whole that they came in, so that nothing of this browser's is mixed in.
 * A text whose slot is not known here passes: it is checked when it is first used.
 */
function check(texts: Texts, slots: Slots, source = texts): Checked {
  const sound = new Map(texts);
  const faults = new Map<string, string>();
  const read: SavedReader = (key, parse) => {
    const opened = openSaved({ ...slots.find((slot) => slot.key === key), parse }, texts.get(key) ?? '');
    return opened.ok ? opened.value : undefined;
  };
  for (const slot of slots) {
    const { key, label, former } = slot;
    const opened = texts.has(key) ? openSaved(slot, texts.get(key)!) : undefined;
    if (opened?.ok === false) faults.set(key, explain(opened, `The ${label}`));
    if (opened?.ok && slot.adapt) {
      const adapted = slot.adapt(opened.value, read);
      if (adapted !== opened.value) sound.set(key, textToSave(slot, adapted));
    }
    if (!former?.keys.some((each) => sound.has(each))) continue;
    const converted = convertFormer(former, (each) => source.get(each));
    for (const [each, fault] of converted.faults) faults.set(each, explain(fault, `The ${label}`));
    for (const each of former.keys) sound.delete(each);
    for (const [each, text] of converted.texts) sound.set(each, text);
  }
  return { sound: only(sound, (key) => !faults.has(key)), faults };
}

/** The text to use, and which of the two must be set aside since that text lacks some of it. */
type Settled = { readonly text: string; readonly loser?: 'here' | 'incoming' };

/** With `isChosen`, the player has asked for this very item, so it does not give way. */
function settle(slot: Slot<unknown> | undefined, here: string | null, incoming: string, isChosen: boolean): Settled {
  if (here === null || here === incoming) return { text: incoming };
  const [mine, theirs] = [here, incoming].map((text) => slot && openSaved(slot, text));
  if (!slot || !mine?.ok || !theirs?.ok) return { text: incoming, loser: 'here' };
  const isHere = (text: string): boolean => text === textToSave(slot, mine.value);
  if (isHere(textToSave(slot, theirs.value))) return { text: here };
  if (slot.merge) {
    const text = textToSave(slot, slot.merge(mine.value, theirs.value));
    return { text: isHere(text) ? here : text };
  }
  const givesWay = !isChosen && slot.isBlank?.(theirs.value) && !slot.isBlank(mine.value);
  if (!givesWay && slot.holdsAllOf?.(theirs.value, mine.value)) return { text: incoming };
  if (!isChosen && slot.holdsAllOf?.(mine.value, theirs.value)) return { text: here };
  return givesWay ? { text: here, loser: 'incoming' } : { text: incoming, loser: 'here' };
}

type Plan = { readonly changed: Texts; readonly aside: readonly Omit<Bundle, 'number'>[] };

function plan(safeStore: SafeStore, incoming: Texts, settled: (key: string, text: string) => Settled): Plan {
  const all = new Map([...incoming].map(([key, text]) => [key, settled(key, text)]));
  const texts = new Map([...all].map(([key, { text }]) => [key, text]));
  const changed = only(texts, (key, text) => text !== safeStore.read(key));
  const isLost = (key: string, text: string): boolean => all.get(key)!.loser === 'here' || text !== safeStore.read(key);
  const replaced = replacedBy(safeStore, changed).map((old) => ({ ...old, texts: only(old.texts, isLost) }));
  const unused = { reason: 'imported', texts: only(incoming, (key) => all.get(key)!.loser === 'incoming') } as const;
  return { changed, aside: [...replaced, unused].filter((each) => each.texts.size > 0) };
}

export type Imported = {
  /** How many items are new or different now, the file's own copies included. */
  readonly taken: number;
  /** Whether something that could not be merged has been added to what is set aside. */
  readonly hasSetAside: boolean;
  /** A sentence for each item that was set aside instead, because it cannot be opened. */
  readonly faults: readonly string[];
};

/** Does all of it or none. What the file does not name stays as it is, and so does what is here under `staying`. */
export function importSaves(
  safeStore: SafeStore,
  file: Texts,
  slots: Slots,
  staying: readonly string[] = [],
): Result<Imported> {
  const { inUse, bundles } = sortOut(file);
  const { sound, faults } = check(inUse, slots);
  const { changed, aside } = plan(safeStore, sound, (key, text) => {
    const [here, slot] = [safeStore.read(key), slots.find((each) => each.key === key)];
    const stays = staying.includes(key) && here !== null && here !== text;
    return stays ? { text: here, loser: 'incoming' } : settle(slot, here, text, false);
  });
  const unread = { reason: 'unread', texts: only(inUse, (key) => faults.has(key)) } as const;
  const copies = settingAside(safeStore.bundles(), ...bundles.toReversed(), unread, ...aside);
  const hasSetAside = settingAside(safeStore.bundles(), ...aside).length > 0;
  const taken = changed.size + settingAside(safeStore.bundles(), ...bundles).length;
  if (!safeStore.write([...copies, ...changed])) return NO_ROOM;
  return ok({ taken, hasSetAside, faults: [...faults.values()] });
}

/** One thing that was set aside. It has several texts only where a release kept it under several keys. */
export type AsideItem = Bundle & { readonly key: string; readonly slot: Slot<unknown> | undefined };

export function asideItems(safeStore: SafeStore, slots: Slots): AsideItem[] {
  const slotOf = (key: string): Slot<unknown> | undefined =>
    slots.find((slot) => slot.key === key || slot.former?.keys.includes(key));
  const itemKey = (key: string): string => slotOf(key)?.former?.keys.find((_, __, keys) => keys.includes(key)) ?? key;
  return safeStore.bundles().flatMap((bundle) =>
    [...new Set([...bundle.texts.keys()].map(itemKey))].map((key) => ({
      ...bundle,
      key,
      slot: slotOf(key),
      texts: only(bundle.texts, (each) => itemKey(each) === key),
    })),
  );
}

/** The item is merged into what is in use, or else changes places with it. */
export function putBack(safeStore: SafeStore, item: Bundle, slots: Slots): Result<void> {
  const bundle = safeStore.bundles().find(({ reason, number }) => reason === item.reason && number === item.number);
  if ([...item.texts].some(([key, text]) => bundle?.texts.get(key) !== text)) return refuse('That copy has gone.');
  const { sound, faults } = check(item.texts, slots, bundle?.texts);
  const [fault] = faults.values();
  if (fault) return refuse(fault);
  const { changed, aside } = plan(safeStore, sound, (key, text) => {
    const slot = slots.find((each) => each.key === key);
    return settle(slot, safeStore.read(key), text, true);
  });
  const changes = [...dropping(item), ...settingAside(safeStore.bundles(), ...aside), ...changed];
  return safeStore.write(changes) ? DONE : NO_ROOM;
}

export function discard(safeStore: SafeStore, item: Bundle): void {
  // Damaged data stays in its slot until something replaces it, and would be copied again on the next visit.
  const originals = [...item.texts].filter(([key, text]) => item.reason === 'unread' && safeStore.read(key) === text);
  const changes = [...dropping(item), ...originals.map(([key]): StoreChange => [key, null])];
  if (!safeStore.write(changes)) safeStore.hold(changes);
}
