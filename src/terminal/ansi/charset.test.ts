import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from './charset.ts';

const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();

test('each charset has its own suits', () => {
  expect([...encode('♥♦♣♠', 'cp437')]).toEqual([3, 4, 5, 6]);
  expect(text(encode('♥♦♣♠', 'utf8'))).toBe('♥♦♣♠');
  expect(text(encode('♥♦♣♠', 'ascii'))).toBe('HDCS');
});

test('a letter that a charset lacks loses its accent, or becomes a question mark', () => {
  expect(text(encode('Zoë Søren 界', 'ascii'))).toBe('Zoe Soren ?');
  expect([...encode('ëã', 'cp437')]).toEqual([0x89, 0x61]);
  expect(text(encode('Жора 界', 'utf8'))).toBe('Жора ?');
});

test("any character is one byte, never telnet's IAC, and below 128 in ascii", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (given) => {
      const chars = `${given}\u00a0`;
      expect([...encode(chars, 'cp437')].filter((byte) => byte < 0xff)).toHaveLength([...chars].length);
      expect([...encode(chars, 'ascii')].filter((byte) => byte < 0x80)).toHaveLength([...chars].length);
    }),
  );
});
