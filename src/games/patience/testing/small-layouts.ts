import fc from 'fast-check';
import { nextBelow, seeded, type Random } from '../../../core/rules/random.ts';
import { isRed, rankAbove, rankOf, type Card } from '../cards.ts';
import type { Layout } from '../layout.ts';
import { anyOpening } from './games.ts';

function shuffled(cards: Card[], random: Random) {
  return cards
    .map((card) => ({ card, key: nextBelow(random, 1e9) }))
    .sort((a, b) => a.key - b.key)
    .map(({ card }) => card);
}

/** Few cards and few columns, so that a search of every move can end, and so that many of them are lost. */
function shrink(opening: Layout, random: Random): Layout {
  const { base, variant } = opening;
  const between = (least: number, most: number) => least + nextBelow(random, most - least + 1);
  // One suit is sometimes far behind, which brings the base rank and long waits into play.
  const laggard = between(0, 11);
  const foundations = opening.foundations.map(({ suit }, at) => ({
    suit,
    count: at === laggard ? between(0, 5) : between(7, 11),
  }));
  const left = shuffled(
    foundations.flatMap(({ suit, count }) =>
      Array.from({ length: 13 - count }, (_, at): Card => `${rankAbove(base, count + at)}${suit}`),
    ),
    random,
  );

  const columns = left.splice(0, between(1, 3)).map((head) => [head]);
  for (const column of columns) {
    for (let more = between(0, 3); more > 0; more--) {
      const onto = column.at(-1)!;
      const at = left.findIndex((card) => rankAbove(rankOf(card)) === rankOf(onto) && isRed(card) !== isRed(onto));
      if (at >= 0 && left.length > 2 && (variant.buildsOnBase || rankOf(onto) !== base))
        column.push(...left.splice(at, 1));
    }
  }
  const reserve = left.splice(0, between(1, 7));
  const waste = left.splice(0, left.length <= variant.lastFew ? left.length : between(0, left.length));
  return { ...opening, foundations, columns, reserve, waste, stock: left };
}

export const anySmallLayout = fc
  .tuple(anyOpening, fc.noBias(fc.nat()))
  .map(([opening, seed]) => shrink(opening, seeded(seed)));
