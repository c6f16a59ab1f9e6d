import type { VNode } from 'preact';
import type { Suit } from '../../../../games/patience/cards.ts';

/** Each fits a square of 100 around the origin. */
const OUTLINES: Readonly<Record<Suit, string>> = {
  C: 'M-4 16A23 23 0 1 1-16-13 23 23 0 1 1 16-13 23 23 0 1 1 4 16Q5 38 17 49H-17Q-5 38-4 16Z',
  D: 'M0-51Q18-22 41 0 18 22 0 51-18 22-41 0-18-22 0-51Z',
  H: 'M0 48C-12 26-48 6-48-20-48-36-37-46-24-46-12-46-3-38 0-27 3-38 12-46 24-46 37-46 48-36 48-20 48 6 12 26 0 48Z',
  S: 'M0-50C12-28 45-12 45 12 45 26 35 34 24 34 15 34 8 30 4 23Q6 40 17 49H-17Q-6 40-4 23C-8 30-15 34-24 34-35 34-45 26-45 12-45-12-12-28 0-50Z',
};

type PipProps = {
  readonly suit: Suit;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly isUpsideDown?: boolean;
};

export function Pip({ suit, x, y, size, isUpsideDown }: PipProps): VNode {
  return (
    <path d={OUTLINES[suit]} transform={`translate(${x} ${y}) scale(${((isUpsideDown ? -1 : 1) * size) / 100})`} />
  );
}
