// The columns as sets of cards. Every column is one run, so little else is needed, and how little depends on the rules.
//
// - Loose (13 Out, and Canfield once its reserve is gone). Joining two columns frees one, and the same move undoes it.
//   A run on one twin can hop to the other. So only the set of cards matters, taken as joined wherever it can be.
// - Pinned (Canfield while it has a reserve). Joining draws a card from the reserve and cannot be undone, so the
//   columns' first cards matter too. Which twin a run lies on still does not.
// - Rigid (Peanuts). No part of a run moves, so everything matters.
import type { Variant } from '../variant.ts';
import { ALL_LEVELS, countBits, LEVELS } from './codes.ts';
import { CROSSED, HEADS, IN_COLUMNS, RESERVE_SIZE, type Position } from './position.ts';

const TOP_RANKS = (1 << 12) | (1 << 25);

/** Each bit moves to the level that lies on it. */
export const down = (mask: number): number => (mask >>> 1) | ((mask & 1) << (LEVELS - 1));
/** Each bit moves to the level that it lies on. */
export const up = (mask: number): number => ((mask << 1) & ALL_LEVELS) | (mask >>> (LEVELS - 1));

export const isLoose = ({ bytes }: Position, variant: Variant): boolean =>
  variant.movesPartRuns && (!variant.refillsColumns || bytes[RESERVE_SIZE] === 0);

/** What the columns of one position allow. Masks are by level. */
export class Columns {
  /** How many hold cards. */
  used = 0;
  /** The levels that have an exposed card to lie on. */
  placeable = 0;
  /** For each twin, the cards that are exposed, or can be once a run has hopped to the other twin. */
  readonly exposed = new Int32Array(2);
  /** The levels that may lie on another card at all. */
  readonly stackable: number;
  readonly #variant: Variant;

  constructor(variant: Variant) {
    this.#variant = variant;
    this.stackable = variant.buildsOnBase ? ALL_LEVELS : ALL_LEVELS & ~TOP_RANKS;
  }

  countUsed(position: Position): number {
    const { words } = position;
    if (!isLoose(position, this.#variant)) return countBits(words[HEADS]!) + countBits(words[HEADS + 1]!);
    const one = words[IN_COLUMNS]! | words[IN_COLUMNS + 1]!;
    const two = words[IN_COLUMNS]! & words[IN_COLUMNS + 1]!;
    return countBits(one & ~(down(one) & this.stackable)) + countBits(two & ~(down(two) & this.stackable));
  }

  read(position: Position): void {
    const { words } = position;
    const first = words[IN_COLUMNS]!;
    const second = words[IN_COLUMNS + 1]!;
    const lyingFirst = first & ~words[HEADS]! & this.stackable;
    const lyingSecond = second & ~words[HEADS + 1]! & this.stackable;
    if (this.#variant.movesPartRuns) {
      const spare =
        ((first | second) & ~up(lyingFirst | lyingSecond)) | (first & second & ~up(lyingFirst & lyingSecond));
      this.exposed[0] = first & spare;
      this.exposed[1] = second & spare;
    } else {
      const crossed = words[CROSSED]!;
      this.exposed[0] = first & ~up((lyingFirst & ~crossed) | (lyingSecond & crossed));
      this.exposed[1] = second & ~up((lyingSecond & ~crossed) | (lyingFirst & crossed));
    }
    this.placeable = down(this.exposed[0] | this.exposed[1]) & this.stackable;
    this.used = this.countUsed(position);
  }

  /** In loose columns, whether a column starts with a card that would fit on this one. */
  hasHeadBelow({ words }: Position, code: number): boolean {
    return ((up(this.#looseHeads(words)) >> (code >> 1)) & 1) === 1;
  }

  /** The levels at which a column starts. */
  headLevels(position: Position): number {
    const { words } = position;
    if (!isLoose(position, this.#variant)) return words[HEADS]! | words[HEADS + 1]!;
    return this.#looseHeads(words) | ((words[IN_COLUMNS]! | words[IN_COLUMNS + 1]!) & ~this.stackable);
  }

  #looseHeads(words: Int32Array): number {
    const one = words[IN_COLUMNS]! | words[IN_COLUMNS + 1]!;
    const two = words[IN_COLUMNS]! & words[IN_COLUMNS + 1]!;
    return ((one & ~down(one)) | (two & ~down(two))) & this.stackable;
  }

  isExposed(code: number): boolean {
    return ((this.exposed[code & 1]! >> (code >> 1)) & 1) === 1;
  }
}
