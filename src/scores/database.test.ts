import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { asStored, ScoreDatabase } from './database.ts';
import { readDatabaseUrl } from './location.ts';
import { bestOfEach, honoursAmong, startOf } from './ranking.ts';
import { doorPlayer, type Score } from './score.ts';

const day = (number: number) => new Date(Date.UTC(2026, 2, number)).toISOString();
const ALL_TIME = { board: 'peanuts', since: day(0), limit: 10 };

const game = (id: string, name: string, score: number, durationMs: number, date: number, board = 'peanuts'): Score => ({
  id,
  board,
  player: doorPlayer('Harbour Lights', name),
  name,
  score,
  durationMs,
  endedAt: day(date),
  record: { format: 1, game: 'peanuts', engine: 1, setup: { deal: 1 }, moves: [] },
});

function scratchPath() {
  const folder = mkdtempSync(join(tmpdir(), 'coverdisk-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'scores.db');
}

async function holding(...scores: Score[]) {
  const database = await ScoreDatabase.open(':memory:', 0);
  await database.add({ games: scores.map(asStored) });
  return database;
}

const ids = (games: readonly ({ id: string } | undefined)[]) => games.map((each) => each?.id).join('');

test('a table has one row a player, and a tie goes to the faster game, then the earlier', async () => {
  const database = await holding(
    game('a', 'Ada', 30, 900, 1),
    game('b', 'ADA', 40, 900, 2),
    game('c', "Bob'); drop table scores; --", 40, 800, 3),
    game('d', 'Cy', 40, 900, 1),
    game('e', 'Di', 52, 100, 1, '13out/draw1'),
  );
  expect(ids(await database.top(ALL_TIME))).toBe('cdb');
  expect(ids(await database.top({ ...ALL_TIME, since: day(2) }))).toBe('cb');
});

test('the honours are the latest 52, and the first to reach the best score under it', async () => {
  const database = await holding(
    game('a', 'Ada', 52, 100, 1),
    game('b', 'Bob', 52, 900, 2),
    game('c', 'Cy', 51, 900, 3),
    game('d', 'Di', 51, 100, 4),
  );
  expect(ids(await database.honoured())).toBe('bc');
});

test('the database and the ranking of waiting games agree on any games', async () => {
  const anyGame = fc.tuple(fc.constantFrom(...'ABCDE'), fc.integer({ min: 50, max: 52 }), fc.nat(2), fc.nat(3));
  const property = fc.asyncProperty(fc.array(anyGame, { maxLength: 25, size: 'max' }), async (rows) => {
    const games = rows.map((row, index) => game(`${index},`, ...row));
    const database = await holding(...games);
    expect(ids(await database.top({ ...ALL_TIME, limit: 3 }))).toBe(ids(bestOfEach(games, 3)));
    expect(ids(await database.honoured())).toBe(ids(Object.values(honoursAmong(games))));
    await database.close();
  });
  await fc.assert(property, { numRuns: 40 });
});

test('a score that is sent twice is kept once, in the columns of version 1', async () => {
  const path = scratchPath();
  const database = await ScoreDatabase.open(path, 0);
  const score = game('a', 'Ada/Zoë', 30, 900, 1);
  await database.add({ games: [score, score].map(asStored) });
  await database.add({ games: [{ ...score, score: 52 }].map(asStored) });
  expect(new Database(path).prepare('select * from scores').all()).toEqual([
    {
      id: 'a',
      game: 'peanuts',
      board: 'peanuts',
      player: 'door:harbour lights/ada%2Fzoë',
      name: 'Ada/Zoë',
      score: 30,
      duration_ms: 900,
      ended_at: '2026-03-01T00:00:00.000Z',
      record: JSON.stringify(score.record),
      day: null,
    },
  ]);
});

test('a database from a later release is refused, and not changed', async () => {
  const path = scratchPath();
  const database = await ScoreDatabase.open(path, 0);
  await database.add({});
  new Database(path).exec("insert into migrations values (99, '')");
  await expect(database.add({ games: [game('a', 'Ada', 30, 900, 1)].map(asStored) })).rejects.toThrow(
    'update Coverdisk',
  );
  await expect(database.top(ALL_TIME)).rejects.toThrow('update Coverdisk');
});

test('a lock is waited for without blocking, and no longer than the patience', async () => {
  const path = scratchPath();
  const holder = new Database(path);
  holder.exec('BEGIN EXCLUSIVE');
  const [hasty, patient] = [await ScoreDatabase.open(path, 20), await ScoreDatabase.open(path, 60_000)];
  const added = patient.add({ games: [game('a', 'Ada', 30, 900, 1)].map(asStored) });
  await expect(hasty.top(ALL_TIME)).rejects.toThrow('locked');
  holder.exec('ROLLBACK');
  await added;
  expect(ids(await (await ScoreDatabase.open(path, 0)).top(ALL_TIME))).toBe('a');
});

test("today and this month begin at this machine's midnight", () => {
  const now = new Date(2026, 2, 14, 0, 30);
  const starts = [new Date(2026, 2, 14), new Date(2026, 2, 1)].map((date) => date.toISOString());
  expect([startOf('today', now), startOf('month', now)]).toEqual(starts);
});

test('--database takes a path or a file: URL, and no other URL', () => {
  const paths = ['a b.db', 'file:a%20b.db', 'file:///bbs/a%20b.db'].map(readDatabaseUrl);
  expect(paths).toMatchObject([resolve('a b.db'), resolve('a b.db'), '/bbs/a b.db'].map((value) => ({ value })));
  expect(['', 'mysql://host/db', 'file:%'].filter((url) => readDatabaseUrl(url).ok)).toEqual([]);
});
