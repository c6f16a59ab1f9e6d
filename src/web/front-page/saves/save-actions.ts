// What the dialog's buttons do. Each gives a sentence for the player.
import { MEBIBYTE } from '../../../core/limits.ts';
import { explain, ok, refuse, type Result } from '../../../core/result.ts';
import { discard, putBack, type AsideItem } from '../../../core/storage/restore.ts';
import { writeSavesFile } from '../../../core/storage/saves-file.ts';
import { counted, decodeStrictly, quote } from '../../../core/text/text.ts';
import { bytesOf, download } from '../../ui/forms/files.tsx';
import { ask } from '../../ui/question.tsx';
import { everySlot, mergeSaves } from '../../storage/merge-saves.ts';
import { catchUpWithStore, safeStore, storage } from '../../storage/storage.ts';

/** Several times what any browser's storage holds. */
const LARGEST_FILE = 32 * MEBIBYTE;

export function exportSaves(): Result<string> {
  const texts = safeStore.readAll();
  if (texts.size === 0) return refuse('Nothing is saved in this browser yet.');
  const now = new Date().toISOString();
  const name = `coverdisk-saves-${now.slice(0, 10)}.json`;
  download(name, writeSavesFile(texts, now));
  return ok(`Exported ${counted(texts.size, 'item')} as ${name}.`);
}

const askAboutIdentity = (): Promise<boolean> =>
  ask({
    title: 'Play online as whom?',
    text: 'This browser and the file are two different players online, each with their own scores and daily tries. The one that you do not choose is set aside. Everything else is imported either way.',
    yes: 'The player in the file',
    no: "This browser's player",
  });

export async function importFile(file: File): Promise<Result<string>> {
  const bytes = await bytesOf(file, LARGEST_FILE);
  const text = bytes.ok ? decodeStrictly(bytes.value) : bytes;
  const imported = text.ok ? await mergeSaves(text.value, askAboutIdentity) : text;
  if (!imported.ok) return refuse(`${explain(imported, quote(file.name))} Nothing was changed.`);
  const { taken, hasSetAside, faults } = imported.value;
  const sentences = [
    taken > 0 && `Imported ${counted(taken, 'item')}.`,
    hasSetAside && 'What could not be merged is set aside below.',
    faults.length > 0 && `${counted(faults.length, 'item')} could not be opened, and went to the list below instead.`,
    ...faults,
  ];
  return ok(sentences.filter(Boolean).join(' ') || 'This browser already has everything in that file.');
}

export async function putItemBack(item: AsideItem): Promise<Result<string>> {
  const done = putBack(safeStore, item, await everySlot());
  catchUpWithStore();
  if (!done.ok) return refuse(`${done.why} Nothing was changed.`);
  return ok(item.slot?.merge ? 'Put back, and merged.' : 'Put back. Anything that it replaced is set aside.');
}

export function deleteItem(item: AsideItem): Result<string> {
  discard(safeStore, item);
  storage.saveAgain();
  return ok('Deleted.');
}
