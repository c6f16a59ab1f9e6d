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

type Header = Omit<Level, 'cells'>;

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
  return ok({ width, height, bubbles });
}

const wordsIn = (text: string): string[] => text.split(SEPARATORS, 6).filter(Boolean);
const isNumber = (word: string): boolean => /^[+-]?\d+(\.\d+)?$/.test(word);
const isHeader = (words: readonly string[]): boolean => words.length === 3 && words.every(isNumber);

/** A remark begins at its mark or at a word. A semicolon also parts numbers, so it is no mark if only numbers follow. */
function wordsBeforeRemark(text: string): string[] {
  const words = wordsIn(text.split(/#|\/\//, 1)[0]!);
  const firstWord = words.findIndex((word) => !isNumber(word));
  const marked = wordsIn(text.split(';', 1)[0]!);
  return isHeader(marked) && /\p{L}/u.test(text) ? marked : firstWord < 0 ? words : words.slice(0, firstWord);
}

type TopLine = { readonly text: string; readonly line: number };

/** The lines that could be a title or the header. Blank ones are left out. */
function topOf(lines: readonly string[]): TopLine[] {
  const top: TopLine[] = [];
  for (let index = 0; index < lines.length && top.length <= MOST_TITLE_LINES; index++) {
    if (wordsIn(lines[index]!).length > 0) top.push({ text: lines[index]!, line: index + 1 });
  }
  return top;
}

function refuseHeader({ text, line }: TopLine): Result<never> {
  const numbers = wordsBeforeRemark(text);
  const isMiscounted = numbers.length > 1 && numbers.length === wordsIn(text).length;
  const cause = numbers.length === 2 ? 'has only two numbers' : 'has more than three numbers';
  return refuseLine(line, `${HEADER_ADVICE} This line ${isMiscounted ? `${cause}:` : 'says'} ${quote(text.trim())}.`);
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

function levelUnder(lines: readonly string[], words: readonly string[], line: number): Result<Level> {
  const header = checkHeader(words, line);
  if (!header.ok) return header;
  const { width, height, bubbles } = header.value;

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

export function parseLevel(text: string): Result<Level> {
  const lines = splitLines(text);
  if (!lines.ok) return lines;
  const top = topOf(lines.value);
  if (!top[0]) return refuse(`This level is empty. ${HEADER_ADVICE}`);

  // Records hold their level's text, so this reading comes first: all above the first three bare numbers is a title.
  const bare = top.find((each) => isHeader(wordsIn(each.text)));
  const plain = bare && levelUnder(lines.value, wordsIn(bare.text), bare.line);
  if (plain?.ok) return plain;

  const above = top.filter(({ line }) => line < (bare?.line ?? Infinity));
  const remarked = above.findLast((each) => isHeader(wordsBeforeRemark(each.text)));
  const level = remarked && levelUnder(lines.value, wordsBeforeRemark(remarked.text), remarked.line);
  if (level?.ok) return level;

  // Three spaced squares look like a header too, and must not take the blame for the real one.
  if (plain && !wordsIn(bare.text).every((word) => /^[012]$/.test(word))) return plain;
  if (level) return level;
  const miscounted = above.slice(0, 2).find((each) => wordsBeforeRemark(each.text).length > 1);
  if (plain && !miscounted) return plain;
  return refuseHeader(miscounted ?? top.slice(0, 2).find((each) => /^\s*\d+[\s,;]+\S/.test(each.text)) ?? top[0]);
}

export const readLevel = (bytes: Uint8Array): Result<Level> => parseLevel(decodeText(bytes));
