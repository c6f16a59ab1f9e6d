// Work that must never hold up the thread that serves rooms. The build makes a program of each `*-worker.ts`.
import { getPriority, setPriority } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { replyTo, WorkerCalls, type Asked } from '../core/worker-calls.ts';

/** V8 would give each thread 48 MB for new objects, and a server has several threads. Their objects die young. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

export class WorkerClient<Question, Answer> extends WorkerCalls<Question, Answer> {
  #isClosed = false;

  /** `name` is that of the source file, without `.ts`. This code runs from dist/cli. */
  constructor(name: `${string}-worker`, setup?: unknown) {
    super((onReply, onDeath) =>
      new Worker(new URL(`${name}.js`, import.meta.url), { workerData: setup, resourceLimits })
        .on('message', onReply)
        .on('error', onDeath)
        .on('exit', () => onDeath(new Error('The worker has stopped.'))),
    );
  }

  override ask(question: Question): Promise<Answer> {
    return this.#isClosed ? Promise.reject(new Error('The worker is closed.')) : super.ask(question);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.stop(({ reject }) => reject(new Error('The worker is closed.')));
  }
}

/** The worker's side. `prepare` is handed the client's `setup`. */
export function answerQuestions<Question, Answer, Setup = undefined>(
  prepare: (setup: Setup) => (question: Question) => Answer | Promise<Answer>,
): void {
  const [port, answerTo] = [parentPort!, prepare(workerData as Setup)];
  port.on('message', (asked: Asked<Question>) => void replyTo(asked, answerTo, (reply) => port.postMessage(reply)));
}

/** For a worker that thinks hard. Only Linux gives each thread a priority of its own. */
export function yieldToOtherThreads(niceness = 19): void {
  if (process.platform === 'linux') setPriority(Math.max(niceness, getPriority()));
}
