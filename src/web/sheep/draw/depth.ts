// Colour depth: fewer colours, with an ordered dither, as a graphics card of 2001 would show them.
export const BAYER: readonly number[] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Steps of red, green and blue. The 252 colours of 8 bits crowd toward black, where most of this picture is. */
export const PALETTES: Readonly<Record<number, { readonly steps: readonly number[]; readonly curve: number }>> = {
  8: { steps: [6, 7, 6], curve: 1.8 },
  15: { steps: [32, 32, 32], curve: 1 },
  16: { steps: [32, 64, 32], curve: 1 },
};

export const levelsOf = (steps: number, curve: number): number[] =>
  Array.from({ length: steps }, (_, step) => Math.round(255 * (step / (steps - 1)) ** curve));

/** For each place in the dither and each value of a channel, the value that is shown. */
function channelTable(steps: number, curve: number): Uint8Array {
  const levels = levelsOf(steps, curve);
  return Uint8Array.from({ length: BAYER.length * 256 }, (_, at) => {
    const value = at % 256;
    const [below, above] = [levels.findLast((level) => level <= value)!, levels.find((level) => level >= value)!];
    return value - below > ((above - below) * (BAYER[at >> 8]! + 0.5)) / BAYER.length ? above : below;
  });
}

const tables = new Map<number, Uint8Array[]>();

export const isFullColour = (depth: number): boolean => !(depth in PALETTES);

/** Changes the picture in place. The depth must be less than full colour. */
export function reduceDepth(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  depth: number,
): void {
  const { steps, curve } = PALETTES[depth]!;
  if (!tables.has(depth))
    tables.set(
      depth,
      steps.map((count) => channelTable(count, curve)),
    );
  const [reds, greens, blues] = tables.get(depth) as [Uint8Array, Uint8Array, Uint8Array];
  const pixels = new Int32Array(data.buffer);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const place = ((y & 3) << 10) | ((x & 3) << 8);
      const pixel = pixels[at]!;
      const red = reds[place | (pixel & 255)]!;
      const green = greens[place | ((pixel >> 8) & 255)]!;
      const blue = blues[place | ((pixel >> 16) & 255)]!;
      pixels[at] = (255 << 24) | (blue << 16) | (green << 8) | red;
    }
  }
}
