import { turnsTo } from '../position.ts';
import type { State } from './state.ts';

export type ProvedOutcome = 'won' | 'lost';

/** An entry is both masks of the columns, the counts with the game's number, and the marks. No marks means no entry. */
const ENTRY = 4;
const MARKS = 3;
const BUCKET = 8 * ENTRY;
const FIRST_SIZE = 256 * BUCKET;
const GAME_SHIFT = 20;

/** The low marks have a bit for each waste that loses. The rest hold 1 more than a waste that wins. */
const WON_SHIFT = 26;
const LOST_MARKS = (1 << WON_SHIFT) - 1;
/** A settled waste is 0 or no multiple of 3, so the wastes that turning leads to have every second bit. */
const bitOf = (waste: number): number => waste - Math.floor(waste / 3);
const EVERY_SECOND = 0x55555555;

function hashOf(first: number, second: number, counts: number): number {
  let hash = Math.imul(first, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ counts, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/**
 * The states that are known to be won or lost, in each of a few games. It compares whole states, so it is never wrong.
 * When it is full it forgets some, which costs only the time to search them again.
 */
export class Outcomes {
  readonly #words: Int32Array;
  /** It starts small and doubles, so that a short search touches little memory. */
  #size: number;
  #count = 0;

  /** Overwrites `words`. */
  constructor(words: Int32Array) {
    this.#words = words;
    this.#size = Math.min(FIRST_SIZE, 1 << (31 - Math.clz32(words.length)));
    words.fill(0, 0, this.#size);
  }

  /** Turning is free, so a loss holds for each waste that turning leads to, and a win for each that it leads from. */
  of(game: number, { first, second, counts, waste }: State): ProvedOutcome | undefined {
    const at = this.#find(first, second, counts | (game << GAME_SHIFT));
    const marks = at < 0 ? 0 : this.#words[at + MARKS]!;
    if ((marks >> bitOf(waste)) & 1) return 'lost';
    return marks >>> WON_SHIFT !== 0 && turnsTo(waste, (marks >>> WON_SHIFT) - 1) ? 'won' : undefined;
  }

  note(game: number, { first, second, counts, waste }: State, outcome: ProvedOutcome): void {
    const words = this.#words;
    if (2 * ENTRY * this.#count > this.#size && 2 * this.#size <= words.length) this.#grow();
    const key = counts | (game << GAME_SHIFT);
    let at = this.#find(first, second, key);
    if (at < 0) {
      at = ~at;
      this.#count++;
      words[at] = first;
      words[at + 1] = second;
      words[at + 2] = key;
      words[at + MARKS] = 0;
    }
    if (outcome === 'won') words[at + MARKS] = (words[at + MARKS]! & LOST_MARKS) | ((waste + 1) << WON_SHIFT);
    else words[at + MARKS]! |= 1 | (waste > 0 ? (EVERY_SECOND << bitOf(waste)) & LOST_MARKS : 0);
  }

  /** Where the entry is. If there is none, the complement of where to put it. */
  #find(first: number, second: number, key: number): number {
    const words = this.#words;
    const start = Math.imul(hashOf(first, second, key), BUCKET) & (this.#size - 1);
    for (let at = start; at < start + BUCKET; at += ENTRY) {
      if (words[at + MARKS] === 0) return ~at;
      if (words[at] === first && words[at + 1] === second && words[at + 2] === key) return at;
    }
    return ~(start + ((this.#count * ENTRY) & (BUCKET - 1)));
  }

  /** Each bucket splits in two, and its entries go back in order, so none is overwritten before it is read. */
  #grow(): void {
    const words = this.#words;
    const size = this.#size;
    words.fill(0, size, (this.#size *= 2));
    for (let from = 0; from < size; from += ENTRY) {
      const marks = words[from + MARKS]!;
      if (marks === 0) continue;
      words[from + MARKS] = 0;
      const to = ~this.#find(words[from]!, words[from + 1]!, words[from + 2]!);
      for (let word = 0; word < MARKS; word++) words[to + word] = words[from + word]!;
      words[to + MARKS] = marks;
    }
  }
}
