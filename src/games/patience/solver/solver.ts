// One solver for every patience game. It advances by a count of nodes, so its caller owns time, threads and cancelling.
import { nextBelow, seeded } from '../../../core/rules/random.ts';
import { RANKS, rankOf, type Pile } from '../cards.ts';
import { scoreOf, statusOf, type Layout } from '../layout.ts';
import type { PatienceMove } from '../moves.ts';
import { BestFirst, type Finish, type Weights } from './best-first.ts';
import { LongSearch } from './long-search.ts';
import { NodeStore } from './node-store.ts';
import { puzzleOf } from './puzzle.ts';
import { stepsToMoves } from './steps-to-moves.ts';
import { StraightSearch, suitsStraightSearch } from './straight/straight-search.ts';

export type Solution = {
  /** `lost` is a proof. In Peanuts, `won` means that the draw pile can be cleared. */
  readonly verdict: 'won' | 'lost' | 'unknown';
  /** The way to the best finish found, and its score. No moves and 0 unless the verdict is `won`. */
  readonly moves: readonly PatienceMove[];
  readonly score: number;
};

/** All the memory that a solver uses. One solver at a time may have it. */
export class SolverMemory {
  readonly forSprints: NodeStore;
  readonly forMarathon: NodeStore;

  constructor(bytes: number) {
    this.forSprints = new NodeStore(bytes / 4);
    this.forMarathon = new NodeStore((bytes * 3) / 4);
  }
}

/**
 * The calendar's deals are the first that are won in this many nodes. A stronger search there would change the deals of
 * past days, so unless a caller says otherwise 13 Out goes on to a long search only after it.
 */
export const SHORT_SEARCH_NODES = 200_000;
/** For a caller that wants a verdict as soon as can be. */
export const SOONEST: SolverOptions = { shortNodes: 60_000 };

type SolverOptions = {
  /** Cards that it must not play. With any, `lost` means only that no win is sure. */
  readonly hidden?: Pile;
  readonly shortNodes?: number;
};

const FIRST_SPRINT = 600;
const SPRINT_GROWTH = 1.08;
const LONGEST_HEAT = 400_000;
const MARATHON_WEIGHTS: Weights = { reserve: 9, talon: 4, inColumns: 3, column: 3, up: 0 };

/** Peanuts ends with the reserve's bottom card, so the higher cards of that suit can never go up. */
export function highestScore({ variant, reserve }: Layout): number {
  return variant.endsWith === 'reserve' && reserve[0] ? 40 + RANKS.indexOf(rankOf(reserve[0])) : 52;
}

/** The same cards under the kindest rules. What is lost even so is lost, and that is often far quicker to prove. */
function relaxed(layout: Layout): Layout | undefined {
  const { variant } = layout;
  if (variant.draw === 'draw1') return undefined;
  return { ...layout, variant: { ...variant, draw: 'draw1', movesPartRuns: true, lastFew: 0 } };
}

/**
 * Most deals fall to one of many short searches, each with its own random idea of what is good. A loss needs one search
 * that runs to its end. So sprints and a marathon take turns.
 */
export class Solver {
  solution: Solution = { verdict: 'unknown', moves: [], score: 0 };
  /** No more searching can change the solution. */
  isDone = false;
  readonly #layout: Layout;
  readonly #hidden: Pile;
  readonly #sprint: BestFirst;
  readonly #marathon: BestFirst;
  readonly #random = seeded(1);
  /** Runs in the marathon's place, and with its memory, until it has told what it can. */
  #heat: BestFirst | undefined;
  #sprintLimit = FIRST_SPRINT;
  /** How many nodes the marathon is owed. */
  #owed = 0;
  #shortNodesLeft: number;
  readonly #startLong: () => LongSearch | StraightSearch;
  #long: LongSearch | StraightSearch | undefined;

  constructor(
    layout: Layout,
    memory: SolverMemory,
    { hidden = [], shortNodes = SHORT_SEARCH_NODES }: SolverOptions = {},
  ) {
    const puzzle = puzzleOf(layout, hidden);
    const easier = relaxed(layout);
    this.#layout = layout;
    this.#hidden = hidden;
    this.#shortNodesLeft = layout.variant.endsWith === 'foundations' && hidden.length === 0 ? shortNodes : Infinity;
    this.#startLong = () =>
      suitsStraightSearch(layout.variant)
        ? new StraightSearch(puzzle, memory.forMarathon.words)
        : new LongSearch(puzzle, memory.forSprints, memory.forMarathon);
    this.#sprint = new BestFirst(puzzle, memory.forSprints);
    this.#marathon = new BestFirst(puzzle, memory.forMarathon);
    this.#heat = easier && new BestFirst(puzzleOf(easier, hidden), memory.forMarathon);
    this.#sprint.restart(MARATHON_WEIGHTS, FIRST_SPRINT);
    (this.#heat ?? this.#marathon).restart(MARATHON_WEIGHTS, this.#heat ? LONGEST_HEAT : Infinity);
    const status = statusOf(layout);
    this.isDone = status !== 'playing';
    if (this.isDone)
      this.solution = { verdict: status === 'finished' ? 'won' : 'lost', moves: [], score: scoreOf(layout) };
  }

  /** The same total of nodes gives the same solution, however it is split. */
  advance(nodes: number): void {
    const short = Math.min(nodes, this.#shortNodesLeft);
    this.#shortNodesLeft -= short;
    this.#advanceShort(short);
    if (this.isDone || short === nodes) return;
    const end = (this.#long ??= this.#startLong()).advance(nodes - short);
    if (end === 'lost') this.#conclude();
    else if (end) this.#accept(end);
  }

  #advanceShort(nodes: number): void {
    for (let left = nodes; left > 0 && !this.isDone;) {
      const isSprinting = this.#sprint.canGoOn;
      if (!isSprinting && (this.#owed <= 0 || (!this.#heat && !this.#marathon.canGoOn))) {
        this.#nextSprint();
        continue;
      }
      const share = isSprinting ? left : Math.min(left, this.#owed);
      const done =
        !isSprinting && this.#heat
          ? this.#runHeat(this.#heat, share)
          : this.#run(isSprinting ? this.#sprint : this.#marathon, share);
      this.#owed += isSprinting ? done : -done;
      left -= done;
    }
  }

  #nextSprint(): void {
    const upTo = (most: number): number => nextBelow(this.#random, most + 1);
    // Until a win is known, the reserve is what stands in the way. After that, only cards on the foundations count.
    const weights =
      this.solution.verdict === 'won'
        ? { reserve: 2 + upTo(12), talon: upTo(6), inColumns: upTo(6), column: upTo(6), up: 0 }
        : { reserve: 8 + upTo(23), talon: upTo(6), inColumns: upTo(7), column: upTo(12), up: upTo(4) };
    this.#sprintLimit *= SPRINT_GROWTH;
    this.#sprint.restart(weights, this.#sprintLimit);
  }

  #runHeat(heat: BestFirst, nodes: number): number {
    const done = heat.advance(nodes);
    if (heat.finish || heat.isFull || this.solution.verdict === 'won') {
      this.#heat = undefined;
      this.#marathon.restart(MARATHON_WEIGHTS, Infinity);
    } else if (heat.isExhausted) this.#conclude();
    return done;
  }

  #run(search: BestFirst, nodes: number): number {
    search.scoreToBeat = this.solution.verdict === 'won' ? this.solution.score : -1;
    const done = search.advance(nodes);
    if (search.finish) this.#accept(search.finish);
    if (search.isExhausted) this.#conclude();
    return done;
  }

  #accept({ legs, score }: Finish): void {
    this.solution = { verdict: 'won', moves: stepsToMoves(this.#layout, legs, this.#hidden), score };
    this.isDone = score === highestScore(this.#layout);
  }

  /** A search has seen everything, so whatever has not been found is not there. */
  #conclude(): void {
    this.isDone = true;
    if (this.solution.verdict === 'unknown') this.solution = { ...this.solution, verdict: 'lost' };
  }
}
