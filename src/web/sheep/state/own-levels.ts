// The levels that this browser keeps: drawn in the editor, dropped on the page, or opened from a link.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as z from 'zod/mini';
import { quote } from '../../../core/text/text.ts';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { notify } from '../../ui/notices.tsx';
import { keptSignal } from '../../storage/storage.ts';

/** In characters. A larger level would crowd the other games out of the browser's storage. */
const LARGEST_KEPT = 300_000;

const kept = keptSignal<readonly NamedLevel[]>({
  key: 'sheep.levels',
  label: 'Sheep levels',
  schema: z.array(z.object({ name: z.string(), text: z.string() })),
  fallback: [],
});
const tooLarge = signal<readonly NamedLevel[]>([]);

export const ownLevels: ReadonlySignal<readonly NamedLevel[]> = computed(() => [...kept.value, ...tooLarge.value]);

export function dropOwnLevel(name: string): void {
  for (const list of [kept, tooLarge]) list.value = list.peek().filter((level) => level.name !== name);
}

export function putOwnLevel(level: NamedLevel): void {
  dropOwnLevel(level.name);
  const list = level.text.length > LARGEST_KEPT ? tooLarge : kept;
  list.value = [...list.peek(), level];
  if (list === tooLarge) notify(`${quote(level.name)} is too large for this browser to keep after the page closes.`);
}
