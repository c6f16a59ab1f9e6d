// Where the piles lie. A game gives a few plans in card widths, and the one that suits the window is scaled to pixels.
import type { Size } from '../../ui/hooks/use-size.ts';

export const CARD_HEIGHT = 1.4;

export type PixelPoint = { readonly x: number; readonly y: number };
export type Box = PixelPoint & Size;

/** The side of an upright phone that the stock lies on. */
export type Hand = 'left' | 'right';

/** The top left corner of each pile. */
type Spots = {
  readonly stock: PixelPoint;
  readonly waste: PixelPoint;
  readonly reserve: PixelPoint;
  readonly foundations: readonly PixelPoint[];
  readonly columns: readonly PixelPoint[];
  /** No column reaches below this. */
  readonly floor: number;
  /** Where a message ends, if not at the foot of the cloth. */
  readonly messageFoot?: number;
  /** What a message keeps between, if it may not take the cloth's whole width. */
  readonly messageSides?: { readonly left: number; readonly right: number };
  /** Room for what a game shows beside its cards. */
  readonly panels?: Readonly<Record<string, Box>>;
};

export type TablePlan = Size & {
  /** Pixels that the plan needs on top of its height for a message, whose text does not shrink with the cards. */
  readonly messageHeight?: number;
  /** `height` is the whole cloth's, and `message` is the part of it that the message takes. */
  readonly spots: (room: { readonly height: number; readonly message: number; readonly hand: Hand }) => Spots;
};

export type Geometry = Spots & { readonly card: Size; readonly isBold: boolean };

const WIDEST_CARD = 168;
/** Below this width in pixels a card has its bold face. */
const BOLD_BELOW = 96;
/** A later plan must give cards this much larger to displace the first, which is the manual's. */
const WORTH_A_CHANGE = 1.2;

/** `count` spots in a row. */
export const row = (count: number, x: number, y: number, pitch: number): PixelPoint[] =>
  Array.from({ length: count }, (_, index) => ({ x: x + index * pitch, y }));

export function fit(plans: readonly TablePlan[], space: Size, hand: Hand = 'right'): Geometry {
  const heightFor = (plan: TablePlan): number => space.height - (plan.messageHeight ?? 0);
  const unitFor = (plan: TablePlan): number =>
    Math.min(space.width / plan.width, heightFor(plan) / plan.height, WIDEST_CARD);
  const merit = (plan: TablePlan): number => unitFor(plan) * (plan === plans[0] ? WORTH_A_CHANGE : 1);
  const plan = plans.reduce((best, each) => (merit(each) > merit(best) ? each : best));
  const unit = Math.max(1, unitFor(plan));
  const margin = (space.width - plan.width * unit) / 2;
  // Whole pixels keep the cards crisp.
  const scale = ({ x, y }: PixelPoint): PixelPoint => ({ x: Math.round(margin + x * unit), y: Math.round(y * unit) });
  const scaleBox = (box: Box): Box => ({ ...scale(box), width: box.width * unit, height: box.height * unit });

  const room = { height: space.height / unit, message: (plan.messageHeight ?? 0) / unit, hand };
  const {
    stock,
    waste,
    reserve,
    foundations,
    columns,
    floor,
    messageFoot,
    messageSides,
    panels = {},
  } = plan.spots(room);
  return {
    card: { width: Math.round(unit), height: Math.round(unit * CARD_HEIGHT) },
    isBold: unit < BOLD_BELOW,
    stock: scale(stock),
    waste: scale(waste),
    reserve: scale(reserve),
    foundations: foundations.map(scale),
    columns: columns.map(scale),
    floor: floor * unit,
    messageFoot: messageFoot && Math.round(messageFoot * unit),
    messageSides: messageSides && {
      left: margin + messageSides.left * unit,
      right: margin + messageSides.right * unit,
    },
    panels: Object.fromEntries(Object.entries(panels).map(([name, box]) => [name, scaleBox(box)])),
  };
}
