import type { Solution } from '../../../games/patience/solver/solver.ts';
import { SlicedThinker, type Question, type Thinker } from '../../../games/patience/solver/solver-runner.ts';
import { Background } from '../../app/worker-client.ts';
import { pageTimers } from '../../app/timers.ts';
import { PAGE_SOLVER_BYTES } from './limits.ts';

const standIn = new SlicedThinker(pageTimers, PAGE_SOLVER_BYTES);

const background = new Background<Question, Solution | undefined>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
  (question) => standIn.think(question),
);

/** The page has one, so that the solver's memory is spent once. */
export const thinker: Thinker = {
  think: (question) => background.ask(question),
  stop() {
    standIn.stop();
    if (background.isBusy) for (const { resolve } of background.end()) resolve(undefined);
  },
};

export const warmUpThinker = (): void => background.warmUp();
