// The built commands, run as a user runs them. Everything made here is cleaned up when the test ends.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { atEndOfFile, onceAFile } from './end-of-file.ts';

export const binPath = (name: 'coverdisk' | 'peanut16') =>
  fileURLToPath(new URL(`../../dist/cli/${name}.js`, import.meta.url));

const COMMAND = { encoding: 'utf8', timeout: 120_000, maxBuffer: 2 ** 28 } as const;

function outcomeOf(status: number | null, stdout: string, stderr: string) {
  const json = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json };
}

export function coverdisk(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [binPath('coverdisk'), ...args], COMMAND);
  return outcomeOf(status, stdout, stderr);
}

/** As `coverdisk`, but the test's own clients go on answering their server's pings, and so keep their seats. */
export const coverdiskMeanwhile = (...args: string[]) =>
  new Promise<ReturnType<typeof outcomeOf>>((done) => {
    const child = execFile(process.execPath, [binPath('coverdisk'), ...args], COMMAND, (_, stdout, stderr) =>
      done(outcomeOf(child.exitCode, stdout, stderr)),
    );
  });

/** `coverdisk serve` on a free loopback port, with a data folder of its own. */
export async function startServer(
  flags: string[] = [],
  folder = scratchFolder(),
  program = binPath('coverdisk'),
  atTheEnd: (end: () => Promise<void>) => void = onTestFinished,
) {
  const child = spawn(process.execPath, [program, 'serve', '--port', '0', '--dir', folder.path, ...flags]);
  const exit = once(child, 'close');
  atTheEnd(async () => {
    child.kill();
    await exit;
  });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const url = await new Promise<string>((ready, failed) => {
    child.stdout.on('data', (chunk) => {
      output.stdout += chunk;
      const address = /http:\S+\//.exec(output.stdout);
      // The folder is named last, after every address.
      if (address && output.stdout.includes(folder.path)) ready(address[0]);
    });
    void exit.then(() => failed(new Error(`The server stopped: ${output.stderr}`)));
  });
  return { url, folder, child, exit, output };
}

const serverOfFile = onceAFile(() => startServer([], scratchFolder(atEndOfFile), undefined, atEndOfFile));

/** One server for all the tests of a file. What a test writes in its folder is deleted when that test ends. */
export async function sharedServer() {
  const server = await serverOfFile();
  const write: typeof server.folder.write = (name, content) => {
    const file = server.folder.write(name, content);
    onTestFinished(() => rmSync(file, { force: true }));
    return file;
  };
  return { ...server, folder: { ...server.folder, write } };
}
