import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, type TestContext } from 'vitest';
import { scratchFolder } from './product.ts';
import { needProgram } from './programs.ts';
import { freePort } from './services.ts';

/** A real Redis of the test's own, on loopback. After `stop`, `start` brings it back empty at the same `url`. */
export async function startRedis(context: Pick<TestContext, 'skip'>) {
  const program = needProgram(context, ['redis-server'], 'redis-server');
  const port = await freePort();
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', scratchFolder().path];

  let running: { child: ChildProcess; exit: Promise<unknown> } | undefined;
  async function start(): Promise<void> {
    const child = spawn(program, flags);
    const exit = once(child, 'close');
    running = { child, exit };
    let log = '';
    await new Promise<void>((ready, failed) => {
      child.stdout.on('data', (chunk) => (log += chunk).includes('Ready to accept connections') && ready());
      void exit.then(() => failed(new Error(`Redis stopped: ${log}`)));
    });
  }
  async function stop(): Promise<void> {
    running?.child.kill('SIGKILL');
    await running?.exit;
  }
  onTestFinished(stop);
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop };
}
