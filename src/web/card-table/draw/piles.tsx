// The marks on the cloth, with the face-down cards. Each is a button, so a keyboard and a screen reader can play.
import type { ComponentChildren, VNode } from 'preact';
import type { Suit } from '../../../games/patience/cards.ts';
import { columnNumbers, type Table } from '../../../games/patience/table.ts';
import { BackPicture, type CardBack } from './art/card-backs.tsx';
import { RankIndex } from './art/ranks.tsx';
import { Pip } from './art/suits.tsx';
import { inPixels } from './in-pixels.ts';
import { keyOfPile } from '../input/keys.ts';
import { extentOf, type PileId, type Place } from './places.ts';
import type { Geometry, PixelPoint } from './plan.ts';
import { describeFoundation, describePile } from '../ui/wording.ts';

/** Piles that glow. A foundation goes by its suit. */
export type Glows = ReadonlyMap<Exclude<PileId, 'F'> | Suit, 'target' | 'hint'>;

type PilesProps = {
  readonly table: Table;
  readonly geometry: Geometry;
  readonly places: readonly Place[];
  readonly glows: Glows;
  readonly back: CardBack;
  readonly showsKeys: boolean;
};

function FaceDown({ count, back }: { readonly count: number; readonly back: CardBack }): VNode | null {
  return count > 0 ? (
    <span class="layer card-back" style={{ '--thickness': Math.ceil(count / 9) }}>
      <BackPicture back={back} />
    </span>
  ) : null;
}

const Count = ({ of }: { readonly of: number }): VNode | null => (of > 0 ? <span class="pile-count">{of}</span> : null);

const TURN_OVER = (
  <svg
    viewBox="0 0 100 140"
    opacity="0.6"
    fill="none"
    stroke="currentColor"
    stroke-width="7"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d="M72 59a24 24 0 1 0 2 15M74 42v18H56" />
  </svg>
);

export function Piles({ table, geometry, places, glows, back, showsKeys }: PilesProps): VNode {
  const { reserve, waste, stock, variant } = table;

  function pileAt(
    spot: PixelPoint,
    pile: PileId,
    label: string,
    name: Exclude<PileId, 'F'> | Suit,
    mark?: ComponentChildren,
    count = 0,
  ): VNode {
    const { width, height } = extentOf(spot, pile, places, geometry);
    const isCovered = pile !== 'F' && places.some((place) => place.pile === pile);
    return (
      <div key={name} class="spot" style={inPixels({ left: spot.x, top: spot.y })}>
        <button class="pile" data-pile={pile} aria-label={label} style={inPixels({ width, height })}>
          <span class="pile-mark" data-glow={isCovered ? undefined : glows.get(name)} aria-hidden="true">
            {mark}
          </span>
        </button>
        <span class="pile-tags" aria-hidden="true">
          <Count of={count} />
          {showsKeys && <span class="pile-key">{keyOfPile(pile)}</span>}
        </span>
      </div>
    );
  }

  const stockMark = stock > 0 ? <FaceDown back={back} count={stock} /> : waste.count > variant.lastFew && TURN_OVER;
  const wasteMark = variant.wasteShown === 1 && <FaceDown back={back} count={waste.count - 1} />;
  const reserveMark = <FaceDown back={back} count={reserve.count - (reserve.top ? 1 : 0)} />;
  return (
    <>
      {pileAt(geometry.stock, 'stock', describePile(table, 'stock'), 'stock', stockMark, stock)}
      {pileAt(geometry.waste, 'waste', describePile(table, 'waste'), 'waste', wasteMark)}
      {pileAt(geometry.reserve, 'reserve', describePile(table, 'reserve'), 'reserve', reserveMark, reserve.count)}
      {columnNumbers(table).map((number) =>
        pileAt(geometry.columns[number - 1]!, number, describePile(table, number), number),
      )}
      {table.foundations.map((foundation, index) =>
        pileAt(
          geometry.foundations[index]!,
          'F',
          describeFoundation(table, foundation),
          foundation.suit,
          <svg viewBox="0 0 100 140" fill="currentColor" opacity="0.5">
            <RankIndex rank={table.base} x={50} top={32} height={32} />
            <Pip suit={foundation.suit} x={50} y={97} size={34} />
          </svg>,
        ),
      )}
    </>
  );
}
