import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { BUILT_IN_LEVELS } from './built-in-levels.ts';
import { cellAt, GRID, HOLE, parseLevel, readLevel, rowsOf, WALL } from './level.ts';
import { spawnAreaOf } from './spawn-area.ts';
import { field, levelText } from './testing/worlds.ts';

const PLAIN = '3 2 5\n\n012\n110\n';

test('0 is a hole, 1 a grid square and 2 a wall, and all outside is a hole', () => {
  const level = unwrap(parseLevel(PLAIN));
  expect(level).toMatchObject({ width: 3, height: 2, bubbles: 5 });
  expect([0.5, 1.5, 2.9].map((x) => cellAt(level, x, 0.2))).toEqual([HOLE, GRID, WALL]);
  expect([cellAt(level, -0.1, 1), cellAt(level, 3, 0), cellAt(level, 1, -0.1), cellAt(level, 1, 2)]).toEqual([
    0, 0, 0, 0,
  ]);
});

test.each([
  ['a title', `My level 2\n\n${PLAIN}`],
  ['a title that is a number', `2001\n${PLAIN}`],
  ["the manual's own first line as a title", `width height bubbles\n${PLAIN}`],
  ['a remark after a semicolon', '3 2 5 ; width height bubbles\n012\n110'],
  ['a remark that begins with a number', '3 2 5;5 bubbles\n012\n110'],
  ['a remark after a hash, over spaced cells', 'Title\n3 2 5# 3 by 2\n0 1 2\n1 1 0'],
  ['a remark with no mark', '3, 2, 5 (small)\n012\n110'],
  ['a title that looks like a remarked header', `9 9 9 ; the old size\n${PLAIN}`],
  ['tabs and indents', '\t3\t2\t5\n\t012\n\n\t110'],
  ['spaced cells', '3 2 5\n0 1 2\n1 1 0'],
  ["a spreadsheet's commas", '3,2,5,,\r\n,,,,\r\n0,1,2,,\r\n1,1,0,,\r\n'],
  ['a byte-order mark and a Ctrl-Z', `\ufeff${PLAIN}\x1a`],
])('a level reads the same with %s', (_, text) => {
  expect(readLevel(new TextEncoder().encode(text))).toEqual(parseLevel(PLAIN));
});

test.each([
  ['a wrong character', '3 2 5\n012\n1O0', 3, /Square 2 of this row is "O"/],
  ['a control code', '3 2 5\n012\n1\x1b0', 3, /an invisible character/],
  ['a short row', '3 2 5\n\n01\n110', 3, /2 squares, but the width is 3/],
  ['a row too many', `${PLAIN}111`, 5, /height is 2.*row more/],
  ['a row too few', 'Title\n3 2 5\n012', 2, /height is 2.* 1 row\b/],
  ['too many bubbles', '3 2 101\n012\n110', 1, /bubbles.*1 to 100/],
  ['too great a width', '2049 2 1\n012', 1, /width.*1 to 2048/],
  ['a fraction', '3 1.5 1\n012', 1, /height must be a whole number/],
  ['two numbers under a title', 'Title\n3 2\n012\n110', 2, /three numbers.*"3 2"/],
  ['two numbers over spaced cells', '3 3\n\n1 1 1\n1 1 1\n1 1 1', 1, /only two numbers/],
  ['four numbers', '3 2 5 1\n0 1 2\n1 1 0', 1, /more than three numbers/],
  ['a short row under a remark', '3 2 5 ; small\n0 1 2\n1 1', 3, /2 squares/],
  ['a short row under a title of numbers', '12 2001\n3 2 5\n012\n11', 4, /2 squares/],
  ['no grid square', '2 1 1\n02', 1, /no grid square/],
  ['nothing in it', ' \n', undefined, /empty/],
])('a level with %s is refused, with the line and the cause', (_, text, line, why) => {
  expect(parseLevel(text)).toEqual({ ok: false, line, why: expect.stringMatching(why) });
});

test('any bytes give a level or a sentence', () => {
  const typed = fc
    .string({ unit: fc.constantFrom(...'0123 ,\n\nx') })
    .map((text) => new TextEncoder().encode(`2 2 1\n${text}`));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), typed), (bytes) => {
      const level = readLevel(bytes);
      expect(level.ok ? rowsOf(level.value).join('\n') : level.why).toMatch(/^[012]{2}\n[012]{2}$|\.$/);
    }),
  );
});

test('a level may have 100 bubbles, and no more', () => {
  expect([100, 101].map((bubbles) => parseLevel(`1 1 ${bubbles}\n1`).ok)).toEqual([true, false]);
});

test('the largest level is read, and is one spawn area', () => {
  const level = unwrap(parseLevel(levelText(field(2048))));
  expect(spawnAreaOf(level).size).toBe(2048 * 2048);
});

test('the spawn area is the largest stretch, joined neither across corners nor round the ends of rows', () => {
  const { mask } = spawnAreaOf(unwrap(parseLevel(levelText(['1011', '1201', '0110']))));
  expect(mask.join('')).toBe('001100010000');
});

test.each(BUILT_IN_LEVELS)('every grid square of $name can be reached', ({ text }) => {
  const level = unwrap(parseLevel(text));
  expect(spawnAreaOf(level).size).toBe(level.cells.filter((cell) => cell === GRID).length);
});

test('a byte that is not UTF-8 is harmless in a title, and is named as the cause in a row', () => {
  expect(readLevel(Buffer.from('Caf\x82\n2 1 1\n11\n', 'latin1')).ok).toBe(true);
  expect(readLevel(Buffer.from('2 1 1\n1\xff1\n', 'latin1'))).toMatchObject({
    line: 2,
    why: expect.stringContaining('UTF-8'),
  });
});
