// Builds the page into dist/web and the commands into dist/cli.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';
import { licencesOf } from './licences.js';
import { buildServiceWorker } from './service-worker.js';
import { buildStamp, ROOT } from './stamps.js';

const outdir = join(ROOT, 'dist/cli');

/**
 * Leaves the other commands out of peanut16, which never loads them. What it shares with them is then not cut into
 * dozens of chunks, each of which would delay the door's first screen.
 * @type {import('esbuild').Plugin}
 */
const doorAlone = {
  name: 'door-alone',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/commands\// }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : null,
    ),
};

/**
 * Commander loads it only to start other programs as subcommands, which peanut16 never does.
 * @type {import('esbuild').Plugin}
 */
const noSubprograms = {
  name: 'no-subprograms',
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'unused' } : null,
    );
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/**
 * @param {string} source
 * @param {import('esbuild').BuildOptions} options
 * @returns {Promise<string[]>} The files that went into it.
 */
async function buildProgram(source, options = {}) {
  const name = basename(source, '.ts');
  const { metafile } = await bundle({
    absWorkingDir: ROOT,
    entryPoints: [source],
    ...options,
    chunkNames: `${name}-[name]-[hash]`,
    outdir,
    bundle: true,
    // A chunk a command, so that the door loads only what it needs for its first screen.
    splitting: true,
    format: 'esm',
    platform: 'node',
    // The first two load native code from their own folders. ssh2 does without its own, where that was built.
    external: ['libsql', 'serialport', '*.node'],
    // Its build on the platform's own TextDecoder, as in the page. The other's tables delay the door's first screen.
    alias: { '@exodus/bytes/encoding-lite.js': './node_modules/@exodus/bytes/encoding-browser.browser.js' },
    // A module has no `__dirname`, and ssh2 reads it as it loads.
    define: { __dirname: 'import.meta.dirname' },
    target: 'node20',
    // A door is parsed anew for each call, and a server keeps its source in memory, at two bytes a letter if one
    // comment is not Latin-1. Names are kept, so that a stack trace can still be read. licences.txt has the notices.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'none',
    lineLimit: 120,
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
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

process.chdir(ROOT);
const finish = buildStamp.begin();
rmSync(outdir, { recursive: true, force: true });
const workers = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
  /^(cli|server)\b.*-worker\.ts$/.test(name),
);
const programs = Promise.all([
  buildProgram('src/cli/coverdisk.ts'),
  buildProgram('src/cli/peanut16.ts', { plugins: [doorAlone, noSubprograms] }),
  buildProgram('src/cli/score-process.ts'),
  ...workers.map((name) => buildProgram(join('src', name))),
]);
const [bundled] = await Promise.all([programs, buildPage({ logLevel: 'warn' })]);
writeFileSync(join(outdir, 'licences.txt'), licencesOf(bundled.flat()));
await buildServiceWorker('dist/web');
compress('dist/web');
finish();
