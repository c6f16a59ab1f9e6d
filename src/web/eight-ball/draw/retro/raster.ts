// A screen of numbered colours, set a pixel at a time as in 1991. Nothing here can blend two colours.
import type { Pixel } from '../projection.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyphsOf } from './font.ts';

/** A colour of the palette, or two of them in a chequer. */
export type Ink = number | readonly [number, number];

export const LETTER_STEP = GLYPH_WIDTH + 1;

export class RetroRaster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
  }

  plot(across: number, down: number, ink: Ink): void {
    const [x, y] = [Math.floor(across), Math.floor(down)];
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.pixels[y * this.width + x] = typeof ink === 'number' ? ink : ink[(x + y) % 2]!;
  }

  fill(left: number, top: number, width: number, height: number, ink: Ink): void {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.plot(left + x, top + y, ink);
  }

  /** With a `spacing` above 1 it is dotted. */
  path(points: readonly Pixel[], ink: Ink, spacing = 1): void {
    let drawn = 0;
    let last = '';
    points.slice(1).forEach(([toX, toY], index) => {
      const [x, y] = points[index]!;
      const steps = Math.max(1, Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y))));
      for (let step = 0; step <= steps; step++) {
        const at = [Math.floor(x + ((toX - x) * step) / steps), Math.floor(y + ((toY - y) * step) / steps)] as const;
        if (at.join() !== last && drawn++ % spacing === 0) this.plot(...at, ink);
        last = at.join();
      }
    });
  }

  /** Each character of `rows` is a key of `inks`. Any other is see-through. */
  stamp(rows: readonly string[], [centreX, centreY]: Pixel, inks: Readonly<Record<string, Ink>>): void {
    const [left, top] = [Math.round(centreX - rows[0]!.length / 2), Math.round(centreY - rows.length / 2)];
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const ink = inks[row[x]!];
        if (ink !== undefined) this.plot(left + x, top + y, ink);
      }
    });
  }

  write(text: string, left: number, top: number, ink: Ink): void {
    glyphsOf(text).forEach((rows, place) => {
      for (let y = 0; y < GLYPH_HEIGHT; y++) {
        for (let x = 0; x < GLYPH_WIDTH; x++) {
          if (rows[y]! & (1 << (GLYPH_WIDTH - 1 - x))) this.plot(left + place * LETTER_STEP + x, top + y, ink);
        }
      }
    });
  }
}
