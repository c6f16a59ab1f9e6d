// Takes saves from elsewhere into this browser.
import type { Result } from '../../core/result.ts';
import { importSaves, type Imported } from '../../core/storage/restore.ts';
import { readSavesFile } from '../../core/storage/saves-file.ts';
import type { Slot } from '../../core/storage/slot.ts';
import { ARCADE_GAMES } from '../games.ts';
import { protectSaves } from './persistence.ts';
import { catchUpWithStore, keptSlots, safeStore, storage } from './storage.ts';

const TOKEN_KEY = 'player';
/** A name goes with its token. */
const IDENTITY_KEYS = [TOKEN_KEY, 'cards.player'];

/** Only a game can check and merge its data. If one cannot be fetched now, what its data replaces is set aside. */
export async function everySlot(): Promise<readonly Slot<unknown>[]> {
  await Promise.allSettled(
    ARCADE_GAMES.flatMap(({ load, byQuery = {} }) => [load, ...Object.values(byQuery)]).map((load) => load()),
  );
  // What is left under a former key would later be converted, and take the place of what comes in now.
  for (const slot of keptSlots()) storage.convert(slot);
  return keptSlots();
}

/**
 * Merges the text of a saves file into this browser, all of it or none. Two online identities cannot be merged, so
 * where they differ `takesIdentity` decides, and the other is set aside.
 */
export async function mergeSaves(
  text: string,
  takesIdentity = (): boolean | Promise<boolean> => true,
): Promise<Result<Imported>> {
  const file = readSavesFile(text);
  if (!file.ok) return file;
  const slots = await everySlot();
  const [here, incoming] = [safeStore.read(TOKEN_KEY), file.value.get(TOKEN_KEY)];
  const staysSelf = here && incoming && here !== incoming && !(await takesIdentity());
  catchUpWithStore();
  const imported = importSaves(safeStore, file.value, slots, staysSelf ? IDENTITY_KEYS : []);
  catchUpWithStore();
  if (imported.ok) protectSaves();
  return imported;
}
