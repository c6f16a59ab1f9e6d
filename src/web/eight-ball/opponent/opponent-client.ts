// The opponent and the coach think in a worker, so that the table never stutters.
import type { ClearanceSetup } from '../../../games/eight-ball/clearance/setup.ts';
import type { Advice } from '../../../games/eight-ball/opponent/coach.ts';
import type { Decision } from '../../../games/eight-ball/opponent/opponent.ts';
import { PageWorkerClient } from '../../app/worker-client.ts';
import type {
  DrillQuestion,
  OpponentAnswer,
  ShotQuestion,
  MoveQuestion,
  OpponentQuestion,
  TableQuestion,
} from './questions.ts';

export class OpponentClient {
  readonly #background = new PageWorkerClient<OpponentQuestion, OpponentAnswer>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    async (question) => (await import('./questions.ts')).answer(question),
  );

  constructor() {
    this.#background.warmUp();
  }

  ask(question: MoveQuestion): Promise<Decision>;
  ask(question: ShotQuestion): Promise<Advice | undefined>;
  ask(question: DrillQuestion): Promise<Advice>;
  ask(question: TableQuestion): Promise<ClearanceSetup>;
  ask(question: OpponentQuestion): Promise<OpponentAnswer> {
    return this.#background.ask(question);
  }

  close(): void {
    void this.#background.stop();
  }
}
