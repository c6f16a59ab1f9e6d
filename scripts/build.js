// Builds the page into dist/web and the commands into dist/cli.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

const outdir = join(root, 'dist/cli');

/**
 * Leaves the other commands out of peanut16, which never loads them. What it shares with them is then not cut into
 * dozens of chunks, each of which would delay the door's first screen.
 * @type {import('esbuild').Plugin}
 */
const doorAlone = {
  name: 'door-alone',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path.endsWith('/door.ts') ? null : { external: true },
    ),
};

/**
 * @param {string} source
 * @param {import('esbuild').Plugin[]} plugins
 * @returns {Promise<void>}
 */
async function buildProgram(source, plugins = []) {
  const name = basename(source, '.ts');
  await bundle({
    absWorkingDir: root,
    entryPoints: [source],
    plugins,
    chunkNames: `${name}-[name]-[hash]`,
    outdir,
    bundle: true,
    // A chunk a command, so that the door loads only what it needs for its first screen.
    splitting: true,
    format: 'esm',
    platform: 'node',
    // These load native code from their own folders.
    external: ['libsql', 'serialport'],
    target: 'node20',
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

/**
 * Compresses once here, so that the server never has to.
 * @param {string} folder
 * @returns {void}
 */
function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|css|svg)$/.test(name)) continue;
    const path = join(folder, name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(bytes));
    writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
  }
}

process.chdir(root);
rmSync(outdir, { recursive: true, force: true });
const workers = readdirSync('src/server', { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('-worker.ts'),
);
await Promise.all([
  buildProgram('src/cli/coverdisk.ts'),
  buildProgram('src/cli/peanut16.ts', [doorAlone]),
  buildProgram('src/cli/score-clerk.ts'),
  ...workers.map((name) => buildProgram(join('src/server', name))),
  buildPage({ logLevel: 'warn' }),
]);
compress(join(root, 'dist/web'));
