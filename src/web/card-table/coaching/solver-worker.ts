import { SlicedSolverRunner, type SolverQuestion } from '../../../games/patience/solver/solver-runner.ts';
import { answerPage } from '../../app/worker-client.ts';
import { PAGE_SOLVER_BYTES } from './limits.ts';

// A worker has nothing else to do between slices, and is stopped by ending it.
const withoutPause = {
  after(_ms: number, resume: () => void): () => void {
    resume();
    return () => undefined;
  },
};
const solverRunner = new SlicedSolverRunner(withoutPause, PAGE_SOLVER_BYTES);

answerPage((question: SolverQuestion) => solverRunner.think(question));
