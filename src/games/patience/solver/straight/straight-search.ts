// For the games of 13 Out in Straight 3 that the short search leaves open. Such a game is nearly all dead ends, each
// with countless ways to play the talon in vain. So where a depth-first search stays long, it checks that state in
// easier games, which are far smaller, and leaves it if one of them is lost. It often starts again with a new order of
// steps.
import { seeded } from '../../../../core/rules/random.ts';
import type { Variant } from '../../variant.ts';
import type { Finish } from '../best-first.ts';
import { TALON_SIZE } from '../position.ts';
import type { Puzzle } from '../puzzle.ts';
import { withSpares } from '../spares.ts';
import { DepthFirst } from './depth-first.ts';
import { Outcomes } from './outcomes.ts';
import { State } from './state.ts';
import { StepOrder } from './step-order.ts';

/** How many of the talon's cards keep their rules in each easier game. */
const KEPT = [0, 6, 12, 18];
/** So that a node takes about as long as in the other searches. The counts below are all in moves of a search. */
const MOVES_A_NODE = 4;
const FIRST_ROUND = 2000;
const ROUND_GROWTH = 1.1;
/** How long the search stays under a state before the first check. */
const PATIENCE = 100;

/** What is noted for each state on the real search's path. Times count only that search's moves. */
type Visit = {
  began: number;
  checkAt: number;
  /** How many of the easier games are known to be won from here. */
  gamesWon: number;
};

export const suitsStraightSearch = ({ draw, movesPartRuns, buildsOnBase, refillsColumns, lastFew }: Variant): boolean =>
  draw === 'straight3' && movesPartRuns && buildsOnBase && !refillsColumns && lastFew === 0;

export class StraightSearch {
  readonly #start: State;
  readonly #stepOrder = new StepOrder(seeded(1));
  readonly #real: DepthFirst;
  /** The easiest first. */
  readonly #easier: readonly DepthFirst[];
  readonly #visits: Visit[] = [{ began: 0, checkAt: 0, gamesWon: 0 }];
  #time = 0;
  #round = FIRST_ROUND;
  #roundLeft = 0;
  #check: DepthFirst | undefined;
  #checkLength = 0;
  #checkLeft = 0;

  /** Overwrites `memory`. */
  constructor(puzzle: Puzzle, memory: Int32Array) {
    const outcomes = new Outcomes(memory);
    const eager = new StepOrder(seeded(2));
    this.#start = State.of(puzzle.start);
    this.#real = new DepthFirst(puzzle, KEPT.length, outcomes, this.#stepOrder);
    this.#easier = KEPT.filter((kept) => kept < puzzle.start.bytes[TALON_SIZE]!).map(
      (kept, game) => new DepthFirst(withSpares(puzzle, kept), game, outcomes, eager),
    );
  }

  /** Undefined while there is no verdict. The same total of nodes gives the same answer, however it is split. */
  advance(nodes: number): Finish | 'lost' | undefined {
    const real = this.#real;
    for (let left = nodes * MOVES_A_NODE; left > 0 && !real.outcome; left--, this.#roundLeft--) {
      if (this.#check) this.#moveCheck(this.#check);
      else if (this.#roundLeft <= 0) this.#nextRound();
      else this.#moveReal();
    }
    return real.outcome === 'won' ? { score: 52, legs: real.legs } : real.outcome;
  }

  get #visit(): Visit {
    return (this.#visits[this.#real.depth] ??= { began: 0, checkAt: 0, gamesWon: 0 });
  }

  /** A round seldom gets back to the start, so it checks that first. */
  #nextRound(): void {
    this.#roundLeft = this.#round = Math.ceil(this.#round * ROUND_GROWTH);
    this.#stepOrder.change();
    this.#real.startFrom(this.#start);
    this.#visit.began = this.#time;
    this.#startCheck(this.#round >> 1);
  }

  #moveReal(): void {
    const real = this.#real;
    const { depth } = real;
    const { began, checkAt, gamesWon } = this.#visit;
    if (this.#time >= checkAt && gamesWon < this.#easier.length && real.hasChoices)
      return this.#startCheck(this.#time - began);
    real.move();
    this.#time++;
    if (real.depth <= depth) return;
    const visit = this.#visit;
    visit.began = this.#time;
    visit.checkAt = this.#time + PATIENCE;
    visit.gamesWon = 0;
  }

  #startCheck(length: number): void {
    this.#checkLeft = this.#checkLength = length;
    this.#check = this.#easier[this.#visit.gamesWon];
    this.#check?.startFrom(this.#real.state);
  }

  #moveCheck(check: DepthFirst): void {
    if (!check.outcome && this.#checkLeft-- > 0) return check.move();
    this.#check = undefined;
    if (check.outcome === 'lost') return this.#real.goBack();
    // The states that lead here are won in the same games, and are no quicker to check in the next.
    const gamesWon = this.#visit.gamesWon + (check.outcome ? 1 : 0);
    for (let depth = 0; depth <= this.#real.depth; depth++) {
      const visit = this.#visits[depth]!;
      visit.gamesWon = Math.max(visit.gamesWon, gamesWon);
      if (!check.outcome) visit.checkAt = Math.max(visit.checkAt, this.#time + this.#checkLength);
    }
    if (check.outcome) this.#startCheck(this.#checkLength);
  }
}
