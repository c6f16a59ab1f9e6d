import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DONE, unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { scratchFolder } from '../../host/testing/scratch-folder.ts';
import { DiskStore } from './disk-store.ts';
import { JournalFiles } from './journal-files.ts';
import { Journal, JOURNAL_KEPT_MS } from './journal.ts';

function openStore(folder = scratchFolder().path) {
  const files = new JournalFiles(folder);
  const [logged, batches]: [string[], number[]] = [[], []];
  const write = (line: unknown) => void logged.push(String(line));
  const store = new DiskStore((tasks) => (batches.push(tasks.length), files.run(tasks)), { info: write, warn: write });
  onTestFinished(() => store.close());
  async function find(key: string) {
    const taking = unwrap(await store.take(key, 'find'));
    return taking.is === 'taken' ? taking.journal : undefined;
  }
  async function make(key: string, ...entries: string[]) {
    const { journal } = unwrap(await store.take(key, 'make')) as { journal: Journal };
    journal.setHead(key);
    for (const entry of entries) unwrap(await journal.offer(entry));
    return journal;
  }
  return { folder, files, store, logged, batches, find, make, pathOf: (key: string) => join(folder, `${key}.journal`) };
}

test('a torn last write is dropped, and the journal goes on', async () => {
  const { folder, make, pathOf } = openStore();
  await make('A', 'one', 'two\n“é”');
  appendFileSync(pathOf('A'), '1234abcd e "thr');
  const second = openStore(folder);
  const journal = (await second.find('A'))!;
  expect([journal.read(), second.logged]).toEqual([
    { head: 'A', entries: ['one', 'two\n“é”'] },
    [expect.stringContaining('torn')],
  ]);
  await journal.offer('three');
  expect((await openStore(folder).find('A'))!.read()!.entries).toHaveLength(3);
});

test.for([(text: string) => text.replace('one', 'onf'), () => '', () => '\0\0junk'])(
  'a damaged file is set aside with a line in the log, and harms no other: %#',
  async (damage) => {
    const { folder, make, pathOf } = openStore();
    await Promise.all([make('A', 'one', 'two'), make('B', 'one')]);
    writeFileSync(pathOf('A'), damage(readFileSync(pathOf('A'), 'utf8')));
    const { store, find, logged } = openStore(folder);
    expect(await store.urgent()).toEqual(['A']);
    expect([await find('A'), (await find('B'))!.read()!.entries]).toEqual([undefined, ['one']]);
    expect([logged, await store.urgent()]).toEqual([[expect.stringMatching(/A\.journal is damaged/)], []]);
  },
);

test('a disk that fails refuses a move for good, keeps a note, and fills no log', async () => {
  const { folder, make, logged, pathOf } = openStore();
  const journal = await make('A', 'one');
  rmSync(pathOf('A'));
  mkdirSync(pathOf('A'));
  expect([await journal.offer('refused'), await journal.note('noted')]).toEqual(
    Array(2).fill(refusalFor('cannot save')),
  );
  rmSync(pathOf('A'), { recursive: true });
  expect(await journal.offer('two')).toEqual(DONE);
  expect((await openStore(folder).find('A'))!.read()!.entries).toEqual(['one', 'noted', 'two']);
  expect(logged).toEqual([expect.stringContaining('cannot be saved'), expect.stringContaining('saved again')]);
});

test('many rooms share a trip to the disk', async () => {
  const { make, batches } = openStore();
  const journals = await Promise.all(Array.from({ length: 50 }, (_, key) => make(`${key}`, 'one')));
  batches.length = 0;
  await Promise.all(journals.map((journal) => journal.offer('two')));
  expect(batches.length).toBeLessThanOrEqual(2);
});

test('a file stays small, and goes when its room closes or nobody asks for it', async () => {
  const { folder, files, store, make, pathOf } = openStore();
  const [journal] = await Promise.all([make('A', 'one'), make('B', 'one'), make('C', 'one')]);
  for (let count = 0; count < 100; count++, await journal.settled()) journal.setHead(`${count}`.repeat(100));
  expect(statSync(pathOf('A')).size).toBeLessThan(40 * 250);
  journal.remove();
  await store.close();
  utimesSync(pathOf('B'), new Date(), new Date(Date.now() - JOURNAL_KEPT_MS - 1000));
  await files.run([{ type: 'remove-old' }]);
  expect(readdirSync(folder)).toEqual(['C.journal']);
});

test('only a journal whose last write was urgent is listed', async () => {
  const { folder, make } = openStore();
  for (const key of ['A', 'B']) {
    const journal = await make(key);
    for (const isUrgent of [key === 'A', key === 'B'])
      await Object.assign(journal, { isUrgent: () => isUrgent }).offer(1);
  }
  expect(await openStore(folder).store.urgent()).toEqual(['B']);
});

test('a journal of another version is not read', () => {
  const journal = new Journal({ write: async () => DONE, release() {} }, { head: '{"version":2}', entries: [] });
  expect(() => journal.read()).toThrow('version 2');
});
