// What a host does to a score database over a year, on SQLite and on PostgreSQL: upgrades, removals and copies.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, type TestContext } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { isPostgres } from '../src/scores/database/location.ts';
import { Outbox } from '../src/scores/outbox.ts';
import { byAge, START_OF_TIME } from '../src/scores/tables/ranking.ts';
import { Ratings } from '../src/scores/ratings/ratings.ts';
import { ScoreStore } from '../src/scores/score-store.ts';
import type { Score } from '../src/scores/score.ts';
import { addOldSheepGames, oldSheepRecord, openReleased } from '../src/scores/testing/released-database.ts';
import { frameOf, idOf, scoreOf, tagsOf } from '../src/scores/testing/scores.ts';
import { copyOf } from './promises/promise.ts';
import { askPostgres, sharedPostgres } from './support/postgres.ts';
import { binPath, coverdisk, startServer } from './support/product.ts';
import { installDoor } from './support/terminal.ts';

const newPostgres = sharedPostgres();
const newFile = () => join(scratchFolder().path, 'scores.db');

const sheepGame = JSON.parse(coverdisk('match', 'sheep', '--players', 'hard,hard,hard,hard', '--games', '1').stdout);
const sheepScores = (game: number) =>
  [0, 1, 2, 3].map((seat) =>
    scoreOf(4 * game + seat, `Seat ${seat}`, 9, {
      board: 'sheep/Maze',
      record: JSON.parse(oldSheepRecord(sheepGame, game, seat)),
    }),
  );

function openStore(location: string, folder = scratchFolder().path) {
  const store = new ScoreStore(folder, location, 60_000);
  onTestFinished(() => store.close());
  return store;
}

async function deliver(store: ScoreStore, ...scores: Score[]) {
  store.hold(scores);
  store.outbox.forget(unwrap(await store.deliver()));
}

async function countIn(location: string, table: string) {
  const db = await openReleased(location);
  const { rows } = await sql<{ count: unknown }>`select count(*) as count from ${sql.table(table)}`.execute(db);
  await db.destroy();
  return Number(rows[0]!.count);
}

const recordIn = async (store: ScoreStore, tag: number | string) => unwrap(await store.find(idOf(tag)))?.record;
const tableIn = async (store: ScoreStore) =>
  tagsOf(unwrap(await store.tables([{ board: 'peanuts', since: START_OF_TIME, limit: 10 }]))[0]!);

describe.for([
  ['SQLite', () => Promise.resolve(newFile())],
  ['PostgreSQL', (context: TestContext) => newPostgres(context)],
] as const)('in %s', ([, newLocation]) => {
  test("a Sheep game's scores share one record, which a copy keeps and the last removal deletes", async (context) => {
    const [first, second] = [newFile(), await newLocation(context)];
    const [store, copy] = [openStore(first), openStore(second)];
    for (const score of sheepScores(0)) await deliver(store, score);
    unwrap(await store.copyTo(copy));
    for (const seat of [0, 1, 2, 3]) {
      expect([await recordIn(copy, seat), await countIn(second, 'records')]).toEqual([
        oldSheepRecord(sheepGame, 0, seat),
        1,
      ]);
      unwrap(await copy.remove(idOf(seat)));
    }
    unwrap(await store.copyTo(copy));
    expect([await countIn(second, 'records'), await countIn(second, 'scores')]).toEqual([0, 0]);
  });

  test('a migration from version 2 that is killed half way is done again, and keeps every record', async (context) => {
    const location = await newLocation(context);
    const db = await openReleased(location);
    onTestFinished(() => db.destroy());
    const games = 40;
    await addOldSheepGames(db, games, sheepGame);
    await sql`update scores set record = 'damaged' where id = ${idOf(0)}`.execute(db);
    const child = spawn(process.execPath, [
      binPath('coverdisk'),
      'scores',
      '--dir',
      scratchFolder().path,
      '--database',
      location,
    ]);
    const isHalfWay = async () =>
      isPostgres(location)
        ? (
            await askPostgres(
              location,
              `select 1 from pg_stat_activity where query like 'update "scores"%' and application_name = 'coverdisk' and state <> 'idle'`,
            )
          ).length > 0
        : (statSync(`${location}-journal`, { throwIfNoEntry: false })?.size ?? 0) > 200_000;
    await expect.poll(isHalfWay, { interval: 2, timeout: 60_000 }).toBe(true);
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(await countIn(location, 'migrations')).toBe(2);

    const store = openStore(location);
    expect(await recordIn(store, 0)).toBe('damaged');
    for (let tag = 1; tag < 4 * games; tag++)
      expect((await recordIn(store, tag)) === oldSheepRecord(sheepGame, tag >> 2, tag % 4)).toBe(true);
    expect(await countIn(location, 'records')).toBe(games);
  });

  test('a removal survives a copy in either direction, and an outbox that comes late', async (context) => {
    const location = await newLocation(context);
    const [live, backup, lateServer] = [openStore(location), openStore(newFile()), openStore(location)];
    const [a, b, c] = [scoreOf('a', 'Ada', 30), scoreOf('b', 'Bob', 20), scoreOf('c', 'Cy', 10)];
    await deliver(live, a, b);
    unwrap(await live.copyTo(backup));
    for (const store of [live, lateServer]) store.outbox.put(c);
    for (const { id } of [a, c]) expect(unwrap(await live.remove(id))).toMatchObject({ id });
    expect([live.outbox.isEmpty, await tableIn(lateServer), await recordIn(lateServer, 'c')]).toEqual([
      true,
      'b',
      undefined,
    ]);
    await deliver(lateServer);
    unwrap(await backup.copyTo(live));
    expect([await tableIn(live), await tableIn(backup)]).toEqual(['b', 'ab']);
    unwrap(await live.copyTo(backup));
    expect(await tableIn(backup)).toBe('b');
    expect([unwrap(await backup.remove(a.id)), unwrap(await backup.remove(idOf('d')))]).toEqual([
      'removed-before',
      'unknown',
    ]);
  });

  test('a game that is delivered during its removal is gone', async (context) => {
    const location = await newLocation(context);
    const [host, server] = [openStore(location), openStore(location)];
    unwrap(await host.prepare());
    for (let tag = 0; tag < 20; tag++) {
      host.outbox.put(scoreOf(tag, 'Ada', 30));
      await Promise.all([host.remove(idOf(tag)), deliver(server, scoreOf(tag, 'Ada', 30))]);
    }
    expect(await countIn(location, 'scores')).toBe(0);
  });

  test('the ratings follow from the frames alone, however and wherever those arrive or are removed', async (context) => {
    const now = Date.UTC(2026, 2, 2);
    const anyFrame = fc.tuple(fc.shuffledSubarray([...'ABCD'], { minLength: 2, maxLength: 2 }), fc.nat(4));
    const anyStep = fc.tuple(fc.constantFrom('deliver', 'deliver', 'deliver', 'wait', 'remove'), fc.nat(7));
    const anyPlay = [
      fc.array(anyFrame, { minLength: 8, maxLength: 8 }),
      fc.array(anyStep, { minLength: 12, maxLength: 12 }),
    ] as const;
    const property = fc.asyncProperty(...anyPlay, async (made, steps) => {
      const frames = made.map(([[winner, loser], age], at) =>
        frameOf(at, winner!, loser!, { endedAt: new Date(now - age * 1_500_000).toISOString() }),
      );
      const location = await newLocation(context);
      const [reader, other, copy] = [openStore(location), openStore(location), openStore(newFile())];
      const [arrived, removed] = [new Set<number>(), new Set<number>()];
      for (const [step, at] of steps) {
        if (step === 'deliver') await deliver(other, frames[at]!);
        else if (step === 'wait') reader.outbox.put(frames[at]!);
        else unwrap(await reader.remove(idOf(at)));
        if (step !== 'remove') arrived.add(at);
        else if (arrived.has(at)) removed.add(at);
        const expected = new Ratings();
        for (const frame of frames.filter((_, each) => arrived.has(each) && !removed.has(each)).sort(byAge))
          expected.add(frame);
        expect(unwrap(await reader.ratings(10, now))).toEqual(expected.leaders(10, now));
      }
      unwrap(await reader.copyTo(copy));
      expect(await copy.ratings(10, now)).toEqual(await reader.ratings(10, now));
    });
    await fc.assert(property, { numRuns: 5 });
  });
});

test('a four-player Sheep game adds at most 30 kB to the file', async () => {
  const path = newFile();
  const store = openStore(path);
  unwrap(await store.prepare());
  const before = statSync(path).size;
  for (let game = 0; game < 10; game++) await deliver(store, ...sheepScores(game));
  expect((statSync(path).size - before) / 10).toBeLessThan(30_000);
});

test("--remove takes the ids that --ids shows, and a door's bulletins follow", () => {
  const door = installDoor();
  copyOf('doors/door-2', door.path);
  const scores = (...flags: string[]) => coverdisk('scores', '--dir', door.path, ...flags);
  const games = scores('peanuts', '--games', '--json').json();
  const perfect = games.filter(({ score }) => score === 52);
  const highest = games.filter(({ score }) => score < 52).sort((a, b) => b.score - a.score);
  expect(scores('--ids').stdout).toContain(perfect[0].id);
  for (const { id } of [...perfect, highest[0]])
    expect(scores('--remove', id, '--json').json()).toEqual([{ ok: true, removed: id }]);
  expect(door.read('PERFECT.SCR')).not.toContain(perfect[0].name);
  expect(door.read('HIGHEST.SCR')).toContain(`${highest[1].score} point`);
  expect([idOf(1), 'Ada'].map((id) => scores('--remove', id).status)).toEqual([1, 2]);
});

test('a running server rates a conceded frame without points for it, and follows a removal', async () => {
  const folder = scratchFolder();
  const outbox = new Outbox(folder.path);
  outbox.put(frameOf(1, 'Ada', 'Bob', { board: '8ball/1991', score: 9 }));
  outbox.put(frameOf(2, 'Cy', 'Di'));
  const { url } = await startServer([], folder);
  const scores = (...flags: string[]) => coverdisk('scores', '--dir', folder.path, ...flags);
  const get = (route: string) => fetch(`${url}api/${route}`);
  const names = async (route: string) =>
    ((await (await get(route)).json()) as { name: string }[]).map(({ name }) => name);
  expect([await names('ratings/8ball?top=3'), await names('scores/8ball')]).toEqual([['Ada', 'Cy', 'Bob'], ['Ada']]);
  expect([(await get('ratings/sheep')).status, (await get('ratings/8ball?top=0')).status]).toEqual([404, 400]);
  expect(scores('8ball').stdout).toMatch(/ratings.*\n.*Ada +1662[^]*all time\n.*Ada +9/);
  expect(scores('--json').json()).toMatchObject([{ name: 'Ada', score: 9 }]);
  expect(scores('--games').stdout).toContain(`${idOf(2)}  Cy beat Di`);

  expect(scores('--remove', idOf(2)).status).toBe(0);
  expect(scores('--ratings', '--json').json()).toMatchObject([{ name: 'Ada', rating: 1662 }, { name: 'Bob' }]);
  await expect.poll(() => names('ratings/8ball')).toEqual(['Ada', 'Bob']);
  expect([(await get(`records/${idOf(2)}`)).status, existsSync(join(folder.path, 'HIGHEST.SCR'))]).toEqual([
    404,
    false,
  ]);
});
