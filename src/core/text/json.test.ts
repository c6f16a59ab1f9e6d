import { expect, test } from 'vitest';
import { parseJson } from './json.ts';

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
