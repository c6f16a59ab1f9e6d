import type { State } from './state.ts';

/** Both masks of the columns, the counts, the size of the waste that a card was taken from or 0, the step, the cost. */
const FIELDS = 6;
const STEP = 4;
const COST = 5;
/** Two passes of the talon, the reserve, a join for each column and a card for each foundation, with room to spare. */
const MOST_CHOICES = 40;

/** The steps from one state that are still to be tried. */
export class Choices {
  count = 0;
  /** The one that was taken last. */
  step = 0;
  readonly #fields = new Int32Array(MOST_CHOICES * FIELDS);

  add(first: number, second: number, counts: number, taken: number, step: number, cost: number): void {
    const fields = this.#fields;
    const at = this.count++ * FIELDS;
    fields[at] = first;
    fields[at + 1] = second;
    fields[at + 2] = counts;
    fields[at + 3] = taken;
    fields[at + STEP] = step;
    fields[at + COST] = cost;
  }

  /** Removes the cheapest, and makes `child` the state that it leads to from `parent`. */
  takeBest(parent: State, child: State): void {
    const fields = this.#fields;
    const last = --this.count * FIELDS;
    let best = last;
    for (let at = 0; at < last; at += FIELDS) if (fields[at + COST]! < fields[best + COST]!) best = at;
    child.first = fields[best]!;
    child.second = fields[best + 1]!;
    child.counts = fields[best + 2]!;
    const taken = fields[best + 3]!;
    this.step = fields[best + STEP]!;
    for (let field = 0; field < FIELDS; field++) fields[best + field] = fields[last + field]!;

    let size = 0;
    for (let at = 0; at < parent.talonSize; at++) if (at !== taken - 1) child.talon[size++] = parent.talon[at]!;
    child.talonSize = size;
    const waste = taken > 0 ? taken - 1 : parent.waste;
    child.waste = waste % 3 === 0 || waste === size ? 0 : waste;
  }
}
