import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Libsql from 'libsql';
import { answerQuestions } from '../../host/workers.ts';
import { isLocked, loadLibsql } from '../../scores/database/sqlite.ts';
import { JournalFiles, type FileOutcome, type FileTask } from './journal-files.ts';

/** Open for as long as the thread runs. */
const locks: Libsql.Database[] = [];

/**
 * Two servers on one data folder must not both run a game, so each takes the first folder of journals that is free.
 * Node has no file locks, but SQLite has, and the system lifts them when a process is killed.
 */
async function takeFolder(dataFolder: string): Promise<string> {
  const Database = await loadLibsql();
  for (let count = 1; ; count++) {
    const folder = join(dataFolder, count === 1 ? 'rooms' : `rooms-${count}`);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const lock = new Database(join(folder, 'lock'));
      locks.push(lock);
      lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
      return folder;
    } catch (error) {
      // Any other fault is the disk's, and each write will name it.
      if (!isLocked(error)) return folder;
    }
  }
}

answerQuestions<readonly FileTask[], FileOutcome[], string>((dataFolder) => {
  const files = takeFolder(dataFolder).then((folder) => new JournalFiles(folder));
  return async (tasks) => (await files).run(tasks);
});
