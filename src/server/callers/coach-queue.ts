import type { Logger } from 'pino';
import type { Hint } from '../../games/patience/hints/coach.ts';
import type { TableCoach } from '../../terminal/patience/play.ts';
import type { CoachAnswer, CoachQuestion } from './coaching.ts';

type CoachWorker = { ask(question: CoachQuestion): Promise<CoachAnswer>; close(): Promise<void> };

type Request = { readonly question: () => CoachQuestion; readonly settle: (answer: CoachAnswer) => void };

const NO_HINT: Hint = { verdict: 'unknown', move: undefined, times: 0, sentence: 'The solver could not be reached.' };

/** Callers take turns at one worker. Each game has one place in the queue, so it is never longer than the callers. */
export class CoachQueue {
  readonly #worker: CoachWorker;
  readonly #log: Logger;
  readonly #waiting = new Map<number, Request>();
  #games = 0;
  #isAsking = false;
  #isClosed = false;

  constructor(worker: CoachWorker, log: Logger) {
    this.#worker = worker;
    this.#log = log;
  }

  coachFor(record: () => CoachQuestion['record']): TableCoach {
    const id = ++this.#games;
    let latest: Request | undefined;
    const stop = (): void => {
      latest?.settle({});
      this.#waiting.delete(id);
    };
    const ask = (task: CoachQuestion['task']): Promise<CoachAnswer> =>
      new Promise((settle) => {
        stop();
        latest = { question: () => ({ id, task, record: record() }), settle };
        this.#waiting.set(id, latest);
        void this.#askAll();
      });
    return { hint: async () => (await ask('hint')).hint, par: async () => (await ask('par')).par, stop };
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#worker.close();
  }

  async #askAll(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (const [id, { question, settle }] of this.#waiting) {
      this.#waiting.delete(id);
      try {
        settle(await this.#worker.ask(question()));
      } catch (err) {
        if (!this.#isClosed) this.#log.error({ err }, "The solver failed on a caller's game.");
        settle({ hint: NO_HINT, par: 0 });
      }
    }
    this.#isAsking = false;
  }
}
