import { SlicedSolverRunner, type SolverQuestion } from '../../../games/patience/solver/solver-runner.ts';
import { PAGE_SOLVER_BYTES } from './limits.ts';

// A worker has nothing else to do between slices, and is stopped by ending it.
const withoutPause = {
  after(_ms: number, resume: () => void): () => void {
    resume();
    return () => undefined;
  },
};
const solverRunner = new SlicedSolverRunner(withoutPause, PAGE_SOLVER_BYTES);

addEventListener(
  'message',
  ({ data }: MessageEvent<SolverQuestion>) => void solverRunner.think(data).then((solution) => postMessage(solution)),
);
