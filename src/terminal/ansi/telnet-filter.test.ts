import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TelnetFilter } from './telnet-filter.ts';

function dataIn(...reads: string[]) {
  const filter = new TelnetFilter();
  return reads.map((read) => Buffer.from(filter.dataIn(Buffer.from(read, 'latin1'))).toString('latin1')).join('');
}

const COMMANDS = ['\xff\xf1', '\xff\xfd\x01', '\xff\xfb\xff', '\xff\xfa\x1f\x00Q\xff\xff\xf0Y\xff\xf0'];

test('commands are dropped and keys are kept, however they are split between reads', () => {
  const anyPart = fc.oneof(fc.constantFrom(...COMMANDS), fc.nat(254).map(String.fromCharCode));
  fc.assert(
    fc.property(fc.array(anyPart), (parts) => {
      const keys = parts.filter((part) => part.length === 1).join('');
      expect([dataIn(parts.join('')), dataIn(...parts.join(''))]).toEqual([keys, keys]);
    }),
  );
});

test('IAC twice is one byte of data', () => {
  expect(dataIn('a\xff', '\xffb')).toBe('a\xffb');
});

test('a subnegotiation that never ends stops swallowing keys', () => {
  expect(dataIn(`\xff\xfa${'x'.repeat(256)}Q`)).toBe('Q');
});
