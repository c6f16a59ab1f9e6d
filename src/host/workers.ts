// Work that must never hold up the thread that serves rooms. The build makes a program of each `*-worker.ts`.
import { setPriority } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';

type Asked<Question> = { readonly id: number; readonly question: Question };
type Answered<Answer> = { readonly id: number } & ({ readonly answer: Answer } | { readonly fault: unknown });
type Waiting<Answer> = { readonly resolve: (answer: Answer) => void; readonly reject: (fault: unknown) => void };

/** Starts its worker at the first question, and again after a crash. */
export class WorkerClient<Question, Answer> {
  readonly #program: URL;
  readonly #setup: unknown;
  readonly #waiting = new Map<number, Waiting<Answer>>();
  #worker: Worker | undefined;
  #asked = 0;
  #isClosed = false;

  /** `name` is that of the source file, without `.ts`. This code runs from dist/cli. */
  constructor(name: `${string}-worker`, setup?: unknown) {
    this.#program = new URL(`${name}.js`, import.meta.url);
    this.#setup = setup;
  }

  /** Rejects if the worker throws, dies or is closed. */
  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return reject(new Error('The worker is closed.'));
      const id = ++this.#asked;
      (this.#worker ??= this.#start()).postMessage({ id, question } satisfies Asked<Question>);
      this.#waiting.set(id, { resolve, reject });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#program, { workerData: this.#setup });
    let cause: unknown = new Error('The worker has stopped.');
    worker.on('message', (reply: Answered<Answer>) => {
      const waiting = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      if ('answer' in reply) waiting?.resolve(reply.answer);
      else waiting?.reject(reply.fault);
    });
    worker.on('error', (fault) => (cause = fault));
    worker.on('exit', () => {
      this.#worker = undefined;
      for (const { reject } of this.#waiting.values()) reject(cause);
      this.#waiting.clear();
    });
    return worker;
  }
}

/** The worker's side. `prepare` is handed the client's `setup`. */
export function answerQuestions<Question, Answer, Setup = undefined>(
  prepare: (setup: Setup) => (question: Question) => Answer | Promise<Answer>,
): void {
  const answerTo = prepare(workerData as Setup);
  const reply = async ({ id, question }: Asked<Question>): Promise<void> => {
    try {
      parentPort!.postMessage({ id, answer: await answerTo(question) });
    } catch (fault) {
      parentPort!.postMessage({ id, fault });
    }
  };
  parentPort!.on('message', (asked: Asked<Question>) => void reply(asked));
}

/** For a worker that thinks hard. Only Linux gives each thread a priority of its own. */
export function yieldToOtherThreads(): void {
  if (process.platform === 'linux') setPriority(19);
}
