// The order in which a depth-first search tries its steps. It affects only how soon there is a verdict.
import { nextBelow, type Random } from '../../../../core/rules/random.ts';
import { goalIn, TO_FOUNDATION } from '../steps.ts';

type Weights = {
  /** For each card in the reserve, and each column in use. */
  readonly reserve: number;
  readonly column: number;
  /** For a step that sends a card up, for one that takes from the talon, and for each card before that one. */
  readonly up: number;
  readonly talon: number;
  readonly depth: number;
  /** The most that chance adds. */
  readonly noise: number;
};

export class StepOrder {
  #weights: Weights = { reserve: 512, column: 192, up: -32, talon: -64, depth: 0, noise: 64 };
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Until this is called, it is eager to clear the reserve and the talon. */
  change(): void {
    const between = (least: number, most: number): number => least + nextBelow(this.#random, most - least + 1);
    this.#weights = {
      reserve: between(0, 1024),
      column: between(0, 384),
      up: between(-192, 192),
      talon: between(-192, 192),
      depth: between(-8, 8),
      noise: between(32, 512),
    };
  }

  /** `taken` is the size of the waste that the step takes a card from, or 0. */
  costOf(inReserve: number, columnsUsed: number, taken: number, step: number): number {
    const { reserve, column, up, talon, depth, noise } = this.#weights;
    return (
      reserve * inReserve +
      column * columnsUsed +
      (goalIn(step) === TO_FOUNDATION ? up : 0) +
      (taken > 0 ? talon + depth * taken : 0) +
      nextBelow(this.#random, noise)
    );
  }
}
