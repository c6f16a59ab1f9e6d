// The levels on offer: the built-in ones, which need no server, those in the server's folder, and this browser's own.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { parseWith } from '../../../core/parse.ts';
import { explain, ok, refuse, type Result } from '../../../core/result.ts';
import { printable, quote } from '../../../core/text/text.ts';
import { BUILT_IN_LEVELS, type NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { parseLevel } from '../../../games/sheep/level.ts';
import { levelFolderAnswer, levelsAnswer, type LevelFolder } from '../../../protocol/levels.ts';
import { notifyIfRefused } from '../../ui/notices.tsx';
import { fetchFromServer } from '../../app/server.ts';
import { changeOptions, options } from './options.ts';
import { ownLevels, putOwnLevel } from './own-levels.ts';

export const LONGEST_LEVEL_NAME = 40;

export type Offer = { readonly name: string; readonly source: 'built-in' | 'server' | 'browser' };

const folder = signal<LevelFolder>({ folder: null, faults: [] });
const serverNames = signal<readonly string[]>([]);
const chosen = signal<NamedLevel>(BUILT_IN_LEVELS[0]);
let latestChoice = 0;

export const levelFolder: ReadonlySignal<LevelFolder> = folder;
export const chosenLevel: ReadonlySignal<NamedLevel> = chosen;

/** Of two with one name, the later hides the earlier. */
export const levelsOnOffer: ReadonlySignal<readonly Offer[]> = computed(() => {
  const all: Offer[] = [
    ...BUILT_IN_LEVELS.map(({ name }) => ({ name, source: 'built-in' as const })),
    ...serverNames.value.map((name) => ({ name, source: 'server' as const })),
    ...ownLevels.value.map(({ name }) => ({ name, source: 'browser' as const })),
  ];
  return [...new Map(all.map((offer) => [offer.name, offer])).values()];
});

function textOf({ name, source }: Offer): Promise<string | undefined> | string | undefined {
  if (source === 'server') return fetchFromServer(`levels/${encodeURIComponent(name)}`, 'text/plain');
  return (source === 'browser' ? ownLevels.peek() : BUILT_IN_LEVELS).find((level) => level.name === name)?.text;
}

async function readOffer(offer: Offer): Promise<Result<NamedLevel>> {
  const [{ name }, text] = [offer, await textOf(offer)];
  if (text === undefined) return refuse(`The level ${quote(name)} could not be fetched from the server.`);
  const level = parseLevel(text);
  return level.ok ? ok({ name, text }) : refuse(explain(level, name));
}

export async function fetchLevel(name: string): Promise<NamedLevel | undefined> {
  const offer = levelsOnOffer.peek().find((each) => each.name === name);
  const level = offer && (await notifyIfRefused(readOffer(offer), `level ${name}`));
  return level?.ok ? level.value : undefined;
}

/** A level that has gone gives way to the first built-in one. One that is only out of reach for a moment stays. */
export async function chooseLevel(name: string): Promise<void> {
  const choice = ++latestChoice;
  changeOptions({ levelName: name });
  const isInHand = chosen.peek().name === name && levelsOnOffer.peek().some((offer) => offer.name === name);
  const level = (await fetchLevel(name)) ?? (isInHand ? chosen.peek() : BUILT_IN_LEVELS[0]);
  if (choice !== latestChoice) return;
  changeOptions({ levelName: level.name });
  chosen.value = level;
}

/** Looks at the server's folder again, and at the chosen level, which its author may have just saved. */
export async function refreshLevels(): Promise<void> {
  const [list, place] = await Promise.all(['levels', 'level-folder'].map((path) => fetchFromServer(path)));
  const [entries, answer] = [parseWith(levelsAnswer, list), parseWith(levelFolderAnswer, place)];
  // No answer is not an empty folder: leaving the page also cuts a request short.
  if (entries.ok) serverNames.value = entries.value.filter(({ builtIn }) => !builtIn).map(({ name }) => name);
  if (answer.ok) folder.value = answer.value;
  await chooseLevel(options.peek().levelName);
}

export const levelNameFrom = (wanted: string): string =>
  printable(wanted).trim().slice(0, LONGEST_LEVEL_NAME) || 'Untitled';

/**
 * Keeps a level in this browser, chooses it, and returns its name. It takes a number after its name sooner than hide
 * another level, but for the one that it `replaces`.
 */
export function adoptLevel({ name: wanted, text }: NamedLevel, replaces?: string): Result<string> {
  const level = parseLevel(text);
  if (!level.ok) return level;
  const stem = levelNameFrom(wanted);
  const isKnown = (name: string): boolean =>
    [...BUILT_IN_LEVELS, ...ownLevels.peek()].findLast((each) => each.name === name)?.text === text;
  const isTaken = (name: string): boolean =>
    name !== replaces && levelsOnOffer.peek().some((each) => each.name === name);
  let name = stem;
  for (let copy = 2; isTaken(name) && !isKnown(name); copy++) name = `${stem} ${copy}`;
  if (!isKnown(name)) putOwnLevel({ name, text });
  latestChoice++;
  changeOptions({ levelName: name });
  chosen.value = { name, text };
  return ok(name);
}
