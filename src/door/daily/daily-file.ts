// A caller's daily game on the disk, so that a dropped line or a killed node does not cost them their try.
import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { LIMITS } from '../../core/limits.ts';
import { DONE, explain, refuse, type Result } from '../../core/result.ts';
import { parseOwnJson } from '../../core/text/json.ts';
import { TERMINAL_GAMES, type TerminalGame } from '../../games/card-games.ts';
import { readLimited } from '../../host/files.ts';
import { replaceFile } from '../../host/replace-file.ts';
import { fileFault } from '../../host/system-error.ts';
import type { DailyEntry } from '../../scores/daily/daily-deals.ts';
import type { DailyJournal } from '../../core/session/daily-journal.ts';

export type SavedDaily = {
  readonly game: TerminalGame;
  /** When the last entry was stored, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly entries: readonly DailyEntry[];
};

const NOT_SAVED = refuse('The daily deal cannot be saved just now. Please tell the sysop.');

/** Undefined where there is none, or it is damaged. */
export function readDailyFile(path: string): SavedDaily | undefined {
  const bytes = readLimited(path, LIMITS.recordBytes);
  const json = bytes.ok ? parseOwnJson(bytes.value) : bytes;
  const { game, savedAt, entries }: Partial<SavedDaily> = (json.ok && json.value) || {};
  return game && TERMINAL_GAMES.includes(game) && savedAt && entries?.length ? { game, savedAt, entries } : undefined;
}

export function removeDailyFile(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // It ends again at a later call, and the database keeps its score once.
  }
}

/** The clock's reading follows from `savedAt`, so a reading alone is not worth a write. */
const isOnlyReading = (entry: DailyEntry): boolean => 'at' in entry && !entry.move && !entry.cause;

/** The file is written whole, so that two nodes with one caller cannot mix their moves. */
export function dailyJournal(
  path: string,
  { game, entries: saved }: Omit<SavedDaily, 'savedAt'>,
  { now, note }: { readonly now: () => number; readonly note: (fault: Result<unknown>) => void },
): DailyJournal<DailyEntry> {
  let entries = saved;
  function store(entry: DailyEntry): Result<void> {
    if (isOnlyReading(entry)) return DONE;
    try {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, JSON.stringify({ game, savedAt: now(), entries: [...entries, entry] } satisfies SavedDaily));
      entries = [...entries, entry];
      return DONE;
    } catch (error) {
      note(refuse(explain(refuse(`${fileFault(error)} The daily deal cannot be played.`), dirname(path))));
      return NOT_SAVED;
    }
  }
  const add = (entry: DailyEntry): Promise<Result<void>> => Promise.resolve(store(entry));
  return { offer: add, note: add };
}
