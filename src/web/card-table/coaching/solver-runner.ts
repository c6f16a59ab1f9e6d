import type { Solution } from '../../../games/patience/solver/solver.ts';
import {
  SlicedSolverRunner,
  type SolverQuestion,
  type SolverRunner,
} from '../../../games/patience/solver/solver-runner.ts';
import { PageWorkerClient } from '../../app/worker-client.ts';
import { pageTimers } from '../../app/timers.ts';
import { PAGE_SOLVER_BYTES } from './limits.ts';

const standIn = new SlicedSolverRunner(pageTimers, PAGE_SOLVER_BYTES);

const background = new PageWorkerClient<SolverQuestion, Solution | undefined>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
  (question) => standIn.think(question),
);

/** The page has one, so that the solver's memory is spent once. */
export const solverRunner: SolverRunner = {
  think: (question) => background.ask(question),
  stop() {
    standIn.stop();
    if (background.isBusy) void background.stop(({ resolve }) => resolve(undefined));
  },
};

export const warmUpSolverRunner = (): void => background.warmUp();
