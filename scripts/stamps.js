// The hashes that say whether the dependencies and the build are up to date.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const INSTALL_STAMP = join(ROOT, 'node_modules/.coverdisk-lock');
export const BUILD_STAMP = join(ROOT, 'dist/.sources');

/**
 * @param {string} path
 * @returns {string[]}
 */
const filesIn = (path) =>
  statSync(join(ROOT, path)).isDirectory()
    ? readdirSync(join(ROOT, path)).flatMap((name) => (name.startsWith('.') ? [] : filesIn(join(path, name))))
    : [path];

/**
 * @param {string[]} paths
 * @returns {string}
 */
function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn).sort()) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

export const lockHash = () => hashOf(['package-lock.json']);

export const sourceHash = () =>
  hashOf(['src', 'scripts', 'LICENSE', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts']);
