// The pixels of one pane. Every pane is drawn on the same ones in turn, so they stay in the processor's cache.
import type { Box } from '../lens.ts';

/** The most pixels that a pane may have. */
export const MOST_PIXELS = 1_500_000;
/** Pixels to a line of the cache. */
const LINE = 16;
const TALLEST_PANE = 32_768;

/**
 * Each is red in its lowest byte, then green, blue and alpha. This is a constant, and not an argument, since the
 * compiler can then leave the checks of its kind and whereabouts out of every inner loop.
 */
export const PIXELS: Int32Array<ArrayBuffer> = new Int32Array(MOST_PIXELS + 2 * LINE * TALLEST_PANE);

/** How a picture lies in an array of pixels, with `stride` of them from one row to the next. */
export type Raster = { readonly stride: number; readonly width: number; readonly height: number };

export function rasterOf({ width, height }: Pick<Box, 'width' | 'height'>): Raster {
  // Walls are drawn in columns. With an even number of lines to a row, a column's pixels would evict one another.
  return { stride: (Math.ceil(width / LINE) | 1) * LINE, width: width | 0, height: height | 0 };
}

/** Copies `PIXELS` to a pane of the canvas, given in whole pixels. */
export function showPixels(ctx: CanvasRenderingContext2D, pane: Box): void {
  const { stride, width, height } = rasterOf(pane);
  if (height === 0) return;
  const image = new ImageData(new Uint8ClampedArray(PIXELS.buffer, 0, 4 * stride * height), stride);
  ctx.putImageData(image, pane.left, pane.top, 0, 0, width, height);
}

export type Rgb = readonly [red: number, green: number, blue: number];

export const packed = ([red, green, blue]: Rgb): number => (255 << 24) | (blue << 16) | (green << 8) | red;

/** Picks red and blue out of a pixel, so that one product can scale both. */
export const TWO_CHANNELS = 0xff00ff;

/** An opaque pixel: `share` of the second with the rest of the first, where 256 is all of it. */
export function blended(under: number, over: number, share: number): number {
  const rest = (256 - share) | 0;
  const redBlue = (Math.imul(under & TWO_CHANNELS, rest) + Math.imul(over & TWO_CHANNELS, share)) | 0;
  const green = (Math.imul(under & 0xff00, rest) + Math.imul(over & 0xff00, share)) | 0;
  return (((redBlue & ~TWO_CHANNELS) | (green & 0xff0000)) >> 8) | (255 << 24);
}
