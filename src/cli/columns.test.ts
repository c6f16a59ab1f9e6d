import { expect, test } from 'vitest';
import { inColumn } from './columns.ts';

test.for([
  ['Ann', 'Ann     '],
  ['山田', '山田    '],
  ['Zoe\u0308 🐑', 'Zoe\u0308 🐑  '],
  ['a山田山田山田', 'a山田.. '],
  ['\x1b[2JAnn', '[2JAnn  '],
])('%j fills eight cells', ([text, cells]) => {
  expect(inColumn(text!, 8)).toBe(cells);
});
