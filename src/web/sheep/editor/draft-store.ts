// The level in the editor. It outlives the page, so that no drawing is lost.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as z from 'zod/mini';
import { wholeNumber } from '../../../core/parse.ts';
import { unwrap, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text/text.ts';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { MOST_BUBBLES, parseLevel, type Level } from '../../../games/sheep/level.ts';
import { notify } from '../../ui/notices.tsx';
import { keptSignal } from '../../storage/storage.ts';
import { adoptLevel } from '../state/levels.ts';
import { nameAfterImport, ownLevels } from '../state/own-levels.ts';
import { levelTextOf, plainLevel } from './draft.ts';

/** Beyond this a square is too small on the screen to paint. */
export const LONGEST_DRAWN_SIDE = 128;
const MOST_UNDOS = 200;
const NEW_NAME = 'My level';

const shape = z
  .object({
    name: z.string(),
    /** The level of this browser's that saving replaces. */
    savedAs: z.nullable(z.string()),
    isChanged: z.boolean(),
    width: wholeNumber('width', 1, LONGEST_DRAWN_SIDE),
    height: wholeNumber('height', 1, LONGEST_DRAWN_SIDE),
    bubbles: wholeNumber('bubbles', 1, MOST_BUBBLES),
    /** A digit a square. A draft may have no grid yet, so it cannot be kept as a level's text. */
    squares: z.string().check(z.regex(/^[012]+$/)),
  })
  .check(z.refine(({ width, height, squares }) => squares.length === width * height));

type Draft = z.infer<typeof shape>;

const fieldsOf = ({ cells, ...numbers }: Level): Pick<Draft, 'width' | 'height' | 'bubbles' | 'squares'> => ({
  ...numbers,
  squares: cells.join(''),
});

const BLANK: Draft = { name: NEW_NAME, savedAs: null, isChanged: false, ...fieldsOf(plainLevel(24, 16, 8)) };

const kept = keptSignal({
  key: 'sheep.draft',
  label: "level in Sheep's editor",
  schema: shape,
  fallback: BLANK,
  isBlank: ({ isChanged }) => !isChanged,
  holdsAllOf: (_, { isChanged }) => !isChanged,
  describe: ({ name }) => name,
  // Otherwise Save would overwrite a different level that has the same name here.
  adapt(incoming, read) {
    const savedAs = nameAfterImport(incoming.savedAs, read);
    return savedAs === incoming.savedAs ? incoming : { ...incoming, savedAs };
  },
});
const history = signal<readonly Draft[]>([]);

export const draft: ReadonlySignal<Draft> = kept;
export const canUndo: ReadonlySignal<boolean> = computed(() => history.value.length > 0);

export const draftLevel: ReadonlySignal<Level> = computed(() => {
  const { width, height, bubbles, squares } = kept.value;
  return { width, height, bubbles, cells: Uint8Array.from(squares, Number) };
});

export const namedDraft = (): NamedLevel => ({
  name: kept.value.name.trim() || NEW_NAME,
  text: levelTextOf(draftLevel.value),
});

function become(next: Draft): void {
  history.value = [...history.peek(), kept.peek()].slice(-MOST_UNDOS);
  kept.value = next;
}

export function changeLevel(level: Level): void {
  const next = { ...kept.peek(), ...fieldsOf(level) };
  if (JSON.stringify(next) !== JSON.stringify(kept.peek())) become({ ...next, isChanged: true });
}

export function rename(name: string): void {
  kept.value = { ...kept.peek(), name, isChanged: true };
}

export function undo(): void {
  kept.value = { ...history.peek().at(-1)!, isChanged: true };
  history.value = history.peek().slice(0, -1);
}

/** With no level, it starts from a plain field. */
export function startFrom(source: NamedLevel | undefined): void {
  if (!source) return become(BLANK);
  const level = unwrap(parseLevel(source.text));
  if (Math.max(level.width, level.height) > LONGEST_DRAWN_SIDE) {
    return notify(`${quote(source.name)} is over ${LONGEST_DRAWN_SIDE} squares a side. Change it in a text editor.`);
  }
  const isOwn = ownLevels.peek().some(({ name }) => name === source.name);
  const naming = isOwn ? { name: source.name, savedAs: source.name } : { name: `My ${source.name}`, savedAs: null };
  become({ ...naming, isChanged: false, ...fieldsOf(level) });
}

/** Unsaved work comes first. */
export function openEditorOn(level: NamedLevel): void {
  if (kept.peek().isChanged) return;
  startFrom(level);
  history.value = [];
}

export function saveDraft(): Result<string> {
  const saved = adoptLevel(namedDraft(), ownLevels.peek().find(({ name }) => name === kept.peek().savedAs)?.name);
  if (saved.ok) kept.value = { ...kept.peek(), name: saved.value, savedAs: saved.value, isChanged: false };
  return saved;
}
