// The built door, with a terminal emulator for its caller.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { expect, onTestFinished, vi, type TestContext } from 'vitest';
import { registrationNumber } from '../../src/door/game-cfg.ts';
import { doorSysFile, gameCfgLines } from '../../src/door/testing/files.ts';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import type { Charset } from '../../src/terminal/ansi/charset.ts';
import { TestTerminal } from '../../src/terminal/testing/terminal.ts';
import { binPath, coverdisk } from './product.ts';
import { needProgram } from './programs.ts';

/** A folder with GAME.CFG and DOOR.SYS. `changes` are to GAME.CFG, by line number. */
export function installDoor(changes?: Record<number, string>) {
  const folder = scratchFolder();
  const dataHome = scratchFolder().path;
  vi.stubEnv('XDG_DATA_HOME', dataHome);
  folder.write('DOOR.SYS', doorSysFile());
  const config = folder.write('GAME.CFG', gameCfgLines(changes).join('\r\n'));
  const record = join(folder.path, 'games.jsonl');
  const games = () =>
    (existsSync(record) ? readFileSync(record, 'utf8') : '')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line).moves);
  return {
    ...folder,
    config,
    record,
    games,
    dataFolder: join(dataHome, 'coverdisk'),
    read: (name: string) => readFileSync(join(folder.path, name), 'latin1'),
    /** The flags that bring a caller of this name. */
    as: (name: string) => [
      '--dropfile',
      folder.write(`${encodeURIComponent(name)}/DOOR.SYS`, doorSysFile({ 36: name })),
    ],
    scores(...args: string[]) {
      const { status, stdout, stderr, json } = coverdisk(
        'scores',
        '--dir',
        folder.path,
        '--json',
        '--top',
        '999',
        ...args,
      );
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      return stdout === '' ? [] : json();
    },
  };
}

export const installRegisteredDoor = () =>
  installDoor({ 5: registrationNumber('Peanuts!', 'Café Lumière', 'Nora Quill') });

export const CLEAN_EXIT = { code: 0, stderr: '' };

export const shellLine = (words: string[]) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');

/** A terminal emulator at the far end of a line. */
export function callerOn(fromDoor: Readable, toDoor: Writable, charset: Charset = 'cp437') {
  const terminal = new TestTerminal(charset);
  fromDoor.on('data', (chunk) => void terminal.write(chunk)).on('error', () => {});
  toDoor.on('error', () => {});
  return {
    terminal,
    type: (...keys: string[]) => toDoor.write(Buffer.from(keys.join(''), 'latin1')),
    see: (text: string) => expect.poll(() => terminal.text, { timeout: 60_000, interval: 20 }).toContain(text),
  };
}

/** Runs any program with a caller on its standard input and output. `socket` becomes its descriptor 3. */
export function callProgram([program, ...args]: string[], charset?: Charset, socket?: Socket) {
  const child = spawn(program!, args, {
    stdio: ['pipe', 'pipe', 'pipe', socket ?? 'ignore'],
  }) as ChildProcessWithoutNullStreams;
  const caller = callerOn(child.stdout, child.stdin, charset);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const exit = once(child, 'close').then(async ([code]) => {
    await caller.terminal.write();
    return { code, stderr };
  });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exit;
  });
  return { ...caller, child, exit };
}

/** Runs a shell command on a pseudo-terminal of 80 by 25. */
export function callOnTerminal(context: TestContext, command: string, charset?: Charset) {
  const script = needProgram(context, ['script'], 'bsdutils');
  return callProgram([script, '-qec', `stty cols 80 rows 25; ${command}`, '/dev/null'], charset);
}

/** A listener on a free loopback port. */
export async function listen() {
  const sockets: Socket[] = [];
  const server = createServer({ pauseOnConnect: true }, (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const accept = async () => (await once(server, 'connection'))[0] as Socket;
  return { server, accept, port: (server.address() as AddressInfo).port };
}

export const coverdiskCommand = (...args: (string | number)[]) => [
  process.execPath,
  binPath('coverdisk'),
  ...args.map(String),
];

export const doorCommand = (...args: (string | number)[]) => [
  process.execPath,
  binPath('peanut16'),
  ...args.map(String),
];

export const callDoor = (...args: (string | number)[]) => callProgram(doorCommand(...args));
