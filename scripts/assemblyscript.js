// Lets the page import `FILE.ts?assemblyscript`, which gives the WebAssembly that the file compiles to, in base 64.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { filesIn, hashOf, ROOT } from './stamps.js';

const QUERY = '?assemblyscript';
const CACHE = join(ROOT, 'node_modules/.cache/assemblyscript');

// With no allocation and the host's own `Math`, the module needs no runtime. Warning 112 is about passing vectors to
// the page, but is given for any that pass between files.
const FLAGS = ['-O3', '--enable=simd', '--runtime=stub', '--use=Math=JSMath', '--use=abort=', '--disableWarning=112'];

/**
 * @param {string} entry
 * @param {string} target
 * @returns {Promise<void>}
 */
async function compile(entry, target) {
  const { default: asc } = await import('assemblyscript/asc');
  // The build and the tests may compile at once, and neither may see half a file.
  const draft = `${target}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  const { error } = await asc.main([entry, ...FLAGS, '--baseDir', ROOT, '--outFile=module.wasm'], {
    stderr: process.stderr,
    writeFile: (_, bytes) => writeFileSync(draft, bytes),
  });
  if (error) throw new Error(`${entry} does not compile.`);
  renameSync(draft, target);
}

/** @returns {import('vite').Plugin} */
export const assemblyScript = () => ({
  name: 'assemblyscript',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(QUERY)) return null;
    const entry = relative(ROOT, id.slice(0, -QUERY.length));
    // It may import from its own folder and no other.
    const sources = filesIn(dirname(entry));
    for (const source of sources) this.addWatchFile(join(ROOT, source));
    const target = join(CACHE, `${hashOf([...sources, 'package-lock.json', 'scripts/assemblyscript.js'])}.wasm`);
    if (!existsSync(target)) await compile(entry, target);
    return `export default '${readFileSync(target, 'base64')}';`;
  },
});
