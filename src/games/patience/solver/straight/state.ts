// A position of 13 Out in Straight 3. Turning never changes the talon's order, so within one search three numbers say
// where every card is, and a fourth how far the stock is turned.
import { codeFor } from '../codes.ts';
import { IN_COLUMNS, Position, RESERVE_SIZE, TALON, TALON_SIZE, UP, WASTE_SIZE, WORDS } from '../position.ts';

/** `counts` has four bits for each foundation, and above them the size of the reserve. */
export const ONE_IN_RESERVE = 1 << 16;
export const ALL_UP = 0xdddd;
export const oneUp = (suit: number): number => 1 << (4 * suit);
export const countUp = (counts: number, suit: number): number => (counts >> (4 * suit)) & 15;
export const reserveSize = (counts: number): number => counts >> 16;

const SUITS = [0, 1, 2, 3];

/** By suit and count, the levels of the cards on that foundation. */
const LEVELS_UP = new Int32Array(4 * 16);
for (const suit of SUITS)
  for (let rank = 0; rank < 13; rank++)
    LEVELS_UP[suit * 16 + rank + 1] = LEVELS_UP[suit * 16 + rank]! | (1 << (codeFor(rank, suit) >> 1));

export const levelsUp = (counts: number, twin: number): number =>
  LEVELS_UP[twin * 16 + countUp(counts, twin)]! | LEVELS_UP[(twin + 2) * 16 + countUp(counts, twin + 2)]!;

export class State {
  /** For each twin, the levels that lie in the columns. */
  first = 0;
  second = 0;
  counts = 0;
  /** 0 if turning leads from here to the start of a pass and back. */
  waste = 0;
  talonSize = 0;
  readonly talon = new Uint8Array(4 * WORDS - TALON);

  static of({ words, bytes }: Position): State {
    const state = new State();
    state.first = words[IN_COLUMNS]!;
    state.second = words[IN_COLUMNS + 1]!;
    state.counts = SUITS.reduce((sum, suit) => sum + bytes[UP + suit]! * oneUp(suit), 0);
    state.counts += bytes[RESERVE_SIZE]! * ONE_IN_RESERVE;
    state.waste = bytes[WASTE_SIZE]!;
    state.talonSize = bytes[TALON_SIZE]!;
    state.talon.set(bytes.subarray(TALON));
    return state;
  }

  toPosition(): Position {
    const position = new Position();
    const { words, bytes } = position;
    words[IN_COLUMNS] = this.first;
    words[IN_COLUMNS + 1] = this.second;
    for (const suit of SUITS) bytes[UP + suit] = countUp(this.counts, suit);
    bytes[RESERVE_SIZE] = reserveSize(this.counts);
    bytes[WASTE_SIZE] = this.waste;
    bytes[TALON_SIZE] = this.talonSize;
    bytes.set(this.talon.subarray(0, this.talonSize), TALON);
    return position;
  }
}
