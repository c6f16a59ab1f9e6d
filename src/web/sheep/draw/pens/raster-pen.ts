// Draws straight into one pane's pixels. With no GPU, a canvas is slower at so many small things.
import type { GridPoint } from '../../../../games/sheep/level.ts';
import type { PaneBox } from '../overhead/lens.ts';
import type { Kernel } from './kernel.ts';
import type { HexColour, Oval, ShapePen, Transform } from './pen.ts';
import { pixelOf, type Raster } from './raster.ts';
import type { Sprite } from './sprite.ts';
import { textureOf } from './textures.ts';

export class RasterPen implements ShapePen {
  /** Only a canvas can set type, so these wait until the pane's pixels are on it. */
  readonly labels: Parameters<ShapePen['paste']>[] = [];
  readonly #kernel: Kernel;
  readonly #pane: PaneBox;
  readonly #ratio: number;

  /** The picture has `ratio` pixels to a CSS pixel. */
  constructor({ kernel, pane }: Raster, ratio: number) {
    this.#kernel = kernel;
    this.#pane = pane;
    this.#ratio = ratio;
  }

  shape(corners: readonly GridPoint[], colour: HexColour, opacity = 1): void {
    let from = this.#placed(corners.at(-1)!);
    for (const corner of corners) {
      const to = this.#placed(corner);
      this.#kernel.addEdge(from.x, from.y, to.x, to.y);
      from = to;
    }
    this.#kernel.fillEdges(pixelOf(colour), opacity);
  }

  /** Its corners go from the left to the right, and back. It is much faster than `shape` if those two edges are level. */
  quad(corners: readonly GridPoint[], colour: HexColour, opacity: number): void {
    const [a, b, c, d] = corners as [GridPoint, GridPoint, GridPoint, GridPoint];
    if (a.y !== b.y || c.y !== d.y) this.shape(corners, colour, opacity);
    else if (a.y < d.y) this.#paintTrapezoid(a.y, a.x, b.x, d.y, d.x, c.x, colour, opacity);
    else this.#paintTrapezoid(d.y, d.x, c.x, a.y, a.x, b.x, colour, opacity);
  }

  /** It must run to the right and be level, or run down and be steep. */
  line(from: GridPoint, to: GridPoint, width: number, colour: HexColour, opacity: number): void {
    const half = width / 2;
    if (from.y === to.y)
      return this.#paintTrapezoid(from.y - half, from.x, to.x, to.y + half, from.x, to.x, colour, opacity);
    const aside = half * Math.sqrt(1 + ((to.x - from.x) / (to.y - from.y)) ** 2);
    this.#paintTrapezoid(from.y, from.x - aside, from.x + aside, to.y, to.x - aside, to.x + aside, colour, opacity);
  }

  outline(shapes: readonly (readonly GridPoint[])[], width: number, colour: HexColour, opacity = 1): void {
    for (const corners of shapes) {
      for (let at = 0; at < corners.length; at++) {
        const [from, to] = [this.#placed(corners.at(at - 1)!), this.#placed(corners[at]!)];
        this.#kernel.addLine(from.x, from.y, to.x, to.y, (width * this.#ratio) / 2);
      }
    }
    this.#kernel.fillEdges(pixelOf(colour), opacity);
  }

  disc(oval: Oval, colour: HexColour, opacity = 1): void {
    this.#paintOval(oval, 0, colour, opacity);
  }

  ring(oval: Oval, width: number, colour: HexColour, opacity = 1): void {
    if (width > 0) this.#paintOval(oval, width, colour, opacity);
  }

  bar(box: PaneBox, colour: HexColour): void {
    const corner = this.#placed({ x: box.left, y: box.top });
    const [across, down] = [Math.ceil(box.width * this.#ratio), Math.ceil(box.height * this.#ratio)];
    const left = Math.max(0, Math.min(Math.round(corner.x), this.#pane.width - across));
    const top = Math.max(0, Math.min(Math.round(corner.y), this.#pane.height - down));
    this.#kernel.paintBox(left, top, left + across, top + down, pixelOf(colour));
  }

  shaft(box: PaneBox, colour: HexColour, opacity: number): void {
    const { x: left, y: top } = this.#placed({ x: box.left, y: box.top });
    const { x: right, y: foot } = this.#placed({ x: box.left + box.width, y: box.top + box.height });
    this.#kernel.paintShaft(left, top, right, foot, pixelOf(colour), opacity);
  }

  stamp(sprite: Sprite, centre: GridPoint, width: number, opacity = 1, angle = 0): void {
    const [, across, down] = textureOf(this.#kernel, sprite);
    const pivot = { x: across / 2, y: down / 2 };
    const scale = width / across;
    this.#lay(sprite, centre, Math.hypot(pivot.x, pivot.y) * scale, { pivot, scale, angle }, opacity);
  }

  paste(...label: Parameters<ShapePen['paste']>): void {
    this.labels.push(label);
  }

  porthole(sprite: Sprite, centre: GridPoint, radius: number, transform: Transform): void {
    this.#lay(sprite, centre, radius, transform, 1);
  }

  #paintTrapezoid(
    top: number,
    topLeft: number,
    topRight: number,
    foot: number,
    footLeft: number,
    footRight: number,
    colour: HexColour,
    opacity: number,
  ): void {
    const ratio = this.#ratio;
    const { left: x, top: y } = this.#pane;
    this.#kernel.paintTrapezoid(
      top * ratio - y,
      topLeft * ratio - x,
      topRight * ratio - x,
      foot * ratio - y,
      footLeft * ratio - x,
      footRight * ratio - x,
      pixelOf(colour),
      opacity,
    );
  }

  #paintOval(oval: Oval, ringWidth: number, colour: HexColour, opacity: number): void {
    const { x, y } = this.#placed(oval);
    const across = oval.radius * this.#ratio;
    this.#kernel.paintOval(x, y, across, across * oval.squash, ringWidth * this.#ratio, pixelOf(colour), opacity);
  }

  #lay(sprite: Sprite, centre: GridPoint, radius: number, { pivot, scale, angle }: Transform, opacity: number): void {
    const { x, y } = this.#placed(centre);
    const [texture, ratio] = [textureOf(this.#kernel, sprite), this.#ratio];
    this.#kernel.layTurned(...texture, pivot.x, pivot.y, x, y, radius * ratio, scale * ratio, angle, opacity);
  }

  #placed({ x, y }: GridPoint): GridPoint {
    return { x: x * this.#ratio - this.#pane.left, y: y * this.#ratio - this.#pane.top };
  }
}
