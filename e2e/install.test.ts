// The package, installed far from the checkout in each of the ways that docs/hosts/installing.md gives.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test, type TestContext } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { startServer } from './support/product.ts';
import { needProgram } from './support/programs.ts';
import { callProgram, CLEAN_EXIT, installDoor } from './support/terminal.ts';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const PATIENCE_MS = 600_000;

/** Without what `npm test` has put there, which would point npm and the build at the checkout's own packages. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST.*|INIT_CWD)$/.test(name))),
  PATH: process.env.PATH?.replaceAll(/[^:]*node_modules[^:]*:/g, ''),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

async function run(cwd: string, program: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, timeout: PATIENCE_MS });
  return stdout.trim();
}

/** Each gives the words that follow `npm install --global`. */
const SOURCES = {
  async tarball() {
    const folder = scratchFolder().path;
    // Other tests are using the build, so it must not be made again now. The git URL covers building.
    return [join(folder, await run(CHECKOUT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder))];
  },

  /** A repository of the files as they are now, committed or not. */
  async 'git URL'(context: TestContext) {
    needProgram(context, ['git'], 'git');
    const repository = scratchFolder().path;
    const git = (...args: string[]) => run(CHECKOUT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
    await run(repository, 'git', 'init', '--bare');
    await git('add', '--all');
    await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Snapshot');
    return ['--install-links', `git+${pathToFileURL(repository).href}`];
  },
};

test.for(Object.entries(SOURCES))(
  'from a %s, it serves the arcade and runs the door',
  { timeout: PATIENCE_MS },
  async ([, source], context) => {
    const prefix = scratchFolder().path;
    await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...(await source(context)));
    const bin = (name: string) => join(prefix, 'bin', name);
    const home = join(prefix, 'lib/node_modules/coverdisk');

    const { url } = await startServer([], scratchFolder(), bin('coverdisk'));
    const page = await (await fetch(url)).text();
    const script = /src="(\.\/assets\/[^"]+)"/.exec(page)![1]!;
    for (const path of [script, 'service-worker.js', 'manifest.webmanifest', 'api/boards'])
      expect([path, (await fetch(url + path)).status]).toEqual([path, 200]);

    const door = installDoor();
    const caller = callProgram([bin('peanut16'), door.config, '--record', door.record]);
    await caller.see('EVALUATION COPY');
    caller.type('\r');
    await caller.see('Kestrel');
    caller.child.stdin.end();
    expect(await caller.exit).toEqual(CLEAN_EXIT);

    const read = (path: string) => readFileSync(join(home, path), 'utf8');
    expect(read('LICENSE')).toContain('MIT');
    expect(read('dist/web/licences.txt')).toMatch(/VT323 Project Authors[^]*SIL OPEN FONT LICENSE[^]*\npreact \d/);
    expect(read('dist/cli/licences.txt')).toMatch(/\ncommander \d[^]*Permission is hereby granted/);
    expect(readdirSync(join(home, 'node_modules'))).not.toContain('vite');
  },
);
