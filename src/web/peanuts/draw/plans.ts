// The manual's layout: suit spots across the top, the draw pile lower left, the main pile lower right.
import { CARD_HEIGHT, row, type TablePlan } from '../../card-table/draw/plan.ts';

const WIDE: TablePlan = {
  width: 10.4,
  height: 6.3,
  spots({ height }) {
    const low = Math.min(height, 6.6) - CARD_HEIGHT - 0.3;
    return {
      foundations: row(4, 2.525, 0.25, 1.15),
      columns: row(5, 1.95, 2, 1.15),
      floor: height - 0.4,
      messageSides: { left: 1.55, right: 7.8 },
      reserve: { x: 0.35, y: low },
      stock: { x: 7.95, y: low },
      waste: { x: 9.1, y: low },
      panels: {
        score: { x: 0.2, y: 0.25, width: 1.9, height: 1.4 },
        clock: { x: 7.6, y: 0.25, width: 2.6, height: 1.4 },
      },
    };
  },
};

const UPRIGHT: TablePlan = {
  width: 5.6,
  height: 7.8,
  messageHeight: 60,
  spots({ height, message, hand }) {
    const y = height - CARD_HEIGHT - 0.25;
    const [stock, waste, reserve] = hand === 'right' ? [4.4, 3.25, 0.2] : [0.2, 1.35, 4.4];
    return {
      foundations: row(4, 0.65, 1.2, 1.1),
      columns: row(5, 0.1, 2.9, 1.1),
      floor: y - 0.3 - message,
      messageFoot: y - 0.28,
      stock: { x: stock, y },
      waste: { x: waste, y },
      reserve: { x: reserve, y },
      panels: { score: { x: 0.65, y: 0.1, width: 2.1, height: 1 }, clock: { x: 2.85, y: 0.1, width: 2.1, height: 1 } },
    };
  },
};

/** A phone on its side has no height to spare, so the suit spots move beside the columns. */
const LOW: TablePlan = {
  width: 11.6,
  height: 3.9,
  spots: ({ height }) => ({
    foundations: [...row(2, 0.15, 0.2, 1.1), ...row(2, 0.15, 1.7, 1.1)],
    reserve: { x: 2.45, y: height - CARD_HEIGHT - 0.2 },
    columns: row(5, 3.7, 0.2, 1.1),
    floor: height - 0.05,
    messageSides: { left: 3.6, right: 9.25 },
    stock: { x: 9.35, y: height - CARD_HEIGHT - 0.2 },
    waste: { x: 10.45, y: height - CARD_HEIGHT - 0.2 },
    panels: { clock: { x: 9.35, y: 0.1, width: 2.1, height: 1 }, score: { x: 9.35, y: 1.15, width: 2.1, height: 1 } },
  }),
};

export const PLANS: readonly TablePlan[] = [WIDE, UPRIGHT, LOW];
