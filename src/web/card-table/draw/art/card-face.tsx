// A card's face, 100 by 140. It uses no style sheet, so that the Endgame can turn it into a picture.
import type { VNode } from 'preact';
import { isRed, rankOf, suitOf, type Card, type Rank, type Suit } from '../../../../games/patience/cards.ts';
import { RankIndex } from './ranks.tsx';
import { Pip } from './suits.tsx';

const COURTS = import.meta.glob<string>('./courts/*.svg', { eager: true, query: '?url', import: 'default' });
const courtOf = (card: Card): string | undefined => COURTS[`./courts/${card}.svg`];

const RED = '#c8202f';
const BLACK = '#1a1b24';
const FOUR_COLOURS: Readonly<Record<Suit, string>> = { C: '#14683a', D: '#c2570a', H: RED, S: BLACK };

/** How much of a card must show, in card widths, for its index to be whole. In a tighter column the index shrinks. */
const BOLD_INDEX_DEPTH = 0.31;
const FULL_INDEX_DEPTH = 0.22;

type Spots = readonly (readonly [across: number, down: number])[];

const pairs = (...downs: number[]): Spots => downs.flatMap((down) => [[-1, down] as const, [1, down] as const]);
const middles = (...downs: number[]): Spots => downs.map((down) => [0, down] as const);

/** From -1 to 1 each way. */
const PIP_SPOTS: Readonly<Partial<Record<Rank, Spots>>> = {
  2: middles(-1, 1),
  3: middles(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middles(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middles(-0.5)],
  8: [...pairs(-1, 0, 1), ...middles(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middles(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middles(-2 / 3, 2 / 3)],
};

/** The suit is also at the top right, where it shows in a tight column. */
function FullFace({ card, peek }: { readonly card: Card; readonly peek: number }): VNode {
  const suit = suitOf(card);
  const court = courtOf(card);
  const corner = (scale: number): VNode => (
    <>
      <RankIndex rank={rankOf(card)} x={12} top={5.5 * scale} height={13 * scale} />
      <Pip suit={suit} x={12} y={29} size={12} />
      <Pip suit={suit} x={88} y={12 * scale} size={15 * scale} />
    </>
  );
  return (
    <>
      {court && <image href={court} x={21} y={23} width={58} height={94} preserveAspectRatio="none" />}
      {court && <rect x={21} y={23} width={58} height={94} rx={2} fill="none" stroke="#27408b" stroke-width={0.6} />}
      {rankOf(card) === 'A' && <Pip suit={suit} x={50} y={70} size={50} />}
      {PIP_SPOTS[rankOf(card)]?.map(([across, down]) => (
        <Pip
          key={`${across} ${down}`}
          suit={suit}
          x={50 + 16 * across}
          y={70 + 34 * down}
          size={19}
          isUpsideDown={down > 0}
        />
      ))}
      {corner(Math.min(1, peek / FULL_INDEX_DEPTH))}
      <g transform="rotate(180 50 70)">{corner(1)}</g>
    </>
  );
}

/** For a small card: a large index, and one large picture. */
function BoldFace({ card }: { readonly card: Card }): VNode {
  const suit = suitOf(card);
  const court = courtOf(card);
  return (
    <>
      <RankIndex rank={rankOf(card)} x={20} top={8} height={22} />
      <Pip suit={suit} x={80} y={19.5} size={27} />
      {court ? (
        <image href={court} x={3} y={41} width={94} height={95} preserveAspectRatio="xMidYMin slice" />
      ) : (
        <Pip suit={suit} x={50} y={90} size={68} />
      )}
    </>
  );
}

export type FaceStyle = { readonly isBold: boolean; readonly hasFourColours: boolean };

type FaceProps = FaceStyle & { readonly card: Card; readonly peek?: number };

export function CardFace({ card, peek = 1, isBold, hasFourColours }: FaceProps): VNode {
  const twoColours = isRed(card) ? RED : BLACK;
  return (
    <svg
      viewBox="0 0 100 140"
      style={{ color: hasFourColours ? FOUR_COLOURS[suitOf(card)] : twoColours }}
      fill="currentColor"
      aria-hidden="true"
    >
      <rect x={0.4} y={0.4} width={99.2} height={139.2} rx={7} fill="#fffdf8" stroke="#8d8a80" stroke-width={0.8} />
      {isBold && peek >= BOLD_INDEX_DEPTH ? <BoldFace card={card} /> : <FullFace card={card} peek={peek} />}
    </svg>
  );
}
