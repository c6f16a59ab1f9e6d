// Builds the service worker, with the list of the page's files and a hash of them all in it.
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { filesIn, hashOf } from './stamps.js';

/**
 * @param {string} folder The built page.
 * @returns {Promise<void>}
 */
export async function buildServiceWorker(folder) {
  const names = filesIn(folder).map((file) => relative(folder, file).replaceAll(sep, '/'));
  await build({
    entryPoints: ['src/web/service-worker.ts'],
    outfile: join(folder, 'service-worker.js'),
    bundle: true,
    minify: true,
    define: { BUILD: JSON.stringify({ names: names.sort(), version: hashOf([folder]).slice(0, 16) }) },
    logLevel: 'warning',
  });
}
