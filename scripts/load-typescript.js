// With `node --import`, lets Node import TypeScript, and JSON as a bundler does. Node 20 can do neither by itself.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

// Node loads this file again on a thread of its own, and calls `load` there.
if (isMainThread) register(import.meta.url);

/** @type {import('node:module').LoadHook} */
export async function load(url, context, nextLoad) {
  const loader = /** @type {const} */ (['ts', 'json']).find((kind) => new URL(url).pathname.endsWith(`.${kind}`));
  if (!loader) return nextLoad(url, context);
  const { transform } = await import('esbuild');
  const sourcefile = fileURLToPath(url);
  const { code } = await transform(readFileSync(sourcefile), {
    sourcefile,
    loader,
    format: 'esm',
    target: `node${process.versions.node}`,
    sourcemap: 'inline',
  });
  return { format: 'module', source: code, shortCircuit: true };
}
