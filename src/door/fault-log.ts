// Many hosts give standard error to the caller, where the sysop never sees it. So faults also go to a file.
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../core/text/text.ts';
import { defaultDataFolder } from '../host/data-folder.ts';

const LOG_NAME = 'door-faults.log';

/** In the door's folder, or among the user's data if that takes no file. */
export function logFaults(doorFolder: string, faults: readonly string[]): void {
  if (faults.length === 0) return;
  const text = faults.map((fault) => `${new Date().toISOString()} ${printable(fault)}\n`).join('');
  for (const folder of [doorFolder, defaultDataFolder()]) {
    try {
      mkdirSync(folder, { recursive: true });
      appendFileSync(join(folder, LOG_NAME), text);
      return;
    } catch {
      // Standard error has them too.
    }
  }
}
