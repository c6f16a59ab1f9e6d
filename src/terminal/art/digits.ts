import type { Look } from '../ansi/charset.ts';
import type { ScreenPoint, Screen } from '../ansi/screen.ts';
import type { Style } from '../ansi/style.ts';
import { drawPicture, solid, stencil } from './pixels.ts';

const PIXELS = [
  '... ... ... ... ... ... ... ... ... ...',
  '### .#. ### ### #.# ### ### ### ### ###',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#',
  '#.# .#. ### .## ### ### ### ..# ### ###',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#',
  '### ### ### ### ..# ### ### ..# ### ###',
];

const SEGMENTS = [
  ' _       _   _       _   _   _   _   _ ',
  '| |   |  _|  _| |_| |_  |_    | |_| |_|',
  '|_|   | |_   _|   |  _| |_|   | |_|  _|',
];

const PITCH = 4;

/** A score as two digits, 7 cells wide and 3 high. */
export function drawBigScore(screen: Screen, at: ScreenPoint, score: number, style: Style, { charset }: Look): void {
  const digits = [Math.floor(score / 10), score % 10];
  const spell = (row: string): string => digits.map((digit) => row.slice(digit * PITCH, digit * PITCH + 3)).join(' ');
  if (charset !== 'ascii') return drawPicture(screen, at, stencil(PIXELS.map(spell), solid(style)));
  for (const [row, text] of SEGMENTS.entries()) screen.write(at.x, at.y + row, [spell(text), style]);
}
