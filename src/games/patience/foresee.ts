import { suitOf } from './cards.ts';
import { isCardMove, partsOf, type CardMove, type PatienceMove } from './moves.ts';
import { cardsAt, sourceOf, type Table } from './table.ts';

function afterCardMove(table: Table, move: CardMove): Table {
  const { foundations, columns, reserve, waste } = table;
  const { card, target } = partsOf(move);
  const source = sourceOf(table, card)!;
  const pile = cardsAt(table, source);
  const group = pile.slice(pile.indexOf(card));
  const isUp = target === 'F';
  return {
    ...table,
    score: table.score + Number(isUp),
    foundations: foundations.map(({ suit, count }) => ({ suit, count: count + Number(isUp && suit === suitOf(card)) })),
    columns: columns.map((column, index) =>
      index + 1 === target ? [...column, ...group] : column.filter((each) => !group.includes(each)),
    ),
    reserve: source === 'reserve' ? { count: reserve.count - 1, top: null } : reserve,
    waste: source === 'waste' ? { count: waste.count - 1, shown: waste.shown.slice(0, -1) } : waste,
  };
}

/** The table after a legal move, as far as the player can tell. A card that the move brings to light does not show. */
export function foresee(table: Table, move: PatienceMove): Table {
  if (isCardMove(move)) return afterCardMove(table, move);
  const turnsWasteOver = move === 'turn' && table.stock === 0;
  return turnsWasteOver ? { ...table, stock: table.waste.count, waste: { count: 0, shown: [] } } : table;
}
