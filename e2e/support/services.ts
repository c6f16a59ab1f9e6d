// What it takes to run another program's server on loopback.
import { spawn, type ChildProcess, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A port on 127.0.0.1 that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

type Service = {
  readonly command: readonly [program: string, args: string[], options?: SpawnOptionsWithoutStdio];
  /** Where it writes that it is ready to accept connections. */
  readonly logsTo: 'stdout' | 'stderr';
  readonly readyWords?: RegExp;
  readonly stopsOn: NodeJS.Signals;
};

/** A server that can be started and stopped again and again. */
export function service({ command, logsTo, readyWords = /ready to accept connections/i, stopsOn }: Service) {
  let running: { child: ChildProcess; exit: Promise<unknown> } | undefined;
  async function start(): Promise<void> {
    const child = spawn(...command);
    const exit = once(child, 'close');
    running = { child, exit };
    let log = '';
    await new Promise<void>((ready, failed) => {
      child[logsTo].on('data', (chunk) => readyWords.test((log += chunk)) && ready());
      void exit.then(() => failed(new Error(`${command[0]} stopped: ${log}`)));
    });
  }
  async function stop(): Promise<void> {
    running?.child.kill(stopsOn);
    await running?.exit;
  }
  return { start, stop, signal: (signal: NodeJS.Signals) => running?.child.kill(signal) };
}
