// The `.lvl` format of the 2001 manual. The original "will act weird" on a bad file; this names the line and the cause.
import { decodeText } from '../../core/text/decode.ts';
import { ok, refuse, refuseLine, type Result } from '../../core/result.ts';
import { NOT_UTF8, UNREADABLE, counted, quote, splitLines } from '../../core/text/text.ts';

export const HOLE = 0;
export const GRID = 1;
export const WALL = 2;
export type Cell = typeof HOLE | typeof GRID | typeof WALL;

const LONGEST_SIDE = 2048;
export const MOST_BUBBLES = 100;

export type Level = {
  readonly width: number;
  readonly height: number;
  readonly bubbles: number;
  /** Row after row, from the top left. */
  readonly cells: Uint8Array;
};

/** In grid squares from the level's top left corner. */
export type GridPoint = { readonly x: number; readonly y: number };

/** All round the level there is nothing to stand on. */
export function cellAt({ width, height, cells }: Level, x: number, y: number): Cell {
  if (x < 0 || y < 0 || x >= width || y >= height) return HOLE;
  return cells[Math.floor(y) * width + Math.floor(x)] as Cell;
}

export function rowsOf({ width, height, cells }: Level): string[] {
  return Array.from({ length: height }, (_, row) => cells.subarray(row * width, (row + 1) * width).join(''));
}

const SEPARATORS = /[\s,;]+/g;
const ZERO = '0'.charCodeAt(0);
const MOST_TITLE_LINES = 20;
const HEADER_ADVICE = 'A level starts with three numbers, its width, height and bubbles, such as "20 12 10".';

type Header = Omit<Level, 'cells'> & { readonly line: number };

function checkHeader(words: readonly string[], line: number): Result<Header> {
  const [width = 0, height = 0, bubbles = 0] = words.map(Number);
  const ranges = [
    ['width', width, LONGEST_SIDE],
    ['height', height, LONGEST_SIDE],
    ['number of bubbles', bubbles, MOST_BUBBLES],
  ] as const;
  for (const [at, [name, value, most]] of ranges.entries()) {
    if (Number.isInteger(value) && value >= 1 && value <= most) continue;
    return refuseLine(line, `The ${name} must be a whole number from 1 to ${most}, and is ${quote(words[at]!)}.`);
  }
  return ok({ width, height, bubbles, line });
}

/** The first line of three numbers. Whatever stands above it is a title. */
function findHeader(lines: readonly string[]): Result<Header> {
  const passed: number[] = [];
  for (let index = 0; index < lines.length && passed.length <= MOST_TITLE_LINES; index++) {
    if (lines[index] === '') continue;
    const words = lines[index]!.split(SEPARATORS, 6).filter(Boolean);
    if (words.length === 3 && words.every((word) => /^[+-]?\d+(\.\d+)?$/.test(word))) {
      return checkHeader(words, index + 1);
    }
    if (words.length > 0) passed.push(index);
  }
  const suspect = passed.slice(0, 2).find((index) => /^\s*\d+[\s,;]+\S/.test(lines[index]!)) ?? passed[0];
  if (suspect === undefined) return refuse(`This level is empty. ${HEADER_ADVICE}`);
  return refuseLine(suspect + 1, `${HEADER_ADVICE} This line says ${quote(lines[suspect]!.trim())}.`);
}

function faultInRow(row: string, width: number): string | undefined {
  const stray = /[^012]/u.exec(row);
  if (stray?.[0] === UNREADABLE) return `This row cannot be read. ${NOT_UTF8}`;
  if (stray) {
    const shown = /\p{C}/u.test(stray[0]) ? 'an invisible character' : quote(stray[0]);
    return `Square ${stray.index + 1} of this row is ${shown}. Use 0 for a hole, 1 for a grid square or 2 for a wall.`;
  }
  return row.length === width ? undefined : `This row has ${counted(row.length, 'square')}, but the width is ${width}.`;
}

export function parseLevel(text: string): Result<Level> {
  const split = splitLines(text);
  if (!split.ok) return split;
  const lines = split.value;
  const header = findHeader(lines);
  if (!header.ok) return header;
  const { width, height, bubbles, line } = header.value;

  const cells = new Uint8Array(width * height);
  let rowCount = 0;
  for (let index = line; index < lines.length; index++) {
    const row = lines[index]!.replace(SEPARATORS, '');
    if (row === '') continue;
    if (rowCount === height) {
      return refuseLine(index + 1, `The height is ${height}, and this is a row more. Remove it, or raise the height.`);
    }
    const fault = faultInRow(row, width);
    if (fault) return refuseLine(index + 1, fault);
    for (let column = 0; column < width; column++) cells[rowCount * width + column] = row.charCodeAt(column) - ZERO;
    rowCount++;
  }
  if (rowCount < height) {
    return refuseLine(line, `The height is ${height}, but the level has ${counted(rowCount, 'row')}.`);
  }
  if (!cells.includes(GRID)) return refuseLine(line, 'This level has no grid square to fly over. Put a 1 in a row.');
  return ok({ width, height, bubbles, cells });
}

export const readLevel = (bytes: Uint8Array): Result<Level> => parseLevel(decodeText(bytes));
