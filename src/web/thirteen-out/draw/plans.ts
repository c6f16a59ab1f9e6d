// The manual's layout: the deck upper left, the 13 Out pile top right, the foundations above the working piles.
import { CARD_HEIGHT, row, type TablePlan } from '../../card-table/draw/plan.ts';

const WIDE: TablePlan = {
  width: 9.9,
  height: 6.2,
  spots: ({ height }) => ({
    stock: { x: 0.25, y: 0.25 },
    waste: { x: 1.4, y: 0.25 },
    foundations: row(4, 3.45, 0.25, 1.2),
    reserve: { x: 8.65, y: 0.25 },
    columns: row(4, 3.45, 1.95, 1.2),
    floor: height - 0.4,
  }),
};

/** The piles that are tapped most lie at the bottom, with the deck under the thumb. */
const UPRIGHT: TablePlan = {
  width: 4.7,
  height: 7,
  messageHeight: 60,
  spots({ height, message, hand }) {
    const y = height - CARD_HEIGHT - 0.2;
    const [stock, waste, reserve] = hand === 'right' ? [3.56, 1.58, 0.14] : [0.14, 1.38, 3.56];
    return {
      foundations: row(4, 0.14, 0.2, 1.14),
      columns: row(4, 0.14, 1.82, 1.14),
      floor: y - 0.2 - message,
      messageFoot: y - 0.15,
      stock: { x: stock, y },
      waste: { x: waste, y },
      reserve: { x: reserve, y },
    };
  },
};

/** A phone on its side has no height to spare, so the foundations move beside the columns. */
const LOW: TablePlan = {
  width: 10.6,
  height: 3.9,
  spots: ({ height }) => ({
    stock: { x: 0.15, y: 0.2 },
    waste: { x: 0.15, y: 1.8 },
    columns: row(4, 2.2, 0.2, 1.12),
    foundations: [...row(2, 6.95, 0.2, 1.12), ...row(2, 6.95, 1.8, 1.12)],
    reserve: { x: 9.45, y: 0.2 },
    floor: height - 0.05,
  }),
};

export const PLANS: readonly TablePlan[] = [WIDE, UPRIGHT, LOW];
