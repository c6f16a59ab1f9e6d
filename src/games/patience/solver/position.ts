// A position in 64 bytes. Positions that play alike have the same bytes, so the search meets each only once.

export const WORDS = 16;

/** Two masks by level, one for each twin: the cards in the columns. */
export const IN_COLUMNS = 0;
/** Two masks: the first card of each column. Zero while columns are loose: see `columns.ts`. */
export const HEADS = 2;
/** The levels whose cards lie on the opposite twin of the level above. Kept only where parts of runs cannot move. */
export const CROSSED = 4;

/** Offsets in bytes. `UP` has a count for each suit. */
export const UP = 20;
export const RESERVE_SIZE = 24;
/** The talon is the waste from the bottom up, and then the stock from the top down. */
export const TALON_SIZE = 25;
export const WASTE_SIZE = 26;
export const TALON = 28;
/** What the last step was for: see `draw-one-pruning.ts`. */
export const PROMISE = 27;

/** The word that holds the three sizes and the promise, from its lowest byte up. */
export const SIZES = RESERVE_SIZE / 4;

/**
 * Compares that word of two positions that are otherwise alike. A position with no promise may do more, and so may one
 * from which turning in Straight 3 leads to the other.
 */
export function allowsAllOf(strong: number, weak: number): boolean {
  if (((strong ^ weak) & 0xffff) !== 0 || (strong >> 24 !== 0 && strong >> 24 !== weak >> 24)) return false;
  return turnsTo((strong >> 16) & 255, (weak >> 16) & 255);
}

/** Whether turning in Straight 3 leads from one settled size of the waste to another. */
export const turnsTo = (from: number, to: number): boolean =>
  to === 0 || (from > 0 && from <= to && (to - from) % 3 === 0);

export class Position {
  readonly words = new Int32Array(WORDS);
  readonly bytes = new Uint8Array(this.words.buffer);

  /** A loop beats `set` for so few words. */
  copyFrom(words: Int32Array, start: number): void {
    for (let word = 0; word < WORDS; word++) this.words[word] = words[start + word]!;
  }

  clone(): Position {
    const copy = new Position();
    copy.copyFrom(this.words, 0);
    return copy;
  }

  get cardsUp(): number {
    const { bytes } = this;
    return bytes[UP]! + bytes[UP + 1]! + bytes[UP + 2]! + bytes[UP + 3]!;
  }

  has(masks: number, code: number): boolean {
    return ((this.words[masks + (code & 1)]! >> (code >> 1)) & 1) === 1;
  }

  add(masks: number, code: number): void {
    this.words[masks + (code & 1)]! |= 1 << (code >> 1);
  }

  remove(masks: number, code: number): void {
    this.words[masks + (code & 1)]! &= ~(1 << (code >> 1));
  }
}
