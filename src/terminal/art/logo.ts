import type { Look } from '../ansi/charset.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import { WIDTH, type Screen } from '../ansi/screen.ts';
import { BLUE, BOLD, bright, BROWN, CYAN, dark, GREEN, PLAIN, RED, WHITE, MAGENTA } from '../ansi/style.ts';
import { drawPicture, shade, solid, type PixelArt, type Tone } from './pixels.ts';

const PEANUTS = [
  '#######.. ######## ..#####.. ###...### ###...### ######### ..####### ###',
  '########. ######## .#######. ####..### ###...### ######### .######## ###',
  '###..#### ###..... ####.#### ####..### ###...### ...###... ####..... ###',
  '###...### ###..... ###...### #####.### ###...### ...###... ###...... ###',
  '###..#### ######.. ###...### #####.### ###...### ...###... ########. ###',
  '###..#### ######.. ###...### #####.### ###...### ...###... .#######. ###',
  '########. ###..... ######### ###.##### ###...### ...###... .....#### ###',
  '########. ###..... ######### ###.##### ###...### ...###... .....#### ###',
  '###...... ###..... ###...### ###..#### ###...### ...###... .....#### ...',
  '###...... ###..... ###...### ###..#### ###...### ...###... .....#### ...',
  '###...... ######## ###...### ###...### ######### ...###... ######### ###',
  '###...... ######## ###...### ###...### .#######. ...###... ########. ###',
];

const ASCII_PEANUTS = String.raw`
 ______   _______    ___    __   __  __   __  _______   ______  __
|   _  \ |   ____|  / _ \  |  \ |  ||  | |  ||__   __| /  ____||  |
|  |_)  ||  |__    / /_\ \ |   \|  ||  | |  |   | |   |  (___  |  |
|   ___/ |   __|  |  ___  ||       ||  | |  |   | |    \___  \ |__|
|  |     |  |____ | |   | ||  |\   ||  '-'  |   | |    ____)  | __
|__|     |_______||_|   |_||__| \__| \_____/    |_|   |______/ (__)`
  .split('\n')
  .slice(1);

const THIRTEEN_OUT = [
  '..####... .########.. .... ..#######.. ####...#### ############',
  '.#####... ##########. .... .#########. ####...#### ############',
  '######... .......#### .... ####...#### ####...#### ....####....',
  '######... .......#### .... ####...#### ####...#### ....####....',
  '..####... ...#######. .... ####...#### ####...#### ....####....',
  '..####... ...#######. .... ####...#### ####...#### ....####....',
  '..####... .......#### .... ####...#### ####...#### ....####....',
  '..####... .......#### .... ####...#### ####...#### ....####....',
  '..####... .......#### .... ####...#### ####...#### ....####....',
  '..####... .......#### .... ####...#### ####...#### ....####....',
  '########. ##########. .... .#########. .#########. ....####....',
  '########. .########.. .... ..#######.. ..#######.. ....####....',
];

const ASCII_THIRTEEN_OUT = String.raw`
  ___   ______       _____   __   __  _______
 /_  | |____  \     /  _  \ |  | |  ||__   __|
  |  |   ___)  |   |  | |  ||  | |  |   | |
  |  |  |___  <    |  | |  ||  | |  |   | |
  |  |  ____)  |   |  '-'  ||  '-'  |   | |
  |__| |______/     \_____/  \_____/    |_|`
  .split('\n')
  .slice(1);

const YELLOW = bright(BROWN);

/** A tone for each row of cells, from white heat down to a dark roast. */
const ROAST = [
  shade('█', bright(WHITE)),
  shade('█', YELLOW),
  shade('▓', bright(BROWN, BROWN), YELLOW),
  shade('▒', bright(BROWN, BROWN), YELLOW),
  shade('░', bright(BROWN, BROWN), dark(BROWN)),
  shade('▒', dark(BROWN, RED), dark(RED)),
];
/** From white down to the green of the baize. */
const BAIZE = [
  shade('█', bright(WHITE)),
  shade('▓', bright(WHITE, CYAN), bright(WHITE)),
  shade('█', bright(CYAN)),
  shade('▓', bright(GREEN, CYAN), bright(GREEN)),
  shade('▒', bright(GREEN, GREEN), bright(GREEN)),
  shade('█', dark(GREEN)),
];
const GREYS = [
  shade('█', BOLD),
  shade('█', BOLD),
  shade('█', PLAIN),
  shade('▓', PLAIN),
  shade('▓', PLAIN),
  shade('▒', PLAIN),
];
const SHADOW = solid(dark(BLUE));

/** `pixels` has a `#` for each half cell, `lines` is the same for ASCII, and `tones` has one for each row. */
export type Lettering = {
  readonly pixels: readonly string[];
  readonly lines: readonly string[];
  readonly tones: readonly Tone[];
};

const LOGOS: Readonly<Record<TerminalGame, Lettering>> = {
  peanuts: { pixels: PEANUTS, lines: ASCII_PEANUTS, tones: ROAST },
  '13out': { pixels: THIRTEEN_OUT, lines: ASCII_THIRTEEN_OUT, tones: BAIZE },
};

function blockLetters(pixels: readonly string[], tones: readonly Tone[], shadow?: Tone): PixelArt {
  const isLetter = (x: number, y: number): boolean => pixels[y]?.[x] === '#';
  return Array.from({ length: pixels.length + 1 }, (_, y) =>
    Array.from({ length: pixels[0]!.length + 1 }, (_, x) => {
      if (isLetter(x, y)) return tones[y >> 1];
      return isLetter(x - 1, y - 1) ? shadow : undefined;
    }),
  );
}

/** A name across the screen, 7 rows high. */
export function drawLettering(
  screen: Screen,
  { pixels, lines, tones }: Lettering,
  y: number,
  { charset, colour }: Look,
): void {
  const leftOf = (rows: readonly string[]): number => Math.floor((WIDTH - rows[1]!.length) / 2);
  if (charset !== 'ascii') {
    const picture = colour ? blockLetters(pixels, tones, SHADOW) : blockLetters(pixels, GREYS);
    return drawPicture(screen, { x: leftOf(pixels), y }, picture);
  }
  for (const [row, text] of lines.entries())
    screen.write(leftOf(lines), y + row, [text, colour ? tones[row]!.edge : BOLD]);
}

export const drawLogo = (screen: Screen, game: TerminalGame, y: number, look: Look): void =>
  drawLettering(screen, LOGOS[game], y, look);

// The menu's art. A door never loads it.

export const COVERDISK: Lettering = {
  pixels: [
    '.####### .######. ###..### ####### #######. ######.. ### .####### ###..###',
    '######## ######## ###..### ####### ######## #######. ### ######## ###..###',
    '###..... ###..### ###..### ###.... ###..### ###.#### ### ###..... ###.####',
    '###..... ###..### ###..### ###.... ###..### ###..### ### ###..... ###.###.',
    '###..... ###..### ###..### ######. ###..### ###..### ### #######. ######..',
    '###..... ###..### ###..### ######. ######## ###..### ### .####### #####...',
    '###..... ###..### ###..### ###.... #######. ###..### ### .....### ######..',
    '###..... ###..### ###..### ###.... ######.. ###..### ### .....### #######.',
    '###..... ###..### ######## ###.... ###.###. ###..### ### .....### ###.####',
    '###..... ###..### .######. ###.... ###..### ###.#### ### .....### ###..###',
    '######## ######## ..####.. ####### ###..### #######. ### ######## ###..###',
    '.####### .######. ...##... ####### ###..### ######.. ### #######. ###..###',
  ],
  lines: String.raw`
  _____   ____   _    _  ______  _____   _____   _   _____  _   __
 / ____| / __ \ | |  | ||  ____||  __ \ |  __ \ | | / ____|| | / /
| |     | |  | || |  | || |___  | |__) || |  | || || (___  | |/ /
| |     | |  | |\ \  / /|  ___| |  _  / | |  | || | \___ \ |   <
| |____ | '--' | \ \/ / | |____ | | \ \ | '--' || | ____) || |\ \
 \_____| \____/   \__/  |______||_|  \_\|_____/ |_||_____/ |_| \_\
`
    .split('\n')
    .slice(1, -1),
  tones: [
    shade('█', bright(WHITE)),
    shade('▓', bright(CYAN, WHITE), bright(CYAN)),
    shade('█', bright(CYAN)),
    shade('▒', bright(BLUE, CYAN), dark(CYAN)),
    shade('▓', bright(BLUE, MAGENTA), bright(BLUE)),
    shade('▒', bright(MAGENTA, MAGENTA), bright(MAGENTA)),
  ],
};
