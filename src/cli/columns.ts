import stringWidth from 'string-width';
import { printable } from '../core/text/text.ts';

/** A user's text in just `width` cells of a terminal, where a letter may take two, or none. */
export function inColumn(text: string, width: number): string {
  let shown = printable(text);
  if (stringWidth(shown) > width) {
    const letters = Array.from(new Intl.Segmenter().segment(shown), ({ segment }) => segment).slice(0, width);
    while (stringWidth(letters.join('')) > width - 2) letters.pop();
    shown = `${letters.join('')}..`;
  }
  return shown + ' '.repeat(width - stringWidth(shown));
}
