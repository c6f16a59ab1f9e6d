import { expect, test, vi } from 'vitest';
import { replyTo, WorkerCalls, type Asked } from './worker-calls.ts';

function callsTo(answerTo: (question: number) => Promise<number>) {
  const threads: { die: (cause: unknown) => void; terminate: () => void }[] = [];
  const calls = new WorkerCalls<number, number>((onReply, die) => {
    const postMessage = (asked: Asked<number>) => void replyTo(asked, answerTo, onReply);
    const thread = { die, terminate: vi.fn(), postMessage };
    threads.push(thread);
    return thread;
  });
  return { calls, threads };
}

const never = new Promise<number>(() => {});

test('each question gets its own answer or fault, in any order', async () => {
  const { calls, threads } = callsTo((n) =>
    n === 0 ? never : n === 1 ? Promise.reject(new Error('odd')) : Promise.resolve(4),
  );
  void calls.ask(0);
  await expect(calls.ask(1)).rejects.toThrow('odd');
  expect([await calls.ask(2), calls.isBusy, threads.length]).toEqual([4, true, 1]);
});

test('a death fails the open questions, and does not touch the next worker', async () => {
  const { calls, threads } = callsTo(() => never);
  const first = calls.ask(1);
  threads[0]!.die(new Error('gone'));
  await expect(first).rejects.toThrow('gone');
  const second = calls.ask(2);
  threads[0]!.die(new Error('late'));
  await calls.stop(({ resolve }) => resolve(0));
  expect(await second).toBe(0);
  expect(threads[1]!.terminate).toHaveBeenCalledOnce();
});
