import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { parseJson, parseOwnJson } from './json.ts';

test.for<[string, string, number]>([
  ['a missing comma', '{\n"a": 1\n"b": 2\n}', 3],
  ['a last comma in a list', '{\n"a": [1,\n],\n"b": 2\n}', 3],
  ['a bare word', '{\n"a": [],\n"b": turn,\n"c": 1\n}', 3],
  ['curly quotes', '{\r\n"a": “x”\r\n}', 2],
  ['an end that comes too soon', '{\n"a": [1,\n\n', 2],
  ['nothing', '', 1],
])('JSON with %s is refused at its line', ([, text, line]) => {
  expect(parseJson(text)).toMatchObject({ ok: false, line });
});

test('nesting is allowed up to the limit, and brackets in strings do not count', () => {
  const nested = (depth: number) => `${'['.repeat(depth)}"\\\\","\\"[{["${']'.repeat(depth)}`;
  expect(parseJson(nested(LIMITS.jsonDepth)).ok).toBe(true);
  for (const text of [nested(LIMITS.jsonDepth + 1), '['.repeat(30e6)])
    expect(parseJson(text)).toMatchObject({ why: expect.stringContaining(`${LIMITS.jsonDepth} levels`) });
});

test('a stray comma after a 10 MB string is refused', () => {
  expect(parseJson(`["${'x'.repeat(10e6)}",]`)).toMatchObject({ why: expect.stringContaining('commas') });
});

test('our own JSON is UTF-8 and nothing else', () => {
  const forms = [Buffer.from('"é"'), Buffer.from('"é"', 'latin1'), Buffer.from('\ufeff"é"', 'utf16le')];
  expect(forms.map((bytes) => parseOwnJson(bytes).ok)).toEqual([true, false, false]);
});
