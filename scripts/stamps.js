// The hashes that say whether the dependencies and the build are up to date.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} path
 * @returns {string[]}
 */
export const filesIn = (path) =>
  statSync(join(ROOT, path)).isDirectory()
    ? readdirSync(join(ROOT, path)).flatMap((name) => (name.startsWith('.') ? [] : filesIn(join(path, name))))
    : [path];

/**
 * @param {string[]} paths
 * @returns {string}
 */
export function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn).sort()) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * @param {string} name The file that holds the hash.
 * @param {string[]} sources
 */
function stamp(name, sources) {
  const file = join(ROOT, name);
  return {
    isCurrent: () => existsSync(file) && readFileSync(file, 'utf8') === hashOf(sources),
    /** Voids the stamp, and gives the function that sets it once the work is done. An edit meanwhile leaves it stale. */
    begin() {
      const hash = hashOf(sources);
      rmSync(file, { force: true });
      return () => writeFileSync(file, hash);
    },
  };
}

export const installStamp = stamp('node_modules/.coverdisk-lock', ['package-lock.json']);

export const buildStamp = stamp('dist/.sources', [
  'src',
  'scripts',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
]);
