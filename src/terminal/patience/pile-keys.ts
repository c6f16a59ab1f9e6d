// The letters by which a caller names the piles.
import { ok, type Result } from '../../core/result.ts';
import { moveBetween } from '../../games/patience/legal.ts';
import {
  cardMove,
  isCardMove,
  partsOf,
  type CardMove,
  type PatienceMove,
  type Target,
} from '../../games/patience/moves.ts';
import { cardsAt, sourceOf, sourcesOn, type Source, type Table } from '../../games/patience/table.ts';
import type { Key } from '../ansi/keys.ts';

const COLUMN_KEYS = 'ABCDE';
export const SUIT_SPOTS_KEY = 'S';

export function keyOf(pile: Source | Target): string {
  if (pile === 'F') return SUIT_SPOTS_KEY;
  if (pile === 'reserve') return 'F';
  return pile === 'waste' ? 'G' : COLUMN_KEYS[pile - 1]!;
}

export const sourceFor = (table: Table, key: Key): Source | undefined =>
  sourcesOn(table).find((source) => keyOf(source) === key);

/** What "from here to there" means. A caller who has `taken` several cards means just those. */
export function moveNamed(table: Table, from: Source, taken: number, to: Target): Result<CardMove> {
  return taken > 1 ? ok(cardMove(cardsAt(table, from).at(-taken)!, to)) : moveBetween(table, from, to);
}

/** The keys that make a legal move, or none where no keys can. */
export function keysFor(table: Table, move: PatienceMove): string {
  if (!isCardMove(move)) return { turn: ' ', flip: keyOf('reserve'), timeout: '' }[move];
  const { card, target } = partsOf(move);
  const source = sourceOf(table, card)!;
  const meant = moveBetween(table, source, target);
  if (meant.ok && meant.value === move) return keyOf(source) + keyOf(target);
  const cards = cardsAt(table, source);
  return table.variant.movesPartRuns ? keyOf(source).repeat(cards.length - cards.indexOf(card)) + keyOf(target) : '';
}
