// The steps of 13 Out in Straight 3, and of its easier games, in which the talon's later cards are spares (`spares.ts`).
//
// A spare is always in reach, so it waits until a step needs it, and is then played as part of that step:
// - It goes up just before a higher card of its suit.
// - It never enters an empty column, since what would lie on it can start that column instead.
// - While a column is empty it enters no other, since any card can then be placed, or uncovered, without it.
// - Otherwise a run of spares is built down from an exposed card, to take a card that is played, or a whole column, or
//   the cards that cover a twin that goes up.
// Of two spare twins, the first stands for either in the columns, until one of them goes up.
import { isSafeUp } from '../../hints/safe.ts';
import { ALL_LEVELS, codeFor, countBits, lowestBit } from '../codes.ts';
import { down, up } from '../columns.ts';
import type { Puzzle } from '../puzzle.ts';
import { TO_COLUMNS, TO_FOUNDATION } from '../steps.ts';
import type { Choices } from './choices.ts';
import { countUp, levelsUp, ONE_IN_RESERVE, oneUp, reserveSize, type State } from './state.ts';
import type { StepOrder } from './step-order.ts';

const NO_RUN = -1;

const headsOf = (levels: number): number => levels & ~down(levels);
const columnsUsed = (first: number, second: number): number =>
  countBits(headsOf(first | second)) + countBits(headsOf(first & second));
const levelOf = (code: number): number => 1 << (code >> 1);
const upward = (code: number): number => (TO_FOUNDATION << 6) | code;
/** The level of a card if it is that twin, or else nothing. */
const asFirst = (code: number): number => (code & 1 ? 0 : levelOf(code));
const asSecond = (code: number): number => (code & 1 ? levelOf(code) : 0);

/** Lists the steps from a state. It leaves out only steps that are never better than one that it lists. */
export class StraightStepper {
  readonly #puzzle: Puzzle;
  readonly #stepOrder: StepOrder;
  /** The levels at which both twins began as spares. */
  readonly #pairs: number;
  /** By card, the size of a waste that turning can reach and that has it on top, or 0. */
  readonly #reach = new Uint8Array(52);
  #choices!: Choices;
  /** Masks of levels, for the state in hand. */
  #firstSpares = 0;
  #secondSpares = 0;
  #heads = 0;
  #fitting = 0;
  #canLeave = 0;

  constructor(puzzle: Puzzle, stepOrder: StepOrder) {
    this.#puzzle = puzzle;
    this.#stepOrder = stepOrder;
    this.#pairs = puzzle.spares[0] & puzzle.spares[1];
  }

  /** Makes `easier` the state of this game that stands for one of the real game. */
  ease(real: State, easier: State): void {
    const { spares } = this.#puzzle;
    const swapped = this.#pairs & real.second & ~real.first & ~levelsUp(real.counts, 0);
    easier.first = real.first ^ swapped;
    easier.second = real.second ^ swapped;
    easier.counts = real.counts;
    let size = 0;
    for (; size < real.talonSize; size++) {
      const code = real.talon[size]!;
      if (spares[code & 1]! & levelOf(code)) break;
      easier.talon[size] = code;
    }
    easier.talonSize = size;
    easier.waste = real.waste < size ? real.waste : 0;
  }

  list(state: State, choices: Choices): void {
    const { first, second, counts, waste } = state;
    const { spares, reserve, columnCount } = this.#puzzle;
    const one = first | second;
    const two = first & second;
    const exposed = (one & ~up(one)) | (two & ~up(two));
    const hasRoom = columnsUsed(first, second) < columnCount;
    this.#choices = choices;
    this.#firstSpares = spares[0] & ~first & ~levelsUp(counts, 0);
    this.#secondSpares = spares[1] & ~second & ~levelsUp(counts, 1);
    this.#heads = headsOf(one) | headsOf(two);
    this.#fitting = hasRoom ? ALL_LEVELS : down(exposed);
    this.#canLeave = hasRoom ? one : exposed;
    choices.count = 0;

    const top = reserveSize(counts) > 0 ? reserve[reserveSize(counts) - 1]! : -1;
    if (this.#forceSafeCard(state, top)) return;
    if (top >= 0) this.#place(state, top, counts - ONE_IN_RESERVE, 0);
    this.#reach.fill(0);
    if (waste > 0) this.#placeFromTalon(state, waste);
    this.#placeFromTalon(state, 3);
    if (state.talonSize > 0) this.#placeFromWaste(state, state.talonSize);
    for (let suit = 0; suit < 4; suit++) this.#sendUp(state, suit, top);
    if (!hasRoom) this.#joinColumns(state);
  }

  /** The levels at which the card in the columns may be taken for either twin. */
  #eitherTwin(first: number): number {
    return this.#pairs & first & this.#secondSpares;
  }

  #forceSafeCard({ first, second, counts }: State, top: number): boolean {
    for (let suit = 0; suit < 4; suit++) {
      const rank = countUp(counts, suit);
      const other = Math.min(countUp(counts, suit ^ 2), countUp(counts, suit ^ 3));
      if (rank === 13 || !isSafeUp(rank, countUp(counts, suit ^ 1), other, true)) continue;
      const code = codeFor(rank, suit);
      const level = levelOf(code);
      const after = counts + oneUp(suit);
      const isEither = (this.#eitherTwin(first) & level) !== 0;
      const lying = isEither ? code & ~1 : code;
      if (code === top) this.#add(first, second, after - ONE_IN_RESERVE, 0, upward(code));
      else if ((lying & 1 ? second : first) & level & this.#canLeave)
        this.#add(first ^ asFirst(lying), second ^ asSecond(lying), after, 0, upward(code));
      else if (!isEither && (suit & 1 ? this.#secondSpares : this.#firstSpares) & level)
        this.#add(first, second, after, 0, upward(code));
      else continue;
      return true;
    }
    return false;
  }

  #placeFromTalon(state: State, from: number): void {
    for (let waste = from; waste < state.talonSize; waste += 3) this.#placeFromWaste(state, waste);
  }

  #placeFromWaste(state: State, waste: number): void {
    const code = state.talon[waste - 1]!;
    this.#reach[code] = waste;
    this.#place(state, code, state.counts, waste);
  }

  #place({ first, second }: State, code: number, counts: number, taken: number): void {
    const run = this.#runAbove(levelOf(code), this.#firstSpares | this.#secondSpares);
    if (run === NO_RUN) return;
    const firsts = (run & this.#firstSpares) | asFirst(code);
    const seconds = (run & ~this.#firstSpares) | asSecond(code);
    this.#add(first | firsts, second | seconds, counts, taken, (TO_COLUMNS << 6) | code);
  }

  #joinColumns(state: State): void {
    for (let rest = up(this.#heads) & (this.#firstSpares | this.#secondSpares); rest !== 0; rest &= rest - 1)
      this.#place(state, 2 * lowestBit(rest) + (rest & -rest & this.#firstSpares ? 0 : 1), state.counts, 0);
  }

  /** The levels of the fewest spares that make a place for a card. A run that would join columns is a step of its own. */
  #runAbove(level: number, spares: number): number {
    let run = 0;
    for (let end = level; (end & this.#fitting) === 0; run |= end) {
      if (end & this.#heads) return NO_RUN;
      end = up(end) & spares;
      if (end === 0) return NO_RUN;
    }
    return run;
  }

  /** Sends up the suit's next card that is no spare, after the spares before it. */
  #sendUp({ first, second, counts }: State, suit: number, top: number): void {
    const either = this.#eitherTwin(first);
    let firstSpares = this.#firstSpares;
    let secondSpares = this.#secondSpares;
    for (let rank = countUp(counts, suit); rank < 13; rank++) {
      const code = codeFor(rank, suit);
      const level = levelOf(code);
      const step = upward(code);
      counts += oneUp(suit);
      // Taking it from the columns is the better way, since its twin can then take its place.
      if (either & level & this.#canLeave) return this.#add(first ^ level, second, counts, 0, step);
      if (either & level) {
        first ^= asFirst(code);
        second ^= asFirst(code);
        secondSpares ^= level;
        continue;
      }
      if ((suit & 1 ? secondSpares : firstSpares) & level) {
        firstSpares ^= asFirst(code);
        secondSpares ^= asSecond(code);
        continue;
      }
      if (code === top) return this.#add(first, second, counts - ONE_IN_RESERVE, 0, step);
      if (this.#reach[code]! > 0) return this.#add(first, second, counts, this.#reach[code]!, step);
      if (((suit & 1 ? second : first) & level) === 0) return;
      first ^= asFirst(code);
      second ^= asSecond(code);
      if (this.#canLeave & level) return this.#add(first, second, counts, 0, step);
      // It is covered, but its twin may be a spare that can take the cards off it.
      const spares = firstSpares | secondSpares;
      const run = spares & level ? this.#runAbove(level, spares) : NO_RUN;
      if (run === NO_RUN) return;
      return this.#add(first | ((run | level) & firstSpares), second | ((run | level) & ~firstSpares), counts, 0, step);
    }
  }

  #add(first: number, second: number, counts: number, taken: number, step: number): void {
    const cost = this.#stepOrder.costOf(reserveSize(counts), columnsUsed(first, second), taken, step);
    this.#choices.add(first, second, counts, taken, step, cost);
  }
}
