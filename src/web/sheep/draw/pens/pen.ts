import type { Point } from '../../../../games/sheep/level.ts';
import type { Box } from '../overhead/lens.ts';

/** `#rrggbb`. */
export type Colour = string;

/** An ellipse that is `squash` times as high as it is wide. */
export type Oval = Point & { readonly radius: number; readonly squash: number };

/** How a sprite lies: its pixel at `pivot` is magnified `scale` times, and turned `angle` radians clockwise. */
export type Lie = { readonly pivot: Point; readonly scale: number; readonly angle: number };

/** Draws all that lies over the scenery. Lengths are in CSS pixels. A sprite must not change once it has been drawn. */
export interface Pen {
  shape(corners: readonly Point[], colour: Colour, opacity?: number): void;
  outline(shapes: readonly (readonly Point[])[], width: number, colour: Colour, opacity?: number): void;
  disc(oval: Oval, colour: Colour, opacity?: number): void;
  ring(oval: Oval, width: number, colour: Colour, opacity?: number): void;
  /** A sharp-edged box, which must lie in the pane. */
  bar(box: Box, colour: Colour): void;
  /** Fades from `opacity` at its foot to nothing at its top. */
  shaft(box: Box, colour: Colour, opacity: number): void;
  stamp(sprite: HTMLCanvasElement, centre: Point, width: number, opacity?: number, angle?: number): void;
  /** Lays a sprite pixel for pixel, which keeps it sharp. */
  paste(sprite: HTMLCanvasElement, corner: Point, opacity: number): void;
  /** Shows the part of a sprite that is within `radius` of its pivot. The rim is rough, and wants a ring over it. */
  porthole(sprite: HTMLCanvasElement, centre: Point, radius: number, lie: Lie): void;
}
