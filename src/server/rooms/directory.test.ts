import { expect, test } from 'vitest';
import { CODE_LETTERS } from '../../protocol/rooms/code.ts';
import { drawCode } from './directory.ts';

test('a code that reads as an offensive word is drawn again', () => {
  const picks = Array.from('BKKKBCDF', (letter) => CODE_LETTERS.indexOf(letter));
  expect(drawCode(() => picks.shift()!)).toBe('BCDF');
});
