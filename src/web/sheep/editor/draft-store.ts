// The level in the editor. It outlives the page, so that no drawing is lost.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as z from 'zod/mini';
import { wholeNumber } from '../../../core/parse.ts';
import { unwrap } from '../../../core/result.ts';
import { quote } from '../../../core/text/text.ts';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { GRID, MOST_BUBBLES, parseLevel, type Level } from '../../../games/sheep/level.ts';
import { notify } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { keptSignal } from '../../storage/storage.ts';
import { adoptLevel, levelNameFrom } from '../state/levels.ts';
import { nameAfterImport, ownLevels } from '../state/own-levels.ts';
import { levelTextOf, plainLevel } from './draft.ts';

/** Beyond this a square is too small on the screen to paint. */
export const LONGEST_DRAWN_SIDE = 128;
const MOST_UNDOS = 200;
const NEW_NAME = 'My level';

const shape = z
  .object({
    name: z.string(),
    /** The level of this browser's that it was opened from, or last saved as. */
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
  // A different level may have the same name here.
  adapt(incoming, read) {
    const savedAs = nameAfterImport(incoming.savedAs, read);
    return savedAs === incoming.savedAs ? incoming : { ...incoming, savedAs };
  },
});
/** For each step, the fields that it changed, as they were. */
const history = signal<readonly Partial<Draft>[]>([]);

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

export const isPlayable: ReadonlySignal<boolean> = computed(() => draftLevel.value.cells.includes(GRID));

/** The level as the editor last opened or saved it. Only this one may be replaced with no question. */
let original: NamedLevel | undefined = kept.peek().isChanged ? undefined : namedDraft();

function become(next: Draft, before: Partial<Draft>): void {
  history.value = [...history.peek(), before].slice(-MOST_UNDOS);
  kept.value = next;
}

export function changeLevel(level: Level): void {
  const next = { ...kept.peek(), ...fieldsOf(level) };
  if (JSON.stringify(next) !== JSON.stringify(kept.peek()))
    become({ ...next, isChanged: true }, fieldsOf(draftLevel.peek()));
}

export function rename(name: string): void {
  kept.value = { ...kept.peek(), name, isChanged: true };
}

export function undo(): void {
  kept.value = { ...kept.peek(), ...history.peek().at(-1), isChanged: true };
  history.value = history.peek().slice(0, -1);
}

/** With no level, it starts from a plain field. */
function startFrom(source: NamedLevel | undefined): void {
  if (!source) return become(BLANK, kept.peek());
  const level = unwrap(parseLevel(source.text));
  if (Math.max(level.width, level.height) > LONGEST_DRAWN_SIDE) {
    return notify(`${quote(source.name)} is over ${LONGEST_DRAWN_SIDE} squares a side. Change it in a text editor.`);
  }
  const isOwn = ownLevels.peek().some(({ name }) => name === source.name);
  const naming = isOwn ? { name: source.name, savedAs: source.name } : { name: `My ${source.name}`, savedAs: null };
  original = source;
  become({ ...naming, isChanged: false, ...fieldsOf(level) }, kept.peek());
}

export async function startAgainFrom(source: NamedLevel | undefined): Promise<void> {
  const text = `Your changes to ${quote(namedDraft().name)} are not saved.`;
  const question = { title: 'Start again?', text, yes: 'Start again', no: 'Keep drawing' };
  if (!kept.peek().isChanged || (await ask(question))) startFrom(source);
}

/** Unsaved work comes first. */
export function openEditorOn(level: NamedLevel): void {
  if (kept.peek().isChanged) return;
  startFrom(level);
  history.value = [];
}

/** False if the player would sooner keep the level that has this name. */
export async function saveDraft(): Promise<boolean> {
  const [name, { text }] = [levelNameFrom(namedDraft().name), namedDraft()];
  const there = ownLevels.peek().find((level) => level.name === name);
  const isOriginal = original?.name === name && original.text === there?.text;
  if (there && there.text !== text && !isOriginal) {
    const warning = `You already have a level called ${quote(name)}. To keep both, give this one another name.`;
    if (!(await ask({ title: 'Replace level?', text: warning, yes: 'Replace', no: 'Cancel' }))) return false;
  }
  const savedAs = unwrap(adoptLevel({ name, text }, there?.name));
  original = { name: savedAs, text };
  kept.value = { ...kept.peek(), name: savedAs, savedAs, isChanged: false };
  return true;
}
