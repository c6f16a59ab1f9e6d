import { Redis } from 'ioredis';
import { onTestFinished, type TestContext } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { needProgram } from './programs.ts';
import { freePort, service } from './services.ts';

/** A real Redis of the test's own, on loopback. After `stop`, `start` brings it back empty at the same `url`. */
export async function startRedis(context: Pick<TestContext, 'skip'>) {
  const program = needProgram(context, ['redis-server'], 'redis-server');
  const port = await freePort();
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', scratchFolder().path];

  const { start, stop, signal } = service({ command: [program, flags], logsTo: 'stdout', stopsOn: 'SIGKILL' });
  onTestFinished(stop);
  await start();
  const url = `redis://127.0.0.1:${port}`;
  async function command(name: string, ...args: string[]): Promise<void> {
    const client = new Redis(url);
    await client.call(name, ...args).finally(() => client.disconnect());
  }
  return { url, start, stop, command, signal };
}
