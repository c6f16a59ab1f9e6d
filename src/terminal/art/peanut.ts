import type { Look } from '../ansi/charset.ts';
import type { ScreenPoint, Screen } from '../ansi/screen.ts';
import { BLACK, BOLD, bright, BROWN, dark, PLAIN } from '../ansi/style.ts';
import { drawPicture, shade, solid, type Tone } from './pixels.ts';

/** `pixels` gives the light on the shell, from 0 to 5, and `s` for its shadow. `lines` is the same for ASCII. */
type Peanut = { readonly pixels: readonly string[]; readonly lines: readonly string[] };

const rowsOf = (art: string): string[] => art.split('\n').slice(1);

/** 37 cells wide and 9 high. */
export const BIG_PEANUT: Peanut = {
  pixels: rowsOf(`
                         4444
                      4444442432
                     535553444233
     44444433      455355534442332
   555553444233   55355534442433122
  453555344423334455355534442433122s
  3555344424331344344434442433132201
 43555344424331344344434442433132201s
 4443444243313222344244423331322011ss
 4443444243313222344244423331322011s
 3244423331222012202331333122201100s
 324442333122201220233133312220110ss
 233133212220100ssss0222021101000ss
 s3313321222010ss   s2220211010sss
  s11101110000ss     ssss000ssss
   ss1011100sss          ssss
     ssssssss
`),
  lines: rowsOf(String.raw`

                        _.-------._
     _.------._      .-' . : . : . '.
   .' . : . : .'-..-' : . : . : . :  \
  / : . : . : . : . : . : . : . : .  |
  | . : . : . : . : . : . : . : . : /
   \  . : . : ._.-''-._ : . : . _.-'
    '-._____.-'        '-------'`),
};

/** 12 cells wide and 4 high. */
export const SMALL_PEANUT: Peanut = {
  pixels: rowsOf(`
       555
      55443
 555  453432
555454343432
453432321211
433321 1111
 3221
  11`),
  lines: rowsOf(String.raw`

 .--._.--.
( :.:.:.: )
 '--'-'--'`),
};

const YELLOW = bright(BROWN);

const SHELL: Readonly<Record<string, Tone>> = {
  0: shade('▓', dark(BROWN)),
  1: shade('█', dark(BROWN)),
  2: shade('░', bright(BROWN, BROWN), dark(BROWN)),
  3: shade('▒', bright(BROWN, BROWN), YELLOW),
  4: shade('▓', bright(BROWN, BROWN), YELLOW),
  5: shade('█', YELLOW),
  s: solid(dark(BLACK)),
};

const GREY_SHELL: Readonly<Record<string, Tone>> = {
  0: shade('░', PLAIN),
  1: shade('░', PLAIN),
  2: shade('▒', PLAIN),
  3: shade('▓', PLAIN),
  4: shade('▓', BOLD),
  5: shade('█', BOLD),
};

export function drawPeanut(
  screen: Screen,
  at: ScreenPoint,
  { pixels, lines }: Peanut,
  { charset, colour }: Look,
): void {
  if (charset !== 'ascii') {
    const tones = colour ? SHELL : GREY_SHELL;
    const picture = pixels.map((row) => Array.from(row, (mark) => tones[mark]));
    return drawPicture(screen, at, picture);
  }
  const style = colour ? bright(BROWN, screen.at(at.x, at.y).style.paper) : BOLD;
  for (const [row, text] of lines.entries()) screen.write(at.x, at.y + row, [text, style]);
}
