// A sprite as pixels, which can be laid on the raster at any size and angle.
import { blended, PIXELS, TWO_CHANNELS, type Raster } from './raster.ts';

/** Colours are multiplied by their alpha, and a clear border lets the edges fade. */
export type Texture = Raster & { readonly texels: Int32Array };

/** Places in a texture are fixed-point, with this for a whole pixel. */
export const ONE = 65_536;

export function textureOf({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Texture {
  const source = new Int32Array(data.buffer);
  const stride = width + 2;
  const texels = new Int32Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = source[y * width + x]!;
      const alpha = pixel >>> 24;
      texels[(y + 1) * stride + x + 1] = blended(0, pixel, alpha + (alpha >> 7)) & (pixel | 0xffffff);
    }
  }
  return { texels, stride, width, height };
}

function layTexel(at: number, texel: number, strength: number): void {
  if (texel >> 24 === -1 && strength === 256) {
    PIXELS[at] = texel;
    return;
  }
  const under = PIXELS[at]!;
  const rest = (256 - ((Math.imul(texel >>> 24, strength) + 255) >> 8)) | 0;
  const redBlue = (Math.imul(under & TWO_CHANNELS, rest) + Math.imul(texel & TWO_CHANNELS, strength)) | 0;
  const green = (Math.imul(under & 0xff00, rest) + Math.imul(texel & 0xff00, strength)) | 0;
  PIXELS[at] = (((redBlue & ~TWO_CHANNELS) | (green & 0xff0000)) >> 8) | (255 << 24);
}

/** Lays a texture pixel for pixel, with its corner at (`left`, `top`). `strength` runs to 256. */
export function layWhole(raster: Raster, texture: Texture, left: number, top: number, strength: number): void {
  const { texels, stride } = texture;
  const first = Math.max(0, -left);
  const end = Math.min(texture.width, raster.width - left);
  for (let row = Math.max(0, -top); row < Math.min(texture.height, raster.height - top); row++) {
    const source = ((row + 1) * stride + 1) | 0;
    const toPixel = ((top + row) * raster.stride + left - source) | 0;
    for (let at = (source + first) | 0, last = (source + end) | 0; at < last; at++) {
      const texel = texels[at]!;
      if (texel !== 0) layTexel((at + toPixel) | 0, texel, strength);
    }
  }
}

/** The mean of a square of four texels, weighted for a place `right` and `below` 256ths from the first. */
function between(first: number, east: number, south: number, last: number, right: number, below: number): number {
  const ofLast = Math.imul(right, below) >> 8;
  const ofEast = (right - ofLast) | 0;
  const ofSouth = (below - ofLast) | 0;
  const ofFirst = (256 - right - ofSouth) | 0;
  const redBlue =
    Math.imul(first & TWO_CHANNELS, ofFirst) +
    Math.imul(east & TWO_CHANNELS, ofEast) +
    Math.imul(south & TWO_CHANNELS, ofSouth) +
    Math.imul(last & TWO_CHANNELS, ofLast);
  const greenAlpha =
    Math.imul((first >> 8) & TWO_CHANNELS, ofFirst) +
    Math.imul((east >> 8) & TWO_CHANNELS, ofEast) +
    Math.imul((south >> 8) & TWO_CHANNELS, ofSouth) +
    Math.imul((last >> 8) & TWO_CHANNELS, ofLast);
  return ((redBlue >> 8) & TWO_CHANNELS) | (greenAlpha & ~TWO_CHANNELS);
}

/**
 * Lays the pixels from `start` up to `end`. The first shows the place (`x`, `y`), counted from the middle of the
 * border's corner, and each further one is a step on. All these places must be within the border.
 */
export function layRun(
  start: number,
  end: number,
  { texels, stride }: Texture,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  strength: number,
): void {
  for (let at = start; at < end; at++, x = (x + stepX) | 0, y = (y + stepY) | 0) {
    const corner = (Math.imul(y >> 16, stride) + (x >> 16)) | 0;
    let texel = texels[corner]!;
    const east = texels[(corner + 1) | 0]!;
    const south = texels[(corner + stride) | 0]!;
    const last = texels[(corner + stride + 1) | 0]!;
    if (((texel ^ east) | (texel ^ south) | (texel ^ last)) !== 0) {
      texel = between(texel, east, south, last, (x >> 8) & 255, (y >> 8) & 255);
    }
    if (texel !== 0) layTexel(at, texel, strength);
  }
}
