// Questions to a worker, and its answers. Node's threads and the browser's workers each add a thin end to this.
export type Asked<Question> = { readonly id: number; readonly question: Question };
export type Answered<Answer> = { readonly id: number } & ({ readonly answer: Answer } | { readonly fault: unknown });

type Waiting<Answer> = { readonly resolve: (answer: Answer) => void; readonly reject: (fault: unknown) => void };
type Thread = { postMessage(asked: Asked<unknown>): void; terminate(): unknown };
type Spawn<Answer> = (onReply: (reply: Answered<Answer>) => void, onDeath: (cause: unknown) => void) => Thread;

/** Starts its worker at the first question, and again after it has died or been stopped. */
export class WorkerCalls<Question, Answer> {
  readonly #spawn: Spawn<Answer>;
  readonly #waiting = new Map<number, Waiting<Answer>>();
  #thread: Thread | undefined;
  #asked = 0;

  constructor(spawn: Spawn<Answer>) {
    this.#spawn = spawn;
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** Loads the worker ahead of the first question. */
  warmUp(): void {
    const thread: Thread = (this.#thread ??= this.#spawn(
      (reply) => {
        const waiting = this.#waiting.get(reply.id);
        this.#waiting.delete(reply.id);
        if ('answer' in reply) waiting?.resolve(reply.answer);
        else waiting?.reject(reply.fault);
      },
      (cause) => void (thread === this.#thread && this.stop(({ reject }) => reject(cause))),
    ));
  }

  /** Rejects if the worker throws or dies. */
  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.warmUp();
      this.#thread!.postMessage({ id: ++this.#asked, question });
      this.#waiting.set(this.#asked, { resolve, reject });
    });
  }

  /** Ends the worker. The questions that it leaves open go to `settle`, or else are never answered. */
  async stop(settle: (waiting: Waiting<Answer>) => void = () => {}): Promise<void> {
    const ending = this.#thread?.terminate();
    this.#thread = undefined;
    for (const waiting of this.#waiting.values()) settle(waiting);
    this.#waiting.clear();
    await ending;
  }
}

/** The worker's side. */
export async function replyTo<Question, Answer>(
  { id, question }: Asked<Question>,
  answerTo: (question: Question) => Answer | Promise<Answer>,
  post: (reply: Answered<Answer>) => void,
): Promise<void> {
  try {
    post({ id, answer: await answerTo(question) });
  } catch (fault) {
    post({ id, fault });
  }
}
