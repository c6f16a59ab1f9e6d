type Asked<Question, Answer> = {
  readonly question: Question;
  readonly resolve: (answer: Answer | Promise<Answer>) => void;
};

/** Questions for a worker that answers each with one message, in order. So the page never waits for a search. */
export class PageWorkerClient<Question, Answer> {
  readonly #spawn: () => Worker;
  readonly #answerHere: (question: Question) => Promise<Answer>;
  readonly #asked: Asked<Question, Answer>[] = [];
  #worker: Worker | undefined;
  #hasFailed = false;

  /** `answerHere` stands in if the worker cannot run: a moment's stutter is better than no answer. */
  constructor(spawn: () => Worker, answerHere: (question: Question) => Promise<Answer>) {
    this.#spawn = spawn;
    this.#answerHere = answerHere;
  }

  get isBusy(): boolean {
    return this.#asked.length > 0;
  }

  /** Loads the worker ahead of the first question. */
  warmUp(): void {
    if (this.#worker || this.#hasFailed) return;
    const worker = (this.#worker = this.#spawn());
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      if (worker === this.#worker) this.#asked.shift()?.resolve(data);
    });
    worker.addEventListener('error', () => {
      if (worker !== this.#worker) return;
      this.#hasFailed = true;
      for (const { question, resolve } of this.end()) resolve(this.#answerHere(question));
    });
  }

  ask(question: Question): Promise<Answer> {
    if (this.#hasFailed) return this.#answerHere(question);
    this.warmUp();
    return new Promise((resolve) => {
      this.#asked.push({ question, resolve });
      this.#worker!.postMessage(question);
    });
  }

  /** Ends the worker, and returns the questions that it left open. The next question starts another. */
  end(): Asked<Question, Answer>[] {
    this.#worker?.terminate();
    this.#worker = undefined;
    return this.#asked.splice(0);
  }
}
