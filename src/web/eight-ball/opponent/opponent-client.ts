// The opponent and the coach think in a worker, so that the table never misses a frame.
import type { Advice } from '../../../games/eight-ball/opponent/coach.ts';
import type { Decision } from '../../../games/eight-ball/opponent/opponent.ts';
import { Background } from '../../app/worker-client.ts';
import type { Answer, CoachQuestion, MoveQuestion, Question } from './questions.ts';

export class Thinker {
  readonly #background = new Background<Question, Answer>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    async (question) => (await import('./questions.ts')).answer(question),
  );

  constructor() {
    this.#background.warmUp();
  }

  ask(question: MoveQuestion): Promise<Decision>;
  ask(question: CoachQuestion): Promise<Advice | undefined>;
  ask(question: Question): Promise<Answer> {
    return this.#background.ask(question);
  }

  close(): void {
    this.#background.end();
  }
}
