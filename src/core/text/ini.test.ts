import { expect, test } from 'vitest';
import { choiceSetting, readIni, wholeNumberSetting } from './ini.ts';
import { unwrap } from '../result.ts';

const SCHEMA = {
  size: wholeNumberSetting('Main', 'Size', 1, 12),
  mode: choiceSetting('Main', 'Mode', { Fast1: 'fast', Slow: 'slow' }),
};
const read = (text: string) => unwrap(readIni(Buffer.from(text), SCHEMA));

test('letter case, spaces, quotes and comments do not matter', () => {
  expect(read('; mine\n[ MAIN ]\n size=07 ; seven\n# more\nMODE = "fast 1"')).toEqual({
    values: { size: 7, mode: 'fast' },
    lines: { size: 3, mode: 5 },
    warnings: [],
  });
});

test.for([
  ['[Main]\nSize = 13', 'Line 2: Size must be a whole number from 1 to 12, so "13" is not used.'],
  ['[Main]\nMode =', 'Line 2: Mode must be Fast1 or Slow, so "" is not used.'],
  ['[Main]\nSise = 3', 'Line 2: "Sise" is no known setting. Use Size or Mode.'],
  ['Size = 3', 'Line 1: "Size" is not used here. It belongs under [Main].'],
  ['[Other]', 'Line 1: "[Other]" is no known section. Use [Main].'],
  ['[Main]\nSize 3', 'Line 2: "Size 3" is not "name = value", and is not used.'],
])('a line that is not used gets a warning: %j', ([text, warning]) => {
  expect(read(text!)).toMatchObject({ values: {}, warnings: [warning] });
});

test('the later of two values wins, with a warning', () => {
  expect(read('[Main]\nSize=1\nSize=2')).toMatchObject({
    values: { size: 2 },
    warnings: ['Line 3: Size is set again, and replaces line 2.'],
  });
});

test('a file that is not text is refused, and endless warnings are cut short', () => {
  expect(readIni(Uint8Array.of(1, 0, 0, 7, 200), SCHEMA)).toMatchObject({ ok: false });
  expect(read('junk\n'.repeat(100)).warnings.slice(19)).toEqual([
    expect.stringMatching(/^Line 20/),
    '80 more lines are not used.',
  ]);
});
