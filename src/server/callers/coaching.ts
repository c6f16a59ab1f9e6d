// Hints and pars, in the worker. Even replaying a long game is too much for the thread that serves rooms.
import type { GameRecord } from '../../core/rules/record.ts';
import { SolverCoach, type Hint } from '../../games/patience/hints/coach.ts';
import type { PatienceGame } from '../../games/patience/game.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import { SlicedSolverRunner, type SolverRunner } from '../../games/patience/solver/solver-runner.ts';
import { peanuts } from '../../games/peanuts/game.ts';
import { thirteenOut } from '../../games/thirteen-out/game.ts';
import { SOLVER_BYTES } from './limits.ts';

type PatienceRecord = GameRecord<unknown, PatienceMove>;

export type CoachQuestion = {
  /** The same for every question about one game. */
  readonly id: number;
  readonly task: 'hint' | 'par';
  readonly record: PatienceRecord;
};

export type CoachAnswer = { readonly hint?: Hint | undefined; readonly par?: number | undefined };

/** A coach remembers each win that it has found, so that its hints never circle. All are forgotten after this many. */
const MOST_SEARCHES_REMEMBERED = 100;

/** It must be asked one question at a time. */
export function startCoaching(): (question: CoachQuestion) => Promise<CoachAnswer> {
  const solver = new SlicedSolverRunner({ after: (_, action) => (queueMicrotask(action), () => {}) }, SOLVER_BYTES);
  const coaches = new Map<number, SolverCoach<unknown>>();
  let searches = 0;
  let latest: PatienceRecord;
  const solverRunner: SolverRunner = {
    think(question) {
      searches++;
      return solver.think(question);
    },
    stop: () => solver.stop(),
  };

  return async ({ id, task, record }) => {
    if (searches >= MOST_SEARCHES_REMEMBERED) {
      coaches.clear();
      searches = 0;
    }
    latest = record;
    const rules: PatienceGame<unknown> = record.game === peanuts.id ? peanuts : thirteenOut;
    const coach = coaches.get(id) ?? new SolverCoach(rules, () => latest, solverRunner);
    coaches.set(id, coach);
    return task === 'hint' ? { hint: await coach.hint() } : { par: await coach.par() };
  };
}
