// Looks through what can be done with the cards that have been seen, for the best place to be when the next one shows.
import { HEADROOM } from '../solver/best-first.ts';
import { HIDDEN } from '../solver/codes.ts';
import type { NodeStore } from '../solver/node-store.ts';
import { PROMISE, RESERVE_SIZE, WORDS, type Position } from '../solver/position.ts';
import type { Puzzle } from '../solver/puzzle.ts';
import { Stepper, type StepSink } from '../solver/steps.ts';
import { chanceFrom, logOdds } from './estimator.ts';
import { Features } from './features.ts';

/** A position in which a card is about to show, and the log of the odds of a win from there. */
export type PlanGoal = { readonly node: number; readonly odds: number };

const RUNGS = 512;
const RUNGS_FOR_ONE = 20;
/** A search that has found no goal at all goes on for this many times its budget. */
const PATIENCE = 8;
/** Goals that are this far below the best so far are not worth a second look. */
const MARGIN = 1;

/** Nodes by their odds, best first. */
class Queue {
  readonly #latest = new Int32Array(RUNGS);
  readonly #links: Int32Array;
  #best = -1;

  constructor(links: Int32Array) {
    this.#links = links;
  }

  clear(): void {
    this.#latest.fill(-1);
    this.#best = -1;
  }

  add(node: number, odds: number): void {
    const rung = Math.max(0, Math.min(RUNGS - 1, Math.floor(RUNGS / 2 + odds * RUNGS_FOR_ONE)));
    this.#links[node] = this.#latest[rung]!;
    this.#latest[rung] = node;
    this.#best = Math.max(this.#best, rung);
  }

  /** -1 if it is empty. */
  take(): number {
    while (this.#best >= 0 && this.#latest[this.#best]! < 0) this.#best--;
    if (this.#best < 0) return -1;
    const node = this.#latest[this.#best]!;
    this.#latest[this.#best] = this.#links[node]!;
    return node;
  }
}

export class PlanSearch implements StepSink {
  best: PlanGoal | undefined;
  /** Those that were near the best when they were found. */
  goals: PlanGoal[] = [];
  /** Whether Peanuts' last card can be played, and the first node that allows it and would also show a card. */
  canFinish = false;
  safeLook: number | undefined;
  readonly store: NodeStore;
  readonly #puzzle: Puzzle;
  readonly #weights: Float32Array;
  readonly #features: Features;
  readonly #stepper: Stepper;
  /** Playing the reserve's card often costs a column, so positions after it would starve in one queue with the rest. */
  readonly #before: Queue;
  readonly #after: Queue;
  #parent = -1;

  /** Each run reads the puzzle's reserve afresh, so samples may be written into it. */
  constructor(puzzle: Puzzle, weights: Float32Array, store: NodeStore) {
    this.#puzzle = puzzle;
    this.#weights = weights;
    this.store = store;
    this.#features = new Features(puzzle);
    this.#stepper = new Stepper(puzzle, this);
    this.#before = new Queue(store.links);
    this.#after = new Queue(store.links);
  }

  get chance(): number {
    return this.canFinish ? 1 : this.best ? chanceFrom(this.best.odds) : 0;
  }

  /** Looks at about `positions` positions that follow from any of `starts`. */
  run(starts: readonly Position[], positions: number): void {
    const { store } = this;
    const { position } = this.#stepper;
    store.clear();
    this.#before.clear();
    this.#after.clear();
    this.best = this.safeLook = undefined;
    this.goals = [];
    this.canFinish = false;
    this.#parent = -1;
    for (const start of starts) {
      position.copyFrom(start.words, 0);
      position.bytes[PROMISE] = 0;
      this.accept(position, 0);
    }
    const most = Math.min(positions * PATIENCE, store.capacity - HEADROOM);
    for (let turn = 0; store.count < (this.best ? Math.min(positions, most) : most); turn++) {
      this.#parent = (turn % 2 === 0 ? this.#after : this.#before).take();
      if (this.#parent < 0) this.#parent = (turn % 2 === 0 ? this.#before : this.#after).take();
      if (this.#parent < 0 || this.safeLook !== undefined) return;
      position.copyFrom(store.words, this.#parent * WORDS);
      this.#stepper.expand();
    }
  }

  accept(child: Position, step: number): void {
    const { variant, reserve } = this.#puzzle;
    const left = child.bytes[RESERVE_SIZE]!;
    if (left === 0 && variant.endsWith === 'reserve') return this.#noteFinish(child);
    const node = this.store.add(child, this.#parent, step);
    if (node < 0) return;
    this.#features.read(child);
    const odds = logOdds(this.#weights, this.#features);
    const hasDrawn = left > 0 && reserve[left - 1] === HIDDEN;
    (hasDrawn ? this.#after : this.#before).add(node, odds);
    if (!(hasDrawn || this.#features.hasHiddenInReach) || (this.best && odds < this.best.odds - MARGIN)) return;
    const goal = { node, odds };
    this.goals.push(goal);
    if (!this.best || odds > this.best.odds) this.best = goal;
  }

  #noteFinish(end: Position): void {
    this.canFinish = true;
    this.#features.read(end);
    if (this.#features.hasHiddenInReach) this.safeLook = this.#parent;
  }
}
