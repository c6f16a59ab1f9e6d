// The corner indices are drawn, not typeset: a system font's J and Q hang below the line, and a tight column hides that.
import type { VNode } from 'preact';
import type { Rank } from '../../../../games/patience/cards.ts';

/** Centre lines, 100 high, around x = 0. */
const STROKES: Readonly<Record<Rank, string>> = {
  A: 'M-36 100 0 0 36 100M-24 70H24',
  2: 'M-28 24C-26 8-14 0 0 0 17 0 28 11 28 27 28 56-29 68-29 100H30',
  3: 'M-27 15C-21 5-11 0 0 0 16 0 26 9 26 23 26 39 12 47-6 47 16 47 29 57 29 73 29 90 16 100-1 100-14 100-24 95-30 83',
  4: 'M17 100V0L-35 71H36',
  5: 'M25 0H-21L-26 46C-18 40-9 37 0 37 18 37 30 50 30 68 30 88 17 100-1 100-14 100-23 95-29 85',
  6: 'M23 7C17 2 11 0 4 0-19 0-30 22-30 58-30 85-20 100 1 100 19 100 30 87 30 69 30 51 19 39 2 39-14 39-27 49-30 64',
  7: 'M-30 0H30C10 28-5 60-9 100',
  8: 'M0 46C-16 46-26 37-26 23-26 9-16 0 0 0S26 9 26 23C26 37 16 46 0 46-19 46-30 57-30 73-30 90-18 100 0 100S30 90 30 73C30 57 19 46 0 46Z',
  9: 'M-23 93C-17 98-11 100-4 100 19 100 30 78 30 42 30 15 20 0-1 0-19 0-30 13-30 31-30 49-19 61-2 61 14 61 27 51 30 36',
  T: 'M-48 12-34 0V100M25 0C7 0 0 20 0 50S7 100 25 100 50 80 50 50 43 0 25 0Z',
  J: 'M23 0V70C23 90 13 100-3 100-18 100-27 91-28 75',
  Q: 'M0 0C-24 0-36 20-36 50S-24 100 0 100 36 80 36 50 24 0 0 0ZM5 66 41 103',
  K: 'M-28 0V100M29 0-27 60M-7 41 33 100',
};

type RankProps = { readonly rank: Rank; readonly x: number; readonly top: number; readonly height: number };

/** Drawn in `currentColor`. */
export function RankIndex({ rank, x, top, height }: RankProps): VNode {
  return (
    <path
      d={STROKES[rank]}
      transform={`translate(${x} ${top}) scale(${height / 100})`}
      fill="none"
      stroke="currentColor"
      stroke-width={20}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}
