import { BALL_IDS, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import { BLACK_SPOT, HEAD_SPOT } from './geometry.ts';

/** From the apex, and in each row from the lowest y. */
const ROWS: readonly (readonly BallId[])[] = [
  ['red1'],
  ['yellow1', 'red2'],
  ['red3', 'black', 'yellow2'],
  ['yellow3', 'red4', 'yellow4', 'red5'],
  ['red6', 'yellow5', 'yellow6', 'red7', 'yellow7'],
];
const BLACK_ROW = 2;
const SPACING = 0.05084;
/** With even gaps, the blow would run down the two edges and leave the middle of the pack where it was. */
const WIDENING = 0.0001;
const NUDGE = 0.00004;

// Park and Miller's generator. The rack of a seed is part of the record format, so it has one of its own.
const MODULUS = 2147483647;
const MULTIPLIER = 48271;

/** The opening position. The seed sets the tiny gaps that make each break different. */
export function rack(seed: number): BallLayout {
  let state = (seed % (MODULUS - 1)) + 1;
  const nudge = (): number => {
    state = (MULTIPLIER * state) % MODULUS;
    return (state / MODULUS - 0.5) * NUDGE;
  };
  const placeOf = (row: number, place: number): TablePoint => [
    BLACK_SPOT[0] + ((row - BLACK_ROW) * SPACING * Math.sqrt(3)) / 2 + nudge(),
    (place - row / 2) * (SPACING + WIDENING * row) + nudge(),
  ];
  const places = new Map(
    ROWS.flatMap((ids, row) => ids.map((id, place) => [id, id === 'black' ? BLACK_SPOT : placeOf(row, place)])),
  );
  return { ...Object.fromEntries(BALL_IDS.map((id) => [id, places.get(id)])), white: HEAD_SPOT };
}
