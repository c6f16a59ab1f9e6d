import { SUITS } from '../patience/cards.ts';
import { cardsOf, parseDeal, type Deal } from '../patience/deal.ts';
import { patienceGame, type PatienceGame } from '../patience/game.ts';
import type { Layout } from '../patience/layout.ts';
import type { Variant } from '../patience/variant.ts';
import { PEANUTS_BOARD, PEANUTS_INFO } from './info.ts';

export const PEANUTS_CLOCK_SECONDS = 600;
export const PERFECT_SCORE = 52;

const VARIANT: Variant = {
  draw: 'straight3',
  buildsOnBase: false,
  // The manual keeps a card in the middle of a column out of play until those on it have gone.
  movesPartRuns: false,
  needsFlip: false,
  refillsColumns: false,
  lastFew: 3,
  wasteShown: 1,
  endsWith: 'reserve',
  hasClock: true,
  words: { reserve: 'draw pile', stock: 'main pile', waste: 'main pile', foundation: 'suit spot' },
};

function start(deal: Deal): Layout {
  const cards = cardsOf(deal);
  return {
    variant: VARIANT,
    base: 'A',
    foundations: SUITS.map((suit) => ({ suit, count: 0 })),
    columns: cards.slice(0, 5).map((card) => [card]),
    reserve: cards.slice(5, 16),
    reserveFaceUp: true,
    stock: cards.slice(16).reverse(),
    waste: [],
    timedOut: false,
  };
}

export const peanuts: PatienceGame<Deal> = patienceGame(
  { ...PEANUTS_INFO, boards: [{ board: PEANUTS_BOARD, name: '' }], parseSetup: parseDeal },
  start,
);
