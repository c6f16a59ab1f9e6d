// Where the level lies on the editor's canvas.
import type { GridPoint, Level } from '../../../games/sheep/level.ts';
import type { Size } from '../../ui/hooks/use-size.ts';

/** In CSS pixels. */
const MARGIN = 8;
const LARGEST_FITTED_SQUARE = 56;
const LARGEST_SQUARE = 112;

/** At a `factor` of 1 the whole level shows. `middle` is the point of the level in the middle of the canvas. */
export type Zoom = { readonly factor: number; readonly middle: GridPoint };

export const WHOLE_LEVEL: Zoom = { factor: 1, middle: { x: 0, y: 0 } };

/** The pixel of the level's top left corner, and the side of a square. */
type Placement = GridPoint & { readonly side: number };

const fittedSide = (level: Level, { width, height }: Size): number =>
  Math.min((width - 2 * MARGIN) / level.width, (height - 2 * MARGIN) / level.height, LARGEST_FITTED_SQUARE);

/** A level that fits is centred, and one that does not always fills the canvas. */
function cornerAlong(room: number, length: number, middle: number): number {
  if (length <= room - 2 * MARGIN) return (room - length) / 2;
  return Math.max(room - MARGIN - length, Math.min(room / 2 - middle, MARGIN));
}

export function placementOf(level: Level, size: Size, { factor, middle }: Zoom): Placement {
  const side = Math.min(fittedSide(level, size) * factor, LARGEST_SQUARE);
  return {
    side,
    x: cornerAlong(size.width, side * level.width, side * middle.x),
    y: cornerAlong(size.height, side * level.height, side * middle.y),
  };
}

/** Magnifies `times`, and brings what lay under the pixel `from` to the pixel `to`. */
export function zoomed(level: Level, size: Size, zoom: Zoom, times: number, from: GridPoint, to = from): Zoom {
  const [{ x, y, side }, fitted] = [placementOf(level, size, zoom), fittedSide(level, size)];
  const next = Math.max(fitted, Math.min(side * times, LARGEST_SQUARE));
  const middle = {
    x: (from.x - x) / side + (size.width / 2 - to.x) / next,
    y: (from.y - y) / side + (size.height / 2 - to.y) / next,
  };
  return { factor: next / fitted, middle };
}
