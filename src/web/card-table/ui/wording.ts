// The table in words, for a screen reader.
import { counted } from '../../../core/text/text.ts';
import { longName, rankName, SUIT_NAMES } from '../../../games/patience/cards.ts';
import { isCardMove, partsOf, type PatienceMove } from '../../../games/patience/moves.ts';
import { foundationCards, type Foundation, type Table } from '../../../games/patience/table.ts';
import { keyOfPile } from '../input/keys.ts';
import type { PileId } from '../draw/places.ts';

const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

export function describeFoundation(table: Table, foundation: Foundation): string {
  const top = foundationCards(table, foundation).at(-1);
  const name = `${capital(SUIT_NAMES[foundation.suit])} ${table.variant.words.foundation}`;
  return `${name}: ${top ? longName(top) : `empty, starts with the ${rankName(table.base)}`}`;
}

export function describePile(table: Table, pile: Exclude<PileId, 'F'>): string {
  const { reserve, waste, stock, variant } = table;
  if (typeof pile === 'number')
    return `Column ${keyOfPile(pile)}: ${table.columns[pile - 1]!.map(longName).join(', ') || 'empty'}`;
  const name = capital(variant.words[pile]);
  if (pile === 'stock')
    return `${name}: ${stock > 0 ? `${counted(stock, 'card')} to deal` : `dealt out${waste.count > variant.lastFew ? ', press to turn it over' : ''}`}`;
  const [count, top] = pile === 'reserve' ? [reserve.count, reserve.top] : [waste.count, waste.shown.at(-1)];
  return `${name}: ${count === 0 ? 'no card shows' : `${top ? longName(top) : 'face down'}, ${counted(count, 'card')}`}`;
}

/** What a move did, and what it brought to light. */
export function describeMove(before: Table, move: PatienceMove, after: Table): string {
  if (move === 'timeout') return 'Out of time.';
  if (move === 'turn') return `${describePile(after, after.waste.count > 0 ? 'waste' : 'stock')}.`;
  if (!isCardMove(move)) return `${describePile(after, 'reserve')}.`;
  const { card, target } = partsOf(move);
  const where = target === 'F' ? `its ${after.variant.words.foundation}` : `column ${keyOfPile(target)}`;
  const changed = (['reserve', 'waste'] as const).filter((pile) => before[pile].count !== after[pile].count);
  return [`${longName(card)} to ${where}.`, ...changed.map((pile) => `${describePile(after, pile)}.`)].join(' ');
}
