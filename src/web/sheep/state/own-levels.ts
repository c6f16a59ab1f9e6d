// The levels that this browser keeps: drawn in the editor, dropped on the page, or opened from a link.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as z from 'zod/mini';
import { parseWith } from '../../../core/parse.ts';
import type { SavedReader } from '../../../core/storage/slot.ts';
import { listOf, quote } from '../../../core/text/text.ts';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { warnOfLoss, withdrawNotice } from '../../ui/notices.tsx';
import { protectSaves } from '../../storage/persistence.ts';
import { keptSignal } from '../../storage/storage.ts';

/** In characters. A larger level would crowd the other games out of the browser's storage. */
const LARGEST_KEPT = 300_000;

const KEY = 'sheep.levels';
const schema = z.array(z.object({ name: z.string(), text: z.string() }));

/** A level that is here under any name is not added again. Another whose name is taken gets a number after it. */
function merge(here: readonly NamedLevel[], incoming: readonly NamedLevel[]): NamedLevel[] {
  const added = incoming.filter(({ text }) => !here.some((level) => level.text === text));
  const taken = new Set([...here, ...added].map(({ name }) => name));
  const renamed = added.map((level) => {
    if (!here.some(({ name }) => name === level.name)) return level;
    let copy = 2;
    while (taken.has(`${level.name} ${copy}`)) copy++;
    taken.add(`${level.name} ${copy}`);
    return { ...level, name: `${level.name} ${copy}` };
  });
  return [...here, ...renamed];
}

const kept = keptSignal<readonly NamedLevel[]>({
  key: KEY,
  label: 'Sheep levels',
  schema,
  fallback: [],
  merge,
  describe: (levels) =>
    listOf(
      levels.map(({ name }) => name),
      'and',
    ),
});
const tooLarge = signal<readonly NamedLevel[]>([]);

export const ownLevels: ReadonlySignal<readonly NamedLevel[]> = computed(() => [...kept.value, ...tooLarge.value]);

const unkept = (name: string): string => `${quote(name)} is too large for this browser to keep after the page closes.`;

export function dropOwnLevel(name: string): void {
  withdrawNotice(unkept(name));
  for (const list of [kept, tooLarge]) list.value = list.peek().filter((level) => level.name !== name);
}

export function putOwnLevel(level: NamedLevel): void {
  dropOwnLevel(level.name);
  const list = level.text.length > LARGEST_KEPT ? tooLarge : kept;
  list.value = [...list.peek(), level];
  if (list === tooLarge) warnOfLoss(unkept(level.name));
  else protectSaves();
}

/** What a level of the import that `read` reads will be called here. */
export function nameAfterImport(name: string | null, read: SavedReader): string | null {
  const incoming = read(KEY, (data) => parseWith(schema, data)) ?? [];
  const text = incoming.find((level) => level.name === name)?.text;
  const alike = merge(kept.peek(), incoming).filter((level) => level.text === text);
  return (alike.find((level) => level.name === name) ?? alike[0])?.name ?? null;
}
