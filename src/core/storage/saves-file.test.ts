import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../result.ts';
import { readSavesFile, writeSavesFile } from './saves-file.ts';
import { stored } from '../testing/small-store.ts';

const texts = (items: Record<string, string>) => new Map(Object.entries(items));

test('a file gives back every text as it was, damaged ones too', () => {
  const text = fc.oneof(fc.jsonValue().map(stored), fc.string(), fc.json());
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[a-z0-9.-]+$/), text, { minKeys: 1 }), (items) => {
      expect(readSavesFile(writeSavesFile(texts(items), 'today'))).toEqual(ok(texts(items)));
    }),
  );
});

test.for([
  ['24 16 8', 'not a file of Coverdisk saves'],
  ['{"format":1,"game":"13out"}', 'not a file of Coverdisk saves'],
  ['{"kind":"coverdisk-saves","format":1,"ite', 'JSON'],
  ['{"kind":"coverdisk-saves","format":2}', 'update Coverdisk'],
  ['{"kind":"coverdisk-saves","format":1}', '"items" are missing'],
  ['{"kind":"coverdisk-saves","format":1,"items":{}}', 'nothing in this file'],
])('a bad file is refused with its cause: %s', ([text, cause]) => {
  expect(readSavesFile(text!)).toMatchObject({ ok: false, why: expect.stringContaining(cause!) });
});
