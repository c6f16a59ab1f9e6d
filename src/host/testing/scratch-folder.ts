import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder, deleted when the test ends. `write` puts a file in it, and returns the file's path. */
export function scratchFolder(atTheEnd: (end: () => void) => void = onTestFinished) {
  const path = mkdtempSync(join(tmpdir(), 'coverdisk-test-'));
  atTheEnd(() => rmSync(path, { recursive: true, force: true }));
  const write = (name: string, content: string | Uint8Array) => {
    const file = join(path, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  };
  return { path, write };
}
