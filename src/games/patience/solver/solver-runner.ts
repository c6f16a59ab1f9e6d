import type { Timers } from '../../../core/session/clock.ts';
import type { Layout } from '../layout.ts';
import { Solver, SolverMemory, type Solution } from './solver.ts';

/** Plain JSON, so it can go to a worker. */
export type SolverQuestion = {
  readonly layout: Layout;
  /** The most nodes to spend. A count, and not a time, so that every machine gives the same answer. */
  readonly nodes: number;
  /** Once any win is known, the search for a higher score goes on only to this many nodes. */
  readonly nodesForScore: number;
};

/** Where the solver runs: in slices between other work, or in a worker. */
export interface SolverRunner {
  /** Questions are answered in order. The answer is undefined if `stop` came first. */
  think(question: SolverQuestion): Promise<Solution | undefined>;
  /** Drops every question so far. Later ones are answered again. */
  stop(): void;
}

/** A few milliseconds of work. */
const NODES_A_SLICE = 2000;

/** Thinks on the caller's own thread, and lets keys and hang-ups in between slices. */
export class SlicedSolverRunner implements SolverRunner {
  readonly #timers: Pick<Timers, 'after'>;
  readonly #bytes: number;
  #memory: SolverMemory | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #stops = 0;

  constructor(timers: Pick<Timers, 'after'>, bytes: number) {
    this.#timers = timers;
    this.#bytes = bytes;
  }

  think(question: SolverQuestion): Promise<Solution | undefined> {
    const stops = this.#stops;
    const answer = this.#queue.then(() => this.#solve(question, () => this.#stops === stops));
    this.#queue = answer;
    return answer;
  }

  stop(): void {
    this.#stops++;
  }

  async #solve(
    { layout, nodes, nodesForScore }: SolverQuestion,
    isWanted: () => boolean,
  ): Promise<Solution | undefined> {
    if (!isWanted()) return undefined;
    const solver = new Solver(layout, (this.#memory ??= new SolverMemory(this.#bytes)));
    for (let spent = NODES_A_SLICE; isWanted(); spent += NODES_A_SLICE) {
      solver.advance(NODES_A_SLICE);
      if (solver.isDone || spent >= (solver.solution.verdict === 'won' ? nodesForScore : nodes)) return solver.solution;
      await new Promise<void>((resume) => this.#timers.after(0, resume));
    }
    return undefined;
  }
}
