// Paints a terminal's cells as a VGA card would. Blocks and lines are rectangles, so that the art has no seams.
import { HEIGHT, WIDTH, type Screen } from '../../../terminal/ansi/screen.ts';
import { BLACK, WHITE, type Style } from '../../../terminal/ansi/style.ts';

const VGA_COLOURS = '000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff'
  .split(' ')
  .map((hex) => `#${hex}`);
const BRIGHT = 8;

/** In shares of a cell. */
type Patch = readonly [left: number, top: number, right: number, bottom: number];

const [WEST, EAST]: readonly [Patch, Patch] = [
  [0, 0.46, 0.58, 0.54],
  [0.42, 0.46, 1, 0.54],
];
const [NORTH, SOUTH]: readonly [Patch, Patch] = [
  [0.42, 0, 0.58, 0.54],
  [0.42, 0.46, 0.58, 1],
];
const WHOLE: Patch = [0, 0, 1, 1];

const SHAPES: Readonly<Record<string, readonly Patch[]>> = {
  '█': [WHOLE],
  '▀': [[0, 0, 1, 0.5]],
  '▄': [[0, 0.5, 1, 1]],
  '▌': [[0, 0, 0.5, 1]],
  '▐': [[0.5, 0, 1, 1]],
  '─': [WEST, EAST],
  '│': [NORTH, SOUTH],
  '┌': [EAST, SOUTH],
  '┐': [WEST, SOUTH],
  '└': [EAST, NORTH],
  '┘': [WEST, NORTH],
};
const SHADES: Readonly<Record<string, number>> = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

/** Asks a phone for the plain suit, and not its emoji. */
const AS_TEXT = '\ufe0e';

function coloursOf({ ink = WHITE, paper = BLACK, bold, reverse }: Style): readonly [ink: string, paper: string] {
  const [front, back] = [VGA_COLOURS[ink + (bold ? BRIGHT : 0)]!, VGA_COLOURS[paper]!];
  return reverse ? [back, front] : [front, back];
}

export function paintScreen(ctx: CanvasRenderingContext2D, screen: Screen): void {
  const [width, height] = [ctx.canvas.width / WIDTH, ctx.canvas.height / HEIGHT];
  Object.assign(ctx, {
    font: `bold ${height * 0.86}px ui-monospace, Consolas, monospace`,
    textAlign: 'center',
    textBaseline: 'middle',
  });

  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const { char, style } = screen.at(x, y);
      const [ink, paper] = coloursOf(style);
      const fill = ([left, top, right, bottom]: Patch): void => {
        const [fromX, fromY] = [Math.round((x + left) * width), Math.round((y + top) * height)];
        ctx.fillRect(
          fromX,
          fromY,
          Math.max(1, Math.round((x + right) * width) - fromX),
          Math.max(1, Math.round((y + bottom) * height) - fromY),
        );
      };
      ctx.fillStyle = paper;
      fill(WHOLE);
      ctx.fillStyle = ink;
      ctx.globalAlpha = SHADES[char] ?? 1;
      const patches = char in SHADES ? [WHOLE] : SHAPES[char];
      if (patches) patches.forEach(fill);
      else if (char !== ' ') ctx.fillText(char + AS_TEXT, (x + 0.5) * width, (y + 0.54) * height, width);
      ctx.globalAlpha = 1;
    }
  }
}
