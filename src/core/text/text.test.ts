import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../result.ts';
import { decodeExactly, decodeText, parseJsonFile } from './decode.ts';
import { NOT_TEXT, printable, quote, splitLines } from './text.ts';

const TEXT = 'Café #1\n\n  two\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.for<[string, Buffer]>([
  ['UTF-8', Buffer.from(TEXT)],
  ['CR LF and a byte-order mark', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16, big end first', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with a one-byte Ctrl-Z', Buffer.concat([utf16(`\ufeff${TEXT}`), Buffer.of(0x1a)])],
  ['padding of Ctrl-Z', Buffer.from(`${TEXT}\x1a\x1a\r\n`)],
  ['spaces at line ends, and blank lines at the end', Buffer.from(`${TEXT.replaceAll('\n', ' \t\n')}\n\n`)],
])('text reads the same when saved with %s', ([, bytes]) => {
  expect(splitLines(decodeText(bytes))).toEqual(ok(['Café #1', '', '  two']));
  expect(decodeExactly(bytes)).toEqual(ok(decodeText(bytes)));
});

test('UTF-16 with no mark is refused, with the cause', () => {
  for (const bytes of [utf16('[1]\n'), utf16('[1]\n').swap16()]) {
    expect([splitLines(decodeText(bytes)), parseJsonFile(bytes)]).toEqual([NOT_TEXT, NOT_TEXT]);
  }
});

test('a byte that is not UTF-8 spoils only itself in a text, but a whole record', () => {
  const bytes = Buffer.from('"Jos\x82"', 'latin1');
  expect(decodeText(bytes)).toBe('"Jos\ufffd"');
  expect(parseJsonFile(bytes)).toMatchObject({ ok: false, why: expect.stringContaining('UTF-8') });
  expect(parseJsonFile(Buffer.from('"Jos\ufffd"'))).toEqual(ok('Jos\ufffd'));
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
