// A real PostgreSQL of a test's own, on loopback. It is stopped and deleted when the test ends.
import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, onTestFinished, type TestContext } from 'vitest';
import { namesIn } from '../../src/host/files.ts';
import { needProgram } from './programs.ts';
import { freePort, service } from './services.ts';

type Context = Pick<TestContext, 'skip'>;

/** Debian keeps the server's programs off PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** In every URL, so that a test can check that it is never shown. */
export const POSTGRES_PASSWORD = 'opensesame';

function postgresFolder(context: Context): string {
  const newestFirst = namesIn(DEBIAN_VERSIONS).sort((a, b) => Number(b) - Number(a));
  const folders = newestFirst.map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  return (
    folders.find((bin) => existsSync(join(bin, 'initdb'))) ?? dirname(needProgram(context, ['initdb'], 'postgresql'))
  );
}

/** `stop` cuts every connection, and `start` brings the same data back at the same `url`. */
export async function startPostgres(context: Context, atTheEnd: (end: () => Promise<void>) => void = onTestFinished) {
  const programs = postgresFolder(context);
  const folder = mkdtempSync(join(tmpdir(), 'coverdisk-test-'));
  let stop = async () => {};
  atTheEnd(() => stop().then(() => rmSync(folder, { recursive: true, force: true })));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  const asUser = isRoot
    ? [needProgram(context, ['setpriv'], 'util-linux'), `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
    : [];
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const command = (name: string, args: string[]): [string, string[], { cwd: string }] => {
    const [program, ...rest] = [...asUser, join(programs, name), '-D', data, ...args];
    return [program!, rest, { cwd: folder }];
  };

  const passwordFile = join(folder, 'password');
  writeFileSync(passwordFile, POSTGRES_PASSWORD);
  const login = ['--username=coverdisk', '--auth=password', `--pwfile=${passwordFile}`];
  await promisify(execFile)(...command('initdb', [...login, '--no-sync', '--encoding=UTF8', '--locale=C']));
  const port = await freePort();
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off'];
  const flags = [...settings, 'shared_buffers=16MB'].map((setting) => `--${setting}`);

  const server = service({ command: command('postgres', flags), logsTo: 'stderr', stopsOn: 'SIGINT' });
  stop = server.stop;
  await server.start();
  return { url: `postgres://coverdisk:${POSTGRES_PASSWORD}@127.0.0.1:${port}/postgres`, port, ...server };
}

export async function askPostgres(url: string, statement: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** One server for all the tests of a file, started when it is first needed. Each call gives a new, empty database's URL. */
export function sharedPostgres(): (context: Context, options?: string) => Promise<string> {
  let server: Awaited<ReturnType<typeof startPostgres>> | undefined;
  let end: (() => Promise<void>) | undefined;
  let count = 0;
  afterAll(() => end?.());
  return async (context, options = '') => {
    server ??= await startPostgres(context, (given) => (end = given));
    const name = `scores${++count}`;
    await askPostgres(server.url, `create database ${name} template template0 ${options}`);
    return new URL(`/${name}`, server.url).href;
  };
}
