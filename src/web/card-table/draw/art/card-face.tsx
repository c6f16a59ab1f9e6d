// A card's face, 100 by 140. It uses no style sheet, so that the Endgame can turn it into a picture.
import type { VNode } from 'preact';
import { isRed, rankOf, suitOf, type Card, type Rank, type Suit } from '../../../../games/patience/cards.ts';
import type { Place } from '../places.ts';
import { RankIndex } from './ranks.tsx';
import { Pip } from './suits.tsx';

const COURTS = import.meta.glob<string>('./courts/*.svg', { eager: true, query: '?url', import: 'default' });
const courtOf = (card: Card): string | undefined => COURTS[`./courts/${card}.svg`];

const RED = '#c8202f';
const BLACK = '#1a1b24';
const FOUR_COLOURS: Readonly<Record<Suit, string>> = { C: '#14683a', D: '#c2570a', H: RED, S: BLACK };

/** How much of a card must show, in card widths, for its index to be whole. In a tighter column it has a strip face. */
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
function FullFace({ card }: { readonly card: Card }): VNode {
  const suit = suitOf(card);
  const court = courtOf(card);
  const corner = (
    <>
      <RankIndex rank={rankOf(card)} x={12} top={5.5} height={13} />
      <Pip suit={suit} x={12} y={29} size={12} />
      <Pip suit={suit} x={88} y={12} size={15} />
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
      {corner}
      <g transform="rotate(180 50 70)">{corner}</g>
    </>
  );
}

/** One large picture, in the part of a small card that its index leaves free. */
function Picture({ card, x, y }: { readonly card: Card; readonly x: number; readonly y: number }): VNode {
  const court = courtOf(card);
  const [width, height] = [97 - x, 136 - y];
  return court ? (
    <image href={court} x={x} y={y} width={width} height={height} preserveAspectRatio="xMidYMin slice" />
  ) : (
    <Pip suit={suitOf(card)} x={x + width / 2} y={y + height / 2 + 1.5} size={0.72 * Math.min(width, height)} />
  );
}

/** For a small card: a large index, and one large picture. In a fan the suit is under the rank, where it shows. */
function BoldFace({ card, isFanned }: { readonly card: Card; readonly isFanned: boolean }): VNode {
  return (
    <>
      <RankIndex rank={rankOf(card)} x={20} top={8} height={22} />
      <Pip suit={suitOf(card)} x={isFanned ? 19 : 80} y={isFanned ? 52 : 19.5} size={27} />
      <Picture card={card} x={isFanned ? 38 : 3} y={41} />
    </>
  );
}

/** For a card in a tight column: an index that fills the strip that shows. */
function StripFace({
  card,
  peek,
  isSmall,
}: {
  readonly card: Card;
  readonly peek: number;
  readonly isSmall: boolean;
}): VNode {
  const strip = Math.min(100 * peek, isSmall ? 56 : 48);
  const height = (isSmall ? 0.78 : 0.7) * strip;
  return (
    <>
      <RankIndex rank={rankOf(card)} x={isSmall ? 30 : 20} top={(strip - height) / 2} height={height} />
      <Pip suit={suitOf(card)} x={isSmall ? 77 : 80} y={strip / 2} size={Math.min(0.82 * strip, 34)} />
      {(!isSmall || peek >= 1) && <Picture card={card} x={3} y={Math.max(41, strip)} />}
    </>
  );
}

export type FaceStyle = { readonly isBold: boolean; readonly hasFourColours: boolean };

type FaceProps = FaceStyle & Pick<Place, 'card' | 'peek' | 'isFanned' | 'scale'>;

export function CardFace({ card, peek = 1, isFanned = false, scale = 1, isBold, hasFourColours }: FaceProps): VNode {
  const isSmall = scale < 1;
  const isTight = isSmall || peek < (isBold ? BOLD_INDEX_DEPTH : FULL_INDEX_DEPTH);
  const wholeFace = isBold ? <BoldFace card={card} isFanned={isFanned} /> : <FullFace card={card} />;
  const twoColours = isRed(card) ? RED : BLACK;
  return (
    <svg
      viewBox="0 0 100 140"
      style={{ color: hasFourColours ? FOUR_COLOURS[suitOf(card)] : twoColours }}
      fill="currentColor"
      aria-hidden="true"
    >
      <rect x={0.4} y={0.4} width={99.2} height={139.2} rx={7} fill="#fffdf8" stroke="#8d8a80" stroke-width={0.8} />
      {isTight ? <StripFace card={card} peek={peek} isSmall={isSmall} /> : wholeFace}
    </svg>
  );
}
