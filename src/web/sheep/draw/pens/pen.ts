import type { GridPoint } from '../../../../games/sheep/level.ts';
import type { PaneBox } from '../overhead/lens.ts';
import type { Sprite } from './sprite.ts';

/** `#rrggbb`. */
export type HexColour = string;

/** An ellipse that is `squash` times as high as it is wide. */
export type Oval = GridPoint & { readonly radius: number; readonly squash: number };

/** How a sprite lies: its pixel at `pivot` is magnified `scale` times, and turned `angle` radians clockwise. */
export type Transform = { readonly pivot: GridPoint; readonly scale: number; readonly angle: number };

/** Draws all that lies over the scenery. Lengths are in CSS pixels. A sprite must not change once it has been drawn. */
export interface ShapePen {
  shape(corners: readonly GridPoint[], colour: HexColour, opacity?: number): void;
  outline(shapes: readonly (readonly GridPoint[])[], width: number, colour: HexColour, opacity?: number): void;
  disc(oval: Oval, colour: HexColour, opacity?: number): void;
  ring(oval: Oval, width: number, colour: HexColour, opacity?: number): void;
  /** A sharp-edged box, which must lie in the pane. */
  bar(box: PaneBox, colour: HexColour): void;
  /** Fades from `opacity` at its foot to nothing at its top. */
  shaft(box: PaneBox, colour: HexColour, opacity: number): void;
  stamp(sprite: Sprite, centre: GridPoint, width: number, opacity?: number, angle?: number): void;
  /** Lays a piece of type pixel for pixel, which keeps it sharp. */
  paste(label: HTMLCanvasElement, corner: GridPoint, opacity: number): void;
  /** Shows the part of a sprite that is within `radius` of its pivot. The rim is rough, and wants a ring over it. */
  porthole(sprite: Sprite, centre: GridPoint, radius: number, transform: Transform): void;
}
