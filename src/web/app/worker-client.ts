import { replyTo, WorkerCalls, type Answered, type Asked } from '../../core/worker-calls.ts';

/** Asks a worker, so that the page never waits for a search. */
export class PageWorkerClient<Question, Answer> extends WorkerCalls<Question, Answer> {
  readonly #answerHere: (question: Question) => Promise<Answer>;

  /** `answerHere` stands in if the worker cannot run: a moment's stutter is better than no answer. */
  constructor(spawn: () => Worker, answerHere: (question: Question) => Promise<Answer>) {
    super((onReply, onDeath) => {
      const worker = spawn();
      worker.addEventListener('message', ({ data }: MessageEvent<Answered<Answer>>) => onReply(data));
      worker.addEventListener('error', onDeath);
      return worker;
    });
    this.#answerHere = answerHere;
  }

  override ask(question: Question): Promise<Answer> {
    return super.ask(question).catch(() => this.#answerHere(question));
  }
}

/** The worker's side. */
export function answerPage<Question, Answer>(answerTo: (question: Question) => Answer | Promise<Answer>): void {
  addEventListener('message', ({ data }: MessageEvent<Asked<Question>>) => void replyTo(data, answerTo, postMessage));
}
