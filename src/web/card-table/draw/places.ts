// Where each face-up card lies on the screen, and which pile a dragged card is over.
import type { Card } from '../../../games/patience/cards.ts';
import { targetsOf } from '../../../games/patience/legal.ts';
import type { Target } from '../../../games/patience/moves.ts';
import { foundationCards, type Source, type Table } from '../../../games/patience/table.ts';
import type { Box, Geometry, PixelPoint } from './plan.ts';

/** Anything that can be pressed. */
export type PileId = Source | 'stock' | 'F';

export type Place = PixelPoint & {
  readonly card: Card;
  readonly pile: PileId;
  readonly depth: number;
  /** How much of its top shows under the next card, in card widths. Absent for a card that is not covered so. */
  readonly peek?: number;
};

/** In card widths. */
const WASTE_FAN = { full: 0.21, bold: 0.37 } as const;
const COLUMN_STEP = { full: 0.36, bold: 0.42 } as const;

const faceOf = ({ isBold }: Geometry): 'bold' | 'full' => (isBold ? 'bold' : 'full');

/** A long column closes up to stay above the floor. */
function columnStep(geometry: Geometry, top: number, length: number): number {
  const { card, floor } = geometry;
  return Math.min(COLUMN_STEP[faceOf(geometry)] * card.width, (floor - top - card.height) / Math.max(1, length - 1));
}

export function placeCards(table: Table, geometry: Geometry): Place[] {
  const fan = WASTE_FAN[faceOf(geometry)] * geometry.card.width;
  const { waste, reserve } = geometry;
  return [
    ...table.foundations.flatMap((foundation, index) =>
      foundationCards(table, foundation).map((card, depth): Place => ({
        card,
        pile: 'F',
        depth,
        ...geometry.foundations[index]!,
      })),
    ),
    ...table.columns.flatMap((column, index) => {
      const { x, y } = geometry.columns[index]!;
      const step = columnStep(geometry, y, column.length);
      return column.map((card, depth): Place => ({
        card,
        pile: index + 1,
        depth,
        x,
        y: Math.round(y + depth * step),
        peek: depth < column.length - 1 ? step / geometry.card.width : undefined,
      }));
    }),
    ...table.waste.shown.map((card, depth): Place => ({
      card,
      pile: 'waste',
      depth,
      x: Math.round(waste.x + depth * fan),
      y: waste.y,
    })),
    ...(table.reserve.top ? [{ card: table.reserve.top, pile: 'reserve', depth: 0, ...reserve } satisfies Place] : []),
  ];
}

/** The box that a pile's cards cover, from its spot to its last card. */
export function extentOf(spot: PixelPoint, pile: PileId, places: readonly Place[], { card }: Geometry): Box {
  const last = pile === 'F' ? spot : (places.findLast((place) => place.pile === pile) ?? spot);
  return { ...spot, width: last.x - spot.x + card.width, height: last.y - spot.y + card.height };
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/**
 * Where a card that is let go at `at` is meant to go: the pile that it overlaps most, a legal one before any other.
 * Undefined when it is over nothing, or mostly over its own pile.
 */
export function dropTarget(table: Table, geometry: Geometry, card: Card, at: PixelPoint): Target | undefined {
  const held = { ...at, ...geometry.card };
  const home = placeCards(table, geometry).find((place) => place.card === card);
  const zones = [
    ...geometry.foundations.map((spot) => ({ target: 'F' as const, box: { ...spot, ...geometry.card } })),
    ...geometry.columns.map((spot, index) => ({
      target: index + 1,
      box: { ...spot, width: geometry.card.width, height: geometry.floor - spot.y },
    })),
  ];
  const touched = zones
    .map(({ target, box }) => ({ target, area: overlap(held, box) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const [most] = touched;
  const isMostlyHome = home && overlap(held, { ...home, ...geometry.card }) > (most?.area ?? 0);
  if (!most || most.target === home?.pile || isMostlyHome) return undefined;
  const legal = targetsOf(table, card);
  return (touched.find(({ target }) => legal.includes(target)) ?? most).target;
}
