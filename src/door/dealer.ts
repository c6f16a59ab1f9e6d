import { MEBIBYTE } from '../core/limits.ts';
import { SolverCoach } from '../games/patience/hints/coach.ts';
import { LAST_DEAL } from '../games/patience/deal.ts';
import { SlicedSolverRunner } from '../games/patience/solver/solver-runner.ts';
import { dealGame, type DealerSetup } from '../terminal/patience/dealer.ts';
import type { DealtGame } from '../terminal/patience/play.ts';
import type { DrawMode } from '../games/patience/variant.ts';

type DoorDealing = Omit<DealerSetup, 'shuffle' | 'coach'> & {
  /** The deal of every game. Without it, each is drawn by chance. */
  readonly deal: number | undefined;
};

/** A BBS runs a process for each caller, so the solver gets far less than in a page. */
const SOLVER_BYTES = 4 * MEBIBYTE;

/** Deals by number, and thinks on the caller's own thread. */
export function doorDealer({ deal, ...setup }: DoorDealing): (draw: DrawMode) => DealtGame {
  const solverRunner = new SlicedSolverRunner(setup.timers, SOLVER_BYTES);
  const dealer: DealerSetup = {
    ...setup,
    shuffle: () => ({ deal: deal ?? 1 + Math.floor(Math.random() * LAST_DEAL) }),
    coach: (rules, record) => new SolverCoach(rules, record, solverRunner),
  };
  return (draw) => dealGame(dealer, draw);
}
