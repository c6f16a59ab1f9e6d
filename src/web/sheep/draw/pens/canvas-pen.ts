// Draws with the browser's own strokes, at any size of picture.
import type { GridPoint } from '../../../../games/sheep/level.ts';
import type { Redraw } from '../../../ui/hooks/use-canvas.ts';
import type { PaneBox } from '../overhead/lens.ts';
import { blankLayer, gradient, traceShape, TURN } from '../paint.ts';
import type { HexColour, Oval, ShapePen, Transform } from './pen.ts';
import type { Sprite } from './sprite.ts';

const canvases = new WeakMap<Sprite, HTMLCanvasElement>();

function canvasOf(sprite: Sprite): HTMLCanvasElement {
  if (!canvases.has(sprite)) {
    const layer = blankLayer(sprite.width, sprite.height);
    layer.putImageData(new ImageData(new Uint8ClampedArray(sprite.pixels.buffer), sprite.width), 0, 0);
    canvases.set(sprite, layer.canvas);
  }
  return canvases.get(sprite)!;
}

export class CanvasPen implements ShapePen {
  readonly #ctx: CanvasRenderingContext2D;
  readonly #pixelRatio: number;

  constructor({ ctx, pixelRatio }: Redraw) {
    this.#ctx = ctx;
    this.#pixelRatio = pixelRatio;
  }

  /** Keeps `draw` inside the pane. */
  within({ left, top, width, height }: PaneBox, draw: () => void): void {
    const ctx = this.#ctx;
    ctx.save();
    ctx.beginPath();
    // A clip between pixels is much slower.
    ctx.rect(this.#snapped(left), this.#snapped(top), this.#snapped(width), this.#snapped(height));
    ctx.clip();
    draw();
    ctx.restore();
  }

  shape(corners: readonly GridPoint[], colour: HexColour, opacity = 1): void {
    this.#ctx.beginPath();
    traceShape(this.#ctx, corners);
    this.#fill(colour, opacity);
  }

  outline(shapes: readonly (readonly GridPoint[])[], width: number, colour: HexColour, opacity = 1): void {
    this.#ctx.beginPath();
    for (const corners of shapes) traceShape(this.#ctx, corners);
    this.#stroke(width, colour, opacity);
  }

  disc(oval: Oval, colour: HexColour, opacity = 1): void {
    this.#traceOval(oval);
    this.#fill(colour, opacity);
  }

  ring(oval: Oval, width: number, colour: HexColour, opacity = 1): void {
    this.#traceOval(oval);
    this.#stroke(width, colour, opacity);
  }

  bar({ left, top, width, height }: PaneBox, colour: HexColour): void {
    this.#ctx.fillStyle = colour;
    this.#ctx.fillRect(left, top, width, height);
  }

  shaft({ left, top, width, height }: PaneBox, colour: HexColour, opacity: number): void {
    const stops = [[0, `${colour}00`] as const, [1, colour] as const];
    this.#ctx.beginPath();
    this.#ctx.rect(left, top, width, height);
    this.#fill(gradient(this.#ctx.createLinearGradient(0, top, 0, top + height), stops), opacity);
  }

  stamp(sprite: Sprite, { x, y }: GridPoint, width: number, opacity = 1, angle = 0): void {
    const ctx = this.#ctx;
    const height = (width * sprite.height) / sprite.width;
    ctx.globalAlpha = opacity;
    if (angle === 0) ctx.drawImage(canvasOf(sprite), x - width / 2, y - height / 2, width, height);
    else {
      ctx.save();
      ctx.translate(x, y);
      ctx.rotate(angle);
      ctx.drawImage(canvasOf(sprite), -width / 2, -height / 2, width, height);
      ctx.restore();
    }
    ctx.globalAlpha = 1;
  }

  paste(label: HTMLCanvasElement, { x, y }: GridPoint, opacity: number): void {
    const [width, height] = [label.width / this.#pixelRatio, label.height / this.#pixelRatio];
    this.#ctx.globalAlpha = opacity;
    this.#ctx.drawImage(label, this.#snapped(x), this.#snapped(y), width, height);
    this.#ctx.globalAlpha = 1;
  }

  porthole(sprite: Sprite, { x, y }: GridPoint, radius: number, { pivot, scale, angle }: Transform): void {
    const ctx = this.#ctx;
    ctx.save();
    this.#traceOval({ x, y, radius, squash: 1 });
    ctx.clip();
    ctx.translate(x, y);
    ctx.rotate(angle);
    ctx.scale(scale, scale);
    ctx.drawImage(canvasOf(sprite), -pivot.x, -pivot.y);
    ctx.restore();
  }

  #snapped(length: number): number {
    return Math.round(length * this.#pixelRatio) / this.#pixelRatio;
  }

  #traceOval({ x, y, radius, squash }: Oval): void {
    this.#ctx.beginPath();
    this.#ctx.ellipse(x, y, radius, radius * squash, 0, 0, TURN);
  }

  #fill(style: HexColour | CanvasGradient, opacity: number): void {
    const ctx = this.#ctx;
    ctx.globalAlpha = opacity;
    ctx.fillStyle = style;
    ctx.fill();
    ctx.globalAlpha = 1;
  }

  #stroke(width: number, colour: HexColour, opacity: number): void {
    const ctx = this.#ctx;
    ctx.globalAlpha = opacity;
    ctx.lineJoin = 'round';
    ctx.lineWidth = width;
    ctx.strokeStyle = colour;
    ctx.stroke();
    ctx.globalAlpha = 1;
  }
}
