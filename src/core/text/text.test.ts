import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, printable, quote, readLines } from './text.ts';

const TEXT = 'Café #1\n\n  two\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.for<[string, Buffer]>([
  ['UTF-8', Buffer.from(TEXT)],
  ['CR LF and a byte-order mark', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16, big end first', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
  ['UTF-16 with a one-byte Ctrl-Z', Buffer.concat([utf16(`\ufeff${TEXT}`), Buffer.of(0x1a)])],
  ['code page 437, padded with Ctrl-Z', Buffer.from(`${TEXT.replace('é', '\x82')}\x1a\x1a\r\n`, 'latin1')],
  ['spaces at line ends, and blank lines at the end', Buffer.from(`${TEXT.replaceAll('\n', ' \t\n')}\n\n`)],
])('text reads the same when saved with %s', ([, bytes]) => {
  expect(readLines(bytes)).toEqual(['Café #1', '', '  two']);
});

test('any bytes at all can be read, and then shown without a control code', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(printable(decodeText(bytes))).not.toMatch(/\p{Cc}/u);
    }),
  );
});

test('a quoted text is cut short and loses its escape codes', () => {
  expect(quote(`\x1b[2J${'x'.repeat(99)}`, 8)).toBe('"[2Jxxxx…"');
});
