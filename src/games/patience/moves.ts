import { ok, refuse, type Result } from '../../core/result.ts';
import { quote } from '../../core/text/text.ts';
import type { Card } from './cards.ts';

/** A column's number, from 1, or the card's foundation. */
export type Target = number | 'F';

/** "9H>3" moves the 9♥, with the cards that lie on it, to column 3. */
export type CardMove = `${Card}>${Target}`;
export type PatienceMove = CardMove | 'turn' | 'flip' | 'timeout';

const MOVE = /^(?:turn|flip|timeout|[A2-9TJQK][CDHS]>[1-9F])$/;

export const cardMove = (card: Card, target: Target): CardMove => `${card}>${target}`;

export const isCardMove = (move: PatienceMove): move is CardMove => move[2] === '>';

export function partsOf(move: CardMove): { readonly card: Card; readonly target: Target } {
  return { card: move.slice(0, 2) as Card, target: move[3] === 'F' ? 'F' : Number(move[3]) };
}

export function parseMove(raw: unknown): Result<PatienceMove> {
  if (typeof raw === 'string' && MOVE.test(raw)) return ok(raw as PatienceMove);
  const shown = typeof raw === 'string' ? quote(raw) : 'This';
  return refuse(`${shown} is not a move. Moves look like "9H>3", "AS>F", "turn" and "flip".`);
}
