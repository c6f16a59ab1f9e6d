// Pictures as plain pixels. They are worked out here and never read from a canvas, since a browser that resists
// fingerprinting gives back noise.

/** A pixel is red in its lowest byte, then green, blue and alpha, as in `ImageData`. */
export type Sprite = { readonly width: number; readonly height: number; readonly pixels: Int32Array<ArrayBuffer> };

export const blankSprite = (width: number, height: number): Sprite => ({
  width,
  height,
  pixels: new Int32Array(width * height),
});

/** `share` of the second pixel with the rest of the first. Two channels fit in one sum. */
export function mixedPixel(first: number, second: number, share: number): number {
  const part = Math.round(256 * share);
  const redBlue = (first & 0xff00ff) * (256 - part) + (second & 0xff00ff) * part + 0x800080;
  const greenAlpha = ((first >> 8) & 0xff00ff) * (256 - part) + ((second >> 8) & 0xff00ff) * part + 0x800080;
  return ((redBlue >>> 8) & 0xff00ff) | (greenAlpha & 0xff00ff00);
}

/** Mixing solid pixels into a clear one leaves its colour multiplied by its alpha. This undoes that. */
export function unmultiplied(pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 0 || alpha === 255) return pixel;
  const gain = 255 / alpha;
  return (
    (alpha << 24) |
    ((((pixel >> 16) & 255) * gain) << 16) |
    ((((pixel >> 8) & 255) * gain) << 8) |
    ((pixel & 255) * gain)
  );
}

/** Lays a pixel whose colour is multiplied by its alpha over another such. */
export const laidOver = (under: number, over: number): number =>
  mixedPixel(under, unmultiplied(over) | (255 << 24), (over >>> 24) / 255);

export const clampedShare = (share: number): number => Math.max(0, Math.min(share, 1));

/** The mix of the four pixels round a point. Both numbers run from 0 to 1, and all outside is clear. */
export function pixelNear({ width, height, pixels }: Sprite, across: number, down: number): number {
  const x = across * width - 0.5;
  const y = down * height - 0.5;
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return 0;
  const at = Math.floor(y) * width + Math.floor(x);
  const right = x - Math.floor(x);
  const upper = mixedPixel(pixels[at]!, pixels[at + 1]!, right);
  return mixedPixel(upper, mixedPixel(pixels[at + width]!, pixels[at + width + 1]!, right), y - Math.floor(y));
}

export function halved({ width, height, pixels }: Sprite): Sprite {
  const half = blankSprite(width / 2, height / 2);
  for (let y = 0, to = 0; y < height; y += 2) {
    for (let at = y * width; at < (y + 1) * width; at += 2) {
      const upper = mixedPixel(pixels[at]!, pixels[at + 1]!, 0.5);
      half.pixels[to++] = mixedPixel(upper, mixedPixel(pixels[at + width]!, pixels[at + width + 1]!, 0.5), 0.5);
    }
  }
  return half;
}

/** `pixelAt` gets the middle of each pixel, from -1 to 1 both ways, and gives a colour multiplied by its alpha. */
export function squareSprite(side: number, pixelAt: (x: number, y: number) => number): Sprite {
  const sprite = blankSprite(side, side);
  for (let row = 0, at = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      sprite.pixels[at++] = unmultiplied(pixelAt((2 * column + 1) / side - 1, (2 * row + 1) / side - 1));
    }
  }
  return sprite;
}
