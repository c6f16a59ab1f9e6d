// For the few games of 13 Out that the short search leaves open, unless `StraightSearch` suits them. Sprints that seek
// new kinds of position look for a win. Between them, a marathon looks for a loss in easier games, where more and more
// of the talon keeps its rules.
import { nextBelow, seeded } from '../../../core/rules/random.ts';
import { BestFirst, type Finish, type Weights } from './best-first.ts';
import type { NodeStore } from './node-store.ts';
import { Novelty, type Likeness } from './novelty.ts';
import { TALON_SIZE } from './position.ts';
import type { Puzzle } from './puzzle.ts';
import { withSpares } from './spares.ts';

const LIKENESSES: readonly Likeness[] = ['ends', 'foundations', 'levels'];
/** In positions. */
const FIRST_SPRINT = 30_000;
const SPRINT_GROWTH = 1.1;
/** Nodes for the marathon, for each one of a sprint. */
const MARATHON_SHARE = 3;
const KEPT_MORE = 6;
/** A win in one easier game makes all the easier ones needless, so each gets a glance before any gets a long look. */
const GLANCE = 12_000;

const eager = (): Weights => ({
  reserve: 16,
  talon: 2,
  inColumns: 2,
  column: 4,
  up: 0,
  novelty: new Novelty('ends', 16),
});
/** The wins that eager searches miss mostly leave cards in the talon until they are needed. */
const THRIFTY: Weights = { reserve: 4, talon: 0, inColumns: 4, column: 0, up: 8 };

/** From the easiest to the game itself. */
function ladderOf(puzzle: Puzzle): Puzzle[] {
  const size = puzzle.start.bytes[TALON_SIZE]!;
  const rungs = puzzle.variant.draw === 'straight3' ? Math.floor(size / KEPT_MORE) : 1;
  return [...Array.from({ length: rungs }, (_, rung) => withSpares(puzzle, rung * KEPT_MORE)), puzzle];
}

export class LongSearch {
  readonly #sprint: BestFirst;
  readonly #store: NodeStore;
  readonly #random = seeded(1);
  readonly #ladder: readonly Puzzle[];
  #marathon: BestFirst;
  #rung = 0;
  /** The easiest rung that has not been won. */
  #firstOpen = 0;
  #isGlancing = true;
  #sprints = 0;
  #sprintLimit = FIRST_SPRINT;
  /** How many nodes the marathon is owed. */
  #owed = 0;

  constructor(puzzle: Puzzle, forSprints: NodeStore, forMarathon: NodeStore) {
    this.#sprint = new BestFirst(puzzle, forSprints);
    this.#store = forMarathon;
    this.#ladder = ladderOf(puzzle);
    this.#marathon = this.#climbTo(0);
    this.#nextSprint();
  }

  /** Undefined while there is no verdict. The same total of nodes gives the same answer, however it is split. */
  advance(nodes: number): Finish | 'lost' | undefined {
    for (let left = nodes; left > 0;) {
      if (!this.#sprint.canGoOn && (this.#owed <= 0 || !this.#marathon.canGoOn)) this.#nextSprint();
      const isSprinting = this.#sprint.canGoOn;
      const search = isSprinting ? this.#sprint : this.#marathon;
      const done = search.advance(isSprinting ? left : Math.min(left, this.#owed));
      this.#owed += isSprinting ? done * MARATHON_SHARE : -done;
      left -= done;
      const isEasier = !isSprinting && this.#rung < this.#ladder.length - 1;
      if (search.finish && !isEasier) return search.finish;
      if (!search.finish && search.isExhausted) return 'lost';
      if (isEasier && (search.finish || search.isFull)) this.#nextRung();
    }
    return undefined;
  }

  #nextSprint(): void {
    const upTo = (most: number): number => nextBelow(this.#random, most + 1);
    const novelty = new Novelty(LIKENESSES[this.#sprints++ % LIKENESSES.length]!, 12 + upTo(19));
    const style = this.#sprints % 2 === 0 ? THRIFTY : { talon: upTo(4), inColumns: upTo(4), up: 0 };
    this.#sprint.restart({ ...style, reserve: 10 + upTo(14), column: upTo(8), novelty }, this.#sprintLimit, true);
    this.#sprintLimit *= SPRINT_GROWTH;
  }

  #nextRung(): void {
    let next = this.#rung + 1;
    if (this.#marathon.finish) this.#firstOpen = next;
    if (this.#isGlancing && next === this.#ladder.length - 1) [this.#isGlancing, next] = [false, this.#firstOpen];
    this.#marathon = this.#climbTo(next);
  }

  #climbTo(rung: number): BestFirst {
    const search = new BestFirst(this.#ladder[rung]!, this.#store);
    this.#rung = rung;
    if (this.#isGlancing && rung < this.#ladder.length - 1) search.restart(eager(), GLANCE, true);
    else search.restart(THRIFTY, Infinity, true);
    return search;
  }
}
