import { expect, test } from 'vitest';
import { ok } from '../core/result.ts';
import { NOT_TEXT } from '../core/text/text.ts';
import { readBbsLines } from './bbs-text.ts';

test.for<[string, Buffer]>([
  ['UTF-8', Buffer.from('Café\r\n2\r\n')],
  ['UTF-16 with a mark', Buffer.from('\ufeffCafé\r\n2\r\n', 'utf16le')],
  ['code page 437 with Ctrl-Z', Buffer.from('Caf\x82\r\n2\r\n\x1a\x1a', 'latin1')],
  ['padding of NULs', Buffer.from('Café\0\r\n2\r\n\0\0')],
])('a file of a BBS may be %s', ([, bytes]) => {
  expect(readBbsLines(bytes)).toEqual(ok(['Café', '2']));
});

test('UTF-16 with no mark is refused', () => {
  expect(readBbsLines(Buffer.from('COM1:\r\n', 'utf16le'))).toMatchObject(NOT_TEXT);
});
