// Draws straight into one pane's pixels. With no GPU, a canvas is slower at so many small things.
import type { Point } from '../../../../games/sheep/level.ts';
import type { Box } from '../lens.ts';
import { TURN } from '../paint.ts';
import type { Colour, Lie, Oval, Pen } from './pen.ts';
import { blended, packed, PIXELS, rasterOf, type Raster } from './raster.ts';
import { addEdge, fillEdges, paintRun } from './stencil.ts';
import { stepsToEnter, stepsToLeave } from './steps.ts';
import { layRun, layWhole, ONE, textureOf, type Texture } from './texture.ts';

/** Sides of an oval to the square root of its radius. They then stray less than a tenth of a pixel. */
const OVAL_SIDES = 6;

const colours = new Map<Colour, number>();
const textures = new WeakMap<HTMLCanvasElement, Texture>();

function pixelOf(colour: Colour): number {
  if (!colours.has(colour)) {
    const rgb = Number.parseInt(colour.slice(1), 16);
    colours.set(colour, packed([rgb >> 16, (rgb >> 8) & 255, rgb & 255]));
  }
  return colours.get(colour)!;
}

function textureFor(sprite: HTMLCanvasElement): Texture {
  if (!textures.has(sprite)) {
    textures.set(sprite, textureOf(sprite.getContext('2d')!.getImageData(0, 0, sprite.width, sprite.height)));
  }
  return textures.get(sprite)!;
}

/** A negative `down` traces it the other way round. */
function traceOval(x: number, y: number, across: number, down: number): void {
  const sides = 4 + Math.ceil(OVAL_SIDES * Math.sqrt(across));
  const cos = Math.cos(TURN / sides);
  const sin = Math.sin(TURN / sides);
  // The corners stand a little outside the oval, so that the area is right.
  const reach = Math.sqrt(TURN / sides / sin);
  for (let side = 0, east = reach, south = 0; side < sides; side++) {
    const nextEast = east * cos - south * sin;
    const nextSouth = east * sin + south * cos;
    addEdge(x + east * across, y + south * down, x + nextEast * across, y + nextSouth * down);
    east = nextEast;
    south = nextSouth;
  }
}

/** A line with pointed ends, which meet their neighbours' in a nearly round corner. */
function traceLine(from: Point, to: Point, halfWidth: number): void {
  const scale = halfWidth / (Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) || 1);
  const x = (to.x - from.x) * scale;
  const y = (to.y - from.y) * scale;
  addEdge(from.x + y, from.y - x, to.x + y, to.y - x);
  addEdge(to.x + y, to.y - x, to.x + x, to.y + y);
  addEdge(to.x + x, to.y + y, to.x - y, to.y + x);
  addEdge(to.x - y, to.y + x, from.x - y, from.y + x);
  addEdge(from.x - y, from.y + x, from.x - x, from.y - y);
  addEdge(from.x - x, from.y - y, from.x + y, from.y - x);
}

export class RasterPen implements Pen {
  readonly #raster: Raster;
  readonly #pane: Box;
  readonly #ratio: number;

  /** The `pane` is in the whole pixels of a picture that has `ratio` pixels to a CSS pixel. */
  constructor(pane: Box, ratio: number) {
    this.#raster = rasterOf(pane);
    this.#pane = pane;
    this.#ratio = ratio;
  }

  shape(corners: readonly Point[], colour: Colour, opacity = 1): void {
    let from = this.#placed(corners.at(-1)!);
    for (const corner of corners) {
      const to = this.#placed(corner);
      addEdge(from.x, from.y, to.x, to.y);
      from = to;
    }
    fillEdges(this.#raster, pixelOf(colour), opacity);
  }

  outline(shapes: readonly (readonly Point[])[], width: number, colour: Colour, opacity = 1): void {
    for (const corners of shapes) {
      for (let at = 0; at < corners.length; at++) {
        traceLine(this.#placed(corners.at(at - 1)!), this.#placed(corners[at]!), (width * this.#ratio) / 2);
      }
    }
    fillEdges(this.#raster, pixelOf(colour), opacity);
  }

  disc(oval: Oval, colour: Colour, opacity = 1): void {
    const { x, y } = this.#placed(oval);
    const radius = oval.radius * this.#ratio;
    traceOval(x, y, radius, radius * oval.squash);
    fillEdges(this.#raster, pixelOf(colour), opacity);
  }

  ring(oval: Oval, width: number, colour: Colour, opacity = 1): void {
    const { x, y } = this.#placed(oval);
    const across = oval.radius * this.#ratio;
    const down = across * oval.squash;
    const half = (width * this.#ratio) / 2;
    traceOval(x, y, across + half, down + half);
    if (down > half) traceOval(x, y, across - half, half - down);
    fillEdges(this.#raster, pixelOf(colour), opacity);
  }

  bar(box: Box, colour: Colour): void {
    const { stride, width, height } = this.#raster;
    const corner = this.#placed({ x: box.left, y: box.top });
    const [across, down] = [Math.ceil(box.width * this.#ratio), Math.ceil(box.height * this.#ratio)];
    const left = Math.max(0, Math.min(Math.round(corner.x), width - across)) | 0;
    const top = Math.max(0, Math.min(Math.round(corner.y), height - down)) | 0;
    const [right, pixel] = [Math.min(width, left + across) | 0, pixelOf(colour)];
    for (let row = top; row < Math.min(height, top + down); row++)
      paintRun(row * stride + left, row * stride + right, pixel, 256);
  }

  shaft(box: Box, colour: Colour, opacity: number): void {
    const { stride, width, height } = this.#raster;
    const { x: left, y: top } = this.#placed({ x: box.left, y: box.top });
    const { x: right, y: foot } = this.#placed({ x: box.left + box.width, y: box.top + box.height });
    const pixel = pixelOf(colour);
    for (let row = Math.max(0, Math.round(top)); row < Math.min(height, Math.round(foot)); row++) {
      const strength = (256 * opacity * (row + 0.5 - top)) / (foot - top);
      for (let column = Math.max(0, Math.floor(left)); column < Math.min(width, right); column++) {
        const cover = Math.min(right, column + 1) - Math.max(left, column);
        const at = row * stride + column;
        PIXELS[at] = blended(PIXELS[at]!, pixel, (strength * cover) | 0);
      }
    }
  }

  stamp(sprite: HTMLCanvasElement, centre: Point, width: number, opacity = 1, angle = 0): void {
    const texture = textureFor(sprite);
    const pivot = { x: texture.width / 2, y: texture.height / 2 };
    const scale = width / texture.width;
    const radius = Math.sqrt(pivot.x ** 2 + pivot.y ** 2) * scale;
    this.#lay(texture, centre, radius, { pivot, scale, angle }, opacity);
  }

  paste(sprite: HTMLCanvasElement, corner: Point, opacity: number): void {
    const { x, y } = this.#placed(corner);
    layWhole(this.#raster, textureFor(sprite), Math.round(x) | 0, Math.round(y) | 0, (opacity * 256) | 0);
  }

  porthole(sprite: HTMLCanvasElement, centre: Point, radius: number, lie: Lie): void {
    this.#lay(textureFor(sprite), centre, radius, lie, 1);
  }

  #lay(texture: Texture, centre: Point, radius: number, { pivot, scale, angle }: Lie, opacity: number): void {
    const { stride, width, height } = this.#raster;
    const { x, y } = this.#placed(centre);
    const reach = radius * this.#ratio;
    if (reach < 0.5) return;
    const cos = Math.round((ONE * Math.cos(angle)) / (scale * this.#ratio)) | 0;
    const sin = Math.round((ONE * Math.sin(angle)) / (scale * this.#ratio)) | 0;
    const [across, deep] = [(texture.width + 1) * ONE, (texture.height + 1) * ONE];
    const strength = (opacity * 256) | 0;
    const bottom = Math.min(height, Math.round(y + reach));
    for (let row = Math.max(0, Math.round(y - reach)) | 0; row < bottom; row++) {
      const down = row + 0.5 - y;
      const aside = Math.sqrt(Math.max(0, reach * reach - down * down));
      // The place in the texture that the row's first pixel would show.
      const fromX = Math.floor((pivot.x + 0.5) * ONE + (0.5 - x) * cos + down * sin);
      const fromY = Math.floor((pivot.y + 0.5) * ONE - (0.5 - x) * sin + down * cos);
      const first = Math.max(
        0,
        Math.round(x - aside),
        stepsToEnter(fromX, cos, across),
        stepsToEnter(fromY, -sin, deep),
      );
      const end = Math.min(
        width,
        Math.round(x + aside),
        stepsToLeave(fromX, cos, across),
        stepsToLeave(fromY, -sin, deep),
      );
      if (first >= end) continue;
      const start = row * stride;
      layRun(
        (start + first) | 0,
        (start + end) | 0,
        texture,
        (fromX + first * cos) | 0,
        (fromY - first * sin) | 0,
        cos,
        -sin | 0,
        strength,
      );
    }
  }

  #placed({ x, y }: Point): Point {
    return { x: x * this.#ratio - this.#pane.left, y: y * this.#ratio - this.#pane.top };
  }
}
