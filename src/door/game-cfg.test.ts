import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { readGameCfg, registerGameCfg, registrationNumber } from './game-cfg.ts';
import { gameCfgLines } from './testing/files.ts';

const file = (changes?: Record<number, string>) => Buffer.from(gameCfgLines(changes).join('\n'));
const NUMBER = '417648573388';

const SAVED: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'CR alone, with a byte-order mark': (text) => Buffer.from(`\ufeff${text.replaceAll('\r\n', '\r')}`),
  'code page 437 with Ctrl-Z': (text) => Buffer.from(`${text.replace('é', '\x82').replace('è', '\x8a')}\x1a`, 'latin1'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big end first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const NOTED = gameCfgLines()
  .map((line, index) => `${line}    <-- Line ${index + 1}\r\n`)
  .join('');

test.each(Object.keys(SAVED))('the six lines are read without their notes, from %s', (form) => {
  expect(unwrap(readGameCfg(SAVED[form]!(NOTED)))).toEqual({
    dropfile: 'DOOR.SYS',
    bbs: 'Café Lumière',
    sysop: 'Nora Quill',
    registered: false,
    dropfileType: 2,
  });
});

test.each(Object.keys(SAVED))('registering changes the number and no other byte, in %s', (form) => {
  const { bytes } = unwrap(registerGameCfg(SAVED[form]!(NOTED)));
  expect(bytes).toEqual(SAVED[form]!(NOTED.replace('000000000000', NUMBER)));
  expect(unwrap(readGameCfg(bytes)).registered).toBe(true);
});

test.each(['', '0', '123456789012'])('registering mends a line 5 of %j', (number) => {
  expect(unwrap(registerGameCfg(file({ 5: number }))).bytes).toEqual(file({ 5: NUMBER }));
});

test('a registration number never changes, and forgives letter case and spacing', () => {
  expect(registrationNumber('Peanuts!', 'Café Lumière', 'Nora Quill')).toBe(NUMBER);
  expect(registrationNumber('Peanuts!', 'CAFÉ  LUMIÈRE', 'nora quill')).toBe(NUMBER);
});

test.each<Record<number, string>>([
  { 5: '123456789012' },
  { 5: '' },
  { 3: 'Elsewhere', 5: NUMBER },
  { 4: 'Al', 5: NUMBER },
])("a wrong number, or another board's, is refused with line 5 and register: %j", (changes) => {
  expect(readGameCfg(file(changes))).toMatchObject({ line: 5, why: expect.stringContaining('register') });
});

test.each([
  [1, 'Walnuts!'],
  [2, ''],
  [3, '<-- a note alone'],
  [4, ' '],
  [6, '3'],
  [6, ''],
])('line %i is refused by its number when it is %j', (line, text) => {
  expect(readGameCfg(file({ [line]: text }))).toMatchObject({ ok: false, line });
});

test('any file is read or refused with a line, and one that can be registered then runs', () => {
  const damage = fc.dictionary(fc.constantFrom(...'123456'), fc.string({ unit: 'binary' }), { maxKeys: 2 });
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), damage.map(file)), (bytes) => {
      const config = readGameCfg(bytes);
      expect(config.ok || (config.line! >= 1 && !/\p{Cc}/u.test(config.why))).toBe(true);
      const registered = registerGameCfg(bytes);
      expect(!registered.ok || unwrap(readGameCfg(registered.value.bytes)).registered).toBe(true);
    }),
    { numRuns: 500 },
  );
});
