// A running server's note in its folder, so that `coverdisk status` needs neither its port nor a secret.
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits.ts';
import { parseOwnJson } from '../../core/text/json.ts';
import { readLimited } from '../../host/files.ts';

const WRITE_EVERY_MS = 5000;
/** A server that was killed leaves its last note behind. */
const STALE_MS = 3 * WRITE_EVERY_MS;

const activitySchema = z.object({
  /** Pages in rooms, and terminal callers. */
  connections: z.number(),
  /** By kind. */
  rooms: z.record(z.string(), z.number()),
});

export type Activity = z.infer<typeof activitySchema>;

const pathIn = (folder: string): string => join(folder, 'status.json');

/** Gives the function that stops it. A folder that cannot be written only goes without the note. */
export function keepStatusFile(folder: string, activity: () => Activity): () => Promise<void> {
  const [path, draft] = [pathIn(folder), `${pathIn(folder)}.${process.pid}`];
  let writing = Promise.resolve();
  function write(): void {
    writing = writing
      .then(() => writeFile(draft, JSON.stringify({ writtenAt: Date.now(), ...activity() })))
      .then(() => rename(draft, path))
      .catch(() => {});
  }
  write();
  const timer = setInterval(write, WRITE_EVERY_MS);
  return async () => {
    clearInterval(timer);
    await writing.then(() => rm(path)).catch(() => {});
  };
}

/** Undefined if no server is running on the folder. */
export function readStatusFile(folder: string): Activity | undefined {
  const bytes = readLimited(pathIn(folder), LIMITS.otherFileBytes);
  const json = bytes.ok ? parseOwnJson(bytes.value) : bytes;
  const note = z.extend(activitySchema, { writtenAt: z.number() }).safeParse(json.ok && json.value).data;
  return note && Date.now() - note.writtenAt < STALE_MS ? note : undefined;
}
