// What the dialog's buttons do. Each gives a sentence for the player.
import { MEBIBYTE } from '../../../core/limits.ts';
import { explain, ok, refuse, type Result } from '../../../core/result.ts';
import { discard, importSaves, putBack, readSavesFile, writeSavesFile } from '../../../core/storage/saves-file.ts';
import type { Bundle } from '../../../core/storage/safe-store.ts';
import type { Slot } from '../../../core/storage/slot.ts';
import { counted, decodeStrictly, quote } from '../../../core/text/text.ts';
import { ARCADE_GAMES } from '../../games.ts';
import { bytesOf, download } from '../../ui/forms/files.tsx';
import { catchUpWithStore, keptSlots, safeStore, storage } from '../../storage/storage.ts';

/** Several times what any browser's storage holds. */
const LARGEST_FILE = 32 * MEBIBYTE;

/** Only a game can say whether its data is sound. If one cannot be fetched now, it checks when it is next played. */
async function everySlot(): Promise<readonly Slot<unknown>[]> {
  await Promise.allSettled(
    ARCADE_GAMES.flatMap(({ load, byQuery = {} }) => [load, ...Object.values(byQuery)]).map((load) => load()),
  );
  // What is left under a former key would later be converted, and take the place of what comes in now.
  for (const slot of keptSlots()) storage.convert(slot);
  return keptSlots();
}

export function exportSaves(): Result<string> {
  const texts = safeStore.readAll();
  if (texts.size === 0) return refuse('Nothing is saved in this browser yet.');
  const now = new Date().toISOString();
  const name = `coverdisk-saves-${now.slice(0, 10)}.json`;
  download(name, writeSavesFile(texts, now));
  return ok(`Exported ${counted(texts.size, 'item')} as ${name}.`);
}

export async function importFile(file: File): Promise<Result<string>> {
  const bytes = await bytesOf(file, LARGEST_FILE);
  const text = bytes.ok ? decodeStrictly(bytes.value) : bytes;
  const texts = text.ok ? readSavesFile(text.value) : text;
  const imported = texts.ok ? importSaves(safeStore, texts.value, await everySlot()) : texts;
  if (!imported.ok) return refuse(`${explain(imported, quote(file.name))} Nothing was changed.`);
  catchUpWithStore();
  const { taken, hasReplaced, faults } = imported.value;
  const sentences = [
    `Imported ${counted(taken, 'item')}.`,
    hasReplaced && 'What they replaced is set aside below.',
    faults.length > 0 && `${counted(faults.length, 'item')} could not be opened, and went to the list below instead.`,
    ...faults,
  ];
  return ok(sentences.filter(Boolean).join(' '));
}

export async function putBundleBack(bundle: Bundle): Promise<Result<string>> {
  const done = putBack(safeStore, bundle, await everySlot());
  catchUpWithStore();
  return done.ok ? ok('Put back. Anything that it replaced is set aside.') : refuse(`${done.why} Nothing was changed.`);
}

export function deleteBundle(bundle: Bundle): Result<string> {
  discard(safeStore, bundle);
  storage.saveAgain();
  return ok('Deleted.');
}
