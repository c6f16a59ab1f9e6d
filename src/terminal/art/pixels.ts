// Half blocks make each cell two square pixels, and the shade characters mix two colours into a third.
import type { ScreenCell, ScreenPoint, Screen } from '../ansi/screen.ts';
import { BLACK, type Style } from '../ansi/style.ts';

/** What a pixel is made of: `whole` fills a cell, and `edge` is its ink where it has half of one. */
export type Tone = { readonly whole: ScreenCell; readonly edge: Style; readonly isShaded?: boolean };

/** Rows of pixels. An undefined one lets the ground show. */
export type PixelArt = readonly (readonly (Tone | undefined)[])[];

export const solid = (style: Style): Tone => ({ whole: { char: '█', style }, edge: style });
export const shade = (char: string, style: Style, edge = style): Tone => ({
  whole: { char, style },
  edge,
  isShaded: true,
});

/** A picture in one tone, from rows with a `#` for each pixel. */
export const stencil = (rows: readonly string[], tone: Tone): PixelArt =>
  rows.map((row) => Array.from(row, (mark) => (mark === '#' ? tone : undefined)));

function cellOf(top: Tone | undefined, bottom: Tone | undefined, under: ScreenCell): ScreenCell {
  const half = (char: string, { edge }: Tone, paper = under.style.paper): ScreenCell => ({
    char,
    style: { ...edge, paper },
  });
  if (!top) return bottom ? half('▄', bottom) : under;
  if (!bottom) return half('▀', top);
  if (top === bottom || (top.isShaded && bottom.isShaded)) return top.whole;
  // Only an ink can be bright, so the brighter pixel is the ink and the other is the paper.
  return bottom.edge.bold ? half('▄', bottom, top.edge.ink ?? BLACK) : half('▀', top, bottom.edge.ink ?? BLACK);
}

export function drawPicture(screen: Screen, { x, y }: ScreenPoint, picture: PixelArt): void {
  for (let row = 0; row * 2 < picture.length; row++) {
    const [top = [], bottom = []] = picture.slice(row * 2);
    for (let column = 0; column < Math.max(top.length, bottom.length); column++) {
      screen.put(x + column, y + row, cellOf(top[column], bottom[column], screen.at(x + column, y + row)));
    }
  }
}
