import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { nameOfDatabase, readDatabaseUrl } from './location.ts';

test('--database takes a path, a file: URL or a postgres:// URL', () => {
  const paths = ['a b.db', 'file:a%20b.db', 'file:///bbs/a%20b.db', 'postgresql://h/db'].map(readDatabaseUrl);
  expect(paths.map(unwrap)).toEqual([resolve('a b.db'), resolve('a b.db'), '/bbs/a b.db', 'postgresql://h/db']);
});

test.for([
  '',
  'file:%',
  'mysql://u:secret@host/db',
  'postgres:/u:secret@host/db',
  ' postgres://u:secret@host/db',
  'postgres://u:12/secret@host/db',
  'postgres://u:se#secret@host/db',
  'user:secret@host/db',
  'host=h password=secret',
])('%j is refused, and not quoted', (url) => {
  expect(readDatabaseUrl(url)).toEqual({ ok: false, why: expect.not.stringContaining('secret') });
});

test("a database's name leaves out its password, wherever that is", () => {
  const urls = ['postgres://u:se@cret@h:5/db', 'postgres://h:5/db?user=u&password=secret'];
  expect(urls.map((url) => nameOfDatabase(unwrap(readDatabaseUrl(url))))).toEqual(urls.map(() => 'postgres://h:5/db'));
});
