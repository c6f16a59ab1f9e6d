// The glowing grid, pixel by pixel. A pixel's glow is the greater of two profiles, one across each axis of its square.
// Each profile is blurred to the ground that the pixel covers along that axis, so far lines neither shimmer nor smear.
import { GRID, HOLE, type Level } from '../../../../games/sheep/level.ts';
import { PIXELS, type Raster } from '../pens/raster.ts';
import { stepsToEnter, stepsToLeave } from '../pens/steps.ts';
import { SIGHT, type Eye } from './eye.ts';
import { GLOW, PALETTE, shadesAt } from './palette.ts';

/** A profile has 256 samples. There are four to a blur: with no brink, one before, one after, and both. */
const SAMPLES = 256;
const BLURS = 16;
/** Positions are fixed-point, with this for a whole square. */
const ONE = 65_536;

const TILE = { floor: 1, west: 2, east: 4, north: 8, south: 16 } as const;

function glowAt(along: number, isBrinkBefore: boolean, isBrinkAfter: boolean): number {
  const from = (distance: number, isBrink: boolean): number => {
    if (isBrink) return distance < 0 ? 0 : distance < 0.07 ? GLOW.brink : 44 * Math.exp(-distance * 5);
    return Math.abs(distance) < 0.016 ? GLOW.line : 15 * Math.exp(-Math.abs(distance) * 13);
  };
  return Math.max(from(along, isBrinkBefore), from(1 - along, isBrinkAfter));
}

/** Blur `n` is 2^(n/2) samples wide. */
function buildProfiles(): Uint8Array {
  const profiles = new Uint8Array(BLURS * 4 * SAMPLES);
  for (let brinks = 0; brinks < 4; brinks++) {
    // Running totals, from a square before to a square after, make any blur one subtraction.
    const totals = [0];
    for (let at = -SAMPLES; at < 2 * SAMPLES; at++) {
      totals.push(totals.at(-1)! + glowAt((at + 0.5) / SAMPLES, (brinks & 1) > 0, (brinks & 2) > 0));
    }
    for (let blur = 0; blur < BLURS; blur++) {
      const reach = Math.round(0.75 * 2 ** (blur / 2));
      for (let at = 0; at < SAMPLES; at++) {
        const sum = totals[SAMPLES + at + reach + 1]! - totals[SAMPLES + at - reach]!;
        profiles[(blur * 4 + brinks) * SAMPLES + at] = sum / (2 * reach + 1);
      }
    }
  }
  return profiles;
}

const PROFILES = buildProfiles();

/** Where the profile for this blur and these brinks begins, in fixed point. */
function profileAt(squaresToAPixel: number, brinks: number): number {
  const samples = Math.min(SAMPLES, squaresToAPixel * SAMPLES);
  return (Math.min(BLURS - 1, 31 - Math.clz32((samples * samples) | 1)) * 4 + brinks) * ONE;
}

/** For each square, whether it is floor, and on which sides it has a brink. */
export function tilesOf({ width, height, cells }: Level): Uint8Array {
  const tiles = new Uint8Array(cells.length);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      if (cells[at] !== GRID) continue;
      tiles[at] =
        TILE.floor |
        (column === 0 || cells[at - 1] === HOLE ? TILE.west : 0) |
        (column === width - 1 || cells[at + 1] === HOLE ? TILE.east : 0) |
        (row === 0 || cells[at - width] === HOLE ? TILE.north : 0) |
        (row === height - 1 || cells[at + width] === HOLE ? TILE.south : 0);
    }
  }
  return tiles;
}

/** How many steps a position takes to leave its square. */
function stepsInSquare(position: number, step: number, perStep: number): number {
  const within = position & (ONE - 1);
  return step === 0 ? ONE : (((step > 0 ? ONE - 1 - within : within) * perStep) | 0) + 1;
}

/** It goes a square at a time, so that the innermost loop is three look-ups and no test. */
function drawRow({ stride }: Raster, eye: Eye, { width, height }: Level, tiles: Uint8Array, row: number): void {
  const { pane, focal, aheadX, aheadY } = eye;
  const depth = (eye.height * focal) / (row + 0.5 - eye.horizon);
  const perColumn = depth / focal;
  const perRow = (depth * depth) / (eye.height * focal);
  const shades = shadesAt(depth);
  const stepX = Math.round(-aheadY * perColumn * ONE) | 0;
  const stepY = Math.round(aheadX * perColumn * ONE) | 0;
  const perStepX = 1 / Math.abs(stepX);
  const perStepY = 1 / Math.abs(stepY);
  const leftmost = (0.5 - pane.width / 2) / focal;
  const rowStart = (row * stride) | 0;
  const leftX = eye.x + (aheadX - aheadY * leftmost) * depth;
  const leftY = eye.y + (aheadY + aheadX * leftmost) * depth;
  const alongX = -aheadY * perColumn;
  const alongY = aheadX * perColumn;
  const first = Math.max(0, stepsToEnter(leftX, alongX, width), stepsToEnter(leftY, alongY, height));
  const end = Math.min(pane.width, stepsToLeave(leftX, alongX, width), stepsToLeave(leftY, alongY, height));
  if (first >= end) return;

  for (let at = (rowStart + first) | 0, rowEnd = (rowStart + end) | 0; at < rowEnd;) {
    // Each square starts from an exact place, or the rounding of the steps would fray the lines.
    const x = Math.floor((leftX + alongX * (at - rowStart)) * ONE) | 0;
    const y = Math.floor((leftY + alongY * (at - rowStart)) * ONE) | 0;
    const count = Math.min(rowEnd - at, stepsInSquare(x, stepX, perStepX), stepsInSquare(y, stepY, perStepY)) | 0;
    const squareX = x >> 16;
    const squareY = y >> 16;
    const tile = (x | y) < 0 || squareX >= width || squareY >= height ? 0 : tiles[squareY * width + squareX]!;
    if (tile !== 0) {
      const aside = leftmost + (at - rowStart + count / 2) / focal;
      const blurX = Math.max(Math.abs(aheadY) * perColumn, Math.abs(aheadX - aheadY * aside) * perRow);
      const blurY = Math.max(Math.abs(aheadX) * perColumn, Math.abs(aheadY + aheadX * aside) * perRow);
      const acrossX = profileAt(blurX, (tile >> 1) & 3) + (x & (ONE - 1));
      const acrossY = profileAt(blurY, (tile >> 3) & 3) + (y & (ONE - 1));
      drawRun(at, count, acrossX, stepX, acrossY, stepY, (shades + ((squareX ^ squareY) & 1) * GLOW.chequer) | 0);
    }
    at += count;
  }
}

/** `x` and `y` are fixed-point places in the profiles. */
function drawRun(
  from: number,
  count: number,
  x: number,
  stepX: number,
  y: number,
  stepY: number,
  shades: number,
): void {
  const end = (from + count) | 0;
  let at = from;
  // Four at a time, since the loop's own counting costs as much as a pixel.
  for (; ((at + 3) | 0) < end; at = (at + 4) | 0) {
    PIXELS[at] = shadeAt(x, y, shades);
    PIXELS[(at + 1) | 0] = shadeAt((x = (x + stepX) | 0), (y = (y + stepY) | 0), shades);
    PIXELS[(at + 2) | 0] = shadeAt((x = (x + stepX) | 0), (y = (y + stepY) | 0), shades);
    PIXELS[(at + 3) | 0] = shadeAt((x = (x + stepX) | 0), (y = (y + stepY) | 0), shades);
    x = (x + stepX) | 0;
    y = (y + stepY) | 0;
  }
  for (; at < end; at++, x = (x + stepX) | 0, y = (y + stepY) | 0) PIXELS[at] = shadeAt(x, y, shades);
}

function shadeAt(x: number, y: number, shades: number): number {
  const glowX = PROFILES[x >> 8]!;
  const gap = glowX - PROFILES[y >> 8]!;
  // The greater of the two, with no branch to mispredict.
  return PALETTE[(shades + glowX - (gap & (gap >> 31))) | 0]!;
}

export function drawFloor(raster: Raster, eye: Eye, level: Level, tiles: Uint8Array): void {
  const farthest = Math.max(0, Math.ceil(eye.horizon + (eye.height * eye.focal) / SIGHT));
  for (let row = farthest; row < eye.pane.height; row++) drawRow(raster, eye, level, tiles, row);
}
