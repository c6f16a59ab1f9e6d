import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Libsql from 'libsql';
import { isLocked, loadLibsql } from '../../scores/database/sqlite.ts';

/** Open for as long as the thread runs. */
const locks: Libsql.Database[] = [];

/**
 * Two servers on one data folder must not both run a game, so each takes the first folder of journals that is free.
 * Node has no file locks, but SQLite has, and the system lifts them when a process is killed.
 */
export async function takeFolder(dataFolder: string): Promise<string> {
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
