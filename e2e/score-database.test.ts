// The same score tests on SQLite and on a real PostgreSQL, and then what only one of them has.
import { join } from 'node:path';
import fc from 'fast-check';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, type TestContext } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { asStored, COPY_BATCH, ScoreDatabase, type Contents } from '../src/scores/database/database.ts';
import { bbsPlayer } from '../src/scores/bbs/caller-keys.ts';
import { isPostgres } from '../src/scores/database/location.ts';
import { belongsIn, bestOfEach, honoursAmong, START_OF_TIME } from '../src/scores/tables/ranking.ts';
import { placeAmong } from '../src/scores/tables/places.ts';
import { nextBelow, seeded } from '../src/core/rules/random.ts';
import { PublicScoreStore } from '../src/scores/public-store.ts';
import { LATEST_VERSION } from '../src/scores/database/schema.ts';
import { ScoreStore } from '../src/scores/score-store.ts';
import type { Score } from '../src/scores/score.ts';
import { AWKWARD_NAMES, idOf, marchDay, scoreOf, tagsOf, writeVersionOne } from '../src/scores/testing/scores.ts';
import { askPostgres, sharedPostgres } from './support/postgres.ts';

const ALL_TIME = { board: 'peanuts', since: START_OF_TIME, limit: 10 };
const KEY = { game: 'peanuts', day: '2026-03-01' };

const newPostgres = sharedPostgres();
const newFile = () => join(scratchFolder().path, 'scores.db');

const game = (tag: string | number, name: string, score: number, durationMs: number, date: number, more = {}) =>
  scoreOf(tag, name, score, { durationMs, endedAt: marchDay(date), ...more });

async function open(location: string, patienceMs = 60_000) {
  const database = await ScoreDatabase.open(location, patienceMs);
  onTestFinished(() => database.close());
  return database;
}

function openStore(location: string) {
  const store = new ScoreStore(scratchFolder().path, location, 60_000);
  onTestFinished(() => store.close());
  return store;
}

async function query(location: string, statement: string): Promise<unknown[]> {
  if (isPostgres(location)) return askPostgres(location, statement);
  const database = new Database(location);
  const rows = statement.startsWith('select') ? database.prepare(statement).all() : [database.exec(statement)];
  database.close();
  return rows;
}

const add = (database: ScoreDatabase, ...scores: Score[]) => database.add({ games: asStored(scores) });

async function allIn(location: string) {
  const parts: Contents[] = [];
  for await (const part of (await open(location)).contents()) parts.push(part);
  return Object.fromEntries(
    (['games', 'deals', 'tries'] as const).map((kind) => [
      kind,
      parts.flatMap((part): readonly object[] => part[kind] ?? []),
    ]),
  );
}

describe.for([
  ['SQLite', () => Promise.resolve(newFile())],
  ['PostgreSQL', (context: TestContext) => newPostgres(context)],
] as const)('in %s', ([, newLocation]) => {
  test('a table has one row a player, and a tie goes to the faster game, then the earlier', async (context) => {
    const database = await open(await newLocation(context));
    await add(
      database,
      game('a', 'Ada', 30, 900, 1),
      game('b', 'ADA', 40, 900, 2),
      game('c', 'Bob', 40, 800, 3),
      game('d', 'Cy', 40, 900, 1),
      game('e', 'Di', 52, 100, 1, { board: '13out/draw1' }),
    );
    expect(tagsOf(await database.top(ALL_TIME))).toBe('cdb');
    expect(tagsOf(await database.top({ ...ALL_TIME, since: marchDay(2) }))).toBe('cb');
  });

  test("a player's place is the one that they have in the whole table", async (context) => {
    const location = await newLocation(context);
    const store = openStore(location);
    const boards = ['13out/straight3', '13out/draw1'];
    const random = seeded(19);
    const games = Array.from({ length: 300 }, (_, tag) => {
      const [date, isDaily] = [1 + nextBelow(random, 4), nextBelow(random, 3) === 0];
      const more = { board: boards[isDaily ? 0 : nextBelow(random, 2)], day: isDaily ? `2026-03-0${date}` : undefined };
      return game(tag, `P${nextBelow(random, 12)}`, 49 + nextBelow(random, 4), 1000 + ((tag * 7) % 300), date, more);
    });
    await add(await open(location), ...games);
    await store.askPlayers('setBan', games[0]!.player, true);
    const players = [...new Set(games.map(({ player }) => player)), 'web:nobody'];
    for (const span of [
      { since: START_OF_TIME },
      { since: marchDay(4) },
      { since: START_OF_TIME, day: '2026-03-02' },
    ]) {
      const queries = boards.map((board) => ({ ...span, board, limit: 100 }));
      const table = bestOfEach(unwrap(await store.tables(queries)).flat(), 100);
      const merits = unwrap(await store.merits(queries));
      expect(table.length).toBeGreaterThan(5);
      for (const player of players) {
        const [best, index] = [
          unwrap(await store.bestOf(player, queries)),
          table.findIndex((row) => row.player === player),
        ];
        const expected = table[index] && { place: index + 1, players: table.length, row: table[index] };
        expect(best && placeAmong(merits, best)).toEqual(expected);
      }
    }
  });

  test('each month that has ended has a champion, and the hall of fame counts months, then games of 52', async (context) => {
    const location = await newLocation(context);
    const store = openStore(location);
    const at = (endedAt: string, more = {}) => ({ endedAt: `${endedAt}Z`, ...more });
    await add(
      await open(location),
      scoreOf(1, 'Ada', 40, at('2025-10-31T23:59:59.999')),
      scoreOf(2, 'Bob', 30, at('2025-10-01T00:00:00.000')),
      scoreOf(3, 'Bob', 20, at('2025-11-01T00:00:00.000')),
      scoreOf(4, 'Cy', 52, at('2026-02-02T00:00:00.000')),
      scoreOf(5, 'Ada', 52, at('2026-02-03T00:00:00.000', { durationMs: 800 })),
      scoreOf(6, 'Cy', 52, at('2026-03-01T00:00:00.000')),
      scoreOf(7, 'Di', 51, at('2026-01-01T00:00:00.000', { board: '13out/straight3', day: '2026-01-01' })),
    );
    const history = async (board = 'peanuts') => {
      const { champions, hallOfFame } = unwrap(
        await store.history({ board, calendar: 'utc', thisMonth: '2026-03', limit: 10 }),
      );
      return [
        champions.map(({ month, name }) => `${month} ${name}`).join(),
        hallOfFame.map(({ name, monthsWon, perfectGames }) => `${name} ${monthsWon} ${perfectGames}`).join(),
      ];
    };
    expect(await history()).toEqual(['2026-02 Ada,2025-11 Bob,2025-10 Ada', 'Ada 2 1,Bob 1 0,Cy 0 2']);
    expect(await history('13out/straight3')).toEqual(['', '']);
    await store.askPlayers('setBan', scoreOf(1, 'Ada', 0).player, true);
    expect(await history()).toEqual(['2026-02 Cy,2025-11 Bob,2025-10 Bob', 'Bob 2 0,Cy 1 2']);
  });

  test('the news names, once, those who have gone past a player since their last call', async (context) => {
    const location = await newLocation(context);
    const [database, store] = [await open(location), openStore(location)];
    const call = async (name: string, date: number) => {
      const { player } = scoreOf(0, name, 0);
      const news = await store.news({ player, boards: ['peanuts'], calendar: 'utc', now: marchDay(date), limit: 10 });
      return unwrap(news).map((event) => `${event.kind} ${event.name} ${event.score}`);
    };
    const daily = { day: '2026-03-02' };
    await add(
      database,
      game(1, 'Ada', 40, 900, -3),
      game(2, 'Always ahead', 45, 900, -4),
      game(3, 'Ada', 20, 900, 2, daily),
      game(4, 'Ada', 30, 900, 3),
      game(5, 'Always ahead', 50, 900, 1),
      game(6, 'Bob', 41, 900, 4),
      game(7, 'Bob', 42, 900, 4),
      game(8, 'Faster', 40, 800, 4),
      game(9, 'Tied', 30, 900, 4),
      game(10, 'Cy', 31, 900, 4),
      game(11, 'Di', 21, 900, 4, daily),
      game(12, 'Always ahead', 51, 900, 4),
    );
    expect(await call('Ada', 5)).toEqual(['daily Di 21', 'all Bob 42', 'all Faster 40', 'month Cy 31']);
    expect([await call('Ada', 6), await call('Stranger', 6)]).toEqual([[], []]);
    await add(database, game(13, 'Bob', 43, 900, 7), game(14, 'Eve', 52, 900, 7));
    expect(await call('Ada', 33)).toEqual(['champion Eve 52', 'all Eve 52']);
    expect(await call('Ada', 34)).toEqual([]);
  });

  test("in public, a door caller's name passes the same check as anyone's, by whatever way it came", async (context) => {
    const location = await newLocation(context);
    const [own, shared] = [openStore(location), new PublicScoreStore(scratchFolder().path, location)];
    onTestFinished(() => shared.close());
    const rude = game(1, 'Fuckface', 52, 1, 1);
    await add(
      await open(location),
      { ...rude, record: { ...rude.record, names: [rude.name] } },
      game(2, 'Dick Vole', 40, 1, 1),
    );
    shared.outbox.put(game(3, 'spam.com', 30, 1, 1));
    const names = async (store: ScoreStore) => unwrap(await store.tables([ALL_TIME]))[0]!.map(({ name }) => name);
    const guest = expect.stringMatching(/^Guest #\d+$/);
    expect(await names(shared)).toEqual([guest, 'Dick Vole', guest]);
    expect(JSON.stringify([await shared.find(idOf(1)), await shared.honours()]).replace(/door:[^"]*/g, '')).not.toMatch(
      /face/i,
    );
    expect(await names(own)).toEqual(['Fuckface', 'Dick Vole']);
    await own.askPlayers('putNameWords', [{ word: 'vole', verdict: 'refused', changed_at: marchDay(1) }]);
    expect(await names(shared)).toEqual([guest, guest, guest]);
  });

  test('old scores follow a new name, no two rows have one name, and a ban hides a player', async (context) => {
    const location = await newLocation(context);
    const store = openStore(location);
    const names = async () => unwrap(await store.tables([{ ...ALL_TIME, limit: 3 }]))[0]!.map(({ name }) => name);
    const [ann, guest, caller] = ['web:ann', 'telnet:ann', 'door:bbs/ann'].map((player) => ({ player }));
    await add(
      await open(location),
      game(1, 'Ann', 52, 1, 1, ann),
      game(2, 'ANN', 40, 1, 1, guest),
      game(3, 'Ann', 30, 1, 1, caller),
      game(4, 'Computer', 20, 1, 1),
    );
    expect(await names()).toEqual(['Ann', expect.stringMatching(/^ANN #/), expect.stringMatching(/^Ann #/)]);

    const takers = await Promise.all(
      ['web:ann', 'web:other'].map((key) => openStore(location).askPlayers('renamePlayer', key, 'Zoë')),
    );
    expect(takers.filter((taken) => unwrap(taken).ok)).toHaveLength(1);
    await store.askPlayers('renamePlayer', 'web:ann', 'Anna');
    store.outbox.put(game(5, 'Ann', 51, 1, 1, { ...ann, loser: { ...guest, name: 'ANN' } }));
    expect([
      (await names())[0],
      unwrap(await store.find(idOf(1)))?.standing.name,
      unwrap(await store.ratings(1))[0]?.name,
    ]).toEqual(['Anna', 'Anna', 'Anna']);

    await store.askPlayers('setBan', 'web:ann', true);
    expect((await names()).at(-1)).toBe('Guest');
    expect(unwrap(await store.honours())).toMatchObject({ perfect: undefined, highest: { score: 40 } });
    expect(unwrap(await store.ratings(1))).toMatchObject([guest]);
    await store.askPlayers('setBan', 'web:ann', false);
    expect((await names())[0]).toBe('Anna');
  });

  test('a linked device brings its scores and frames, but no second try, also by way of an old backup', async (context) => {
    const [location, backup] = [await newLocation(context), openStore(newFile())];
    const [database, store] = [await open(location), openStore(location)];
    const [ann, phone] = [{ player: 'web:ann' }, { player: 'web:phone' }];
    const onDay = (day: number) => ({ ...KEY, day: `2026-03-0${day}` });
    for (const day of [1, 2, 3]) await database.offerDailyDeal(onDay(day), 'cards');
    const beatBo = { board: '8ball/1991', loser: { player: 'web:bo', name: 'Bo' } };
    for (const [day, { player }] of [
      [1, ann],
      [1, phone],
      [2, phone],
      [3, ann],
      [3, phone],
    ] as const)
      await database.claimDailyTry(onDay(day), player);
    await add(
      database,
      game(1, 'Ann', 50, 1, 2, { ...ann, day: onDay(1).day }),
      game(2, 'Phone', 20, 1, 1, { ...phone, day: onDay(1).day }),
      game(3, 'Phone', 30, 1, 2, { ...phone, day: onDay(2).day }),
      game(4, 'Phone', 1, 1, 1, { ...phone, ...beatBo }),
      game(5, 'Ann', 1, 1, 2, { ...ann, ...beatBo }),
    );
    unwrap(await store.copyTo(backup));
    unwrap(await store.ratings(5));
    const now = Date.now();
    await store.askPlayers('addLink', { id: 'code', ...ann, sealedToken: '', saves: '', expiresAt: now + 1 }, now);
    unwrap(unwrap(await store.askPlayers('useLink', { id: 'code', key: phone.player, name: '', address: '' }, now)));
    // These were in play during the link.
    await add(database, game(6, 'Phone', 52, 1, 3, { ...phone, day: onDay(3).day }), game(7, 'Phone', 40, 1, 3, phone));
    unwrap(await backup.copyTo(store));
    unwrap(await store.copyTo(backup));

    for (const each of [store, backup]) {
      const tables = unwrap(
        await each.tables([ALL_TIME, ...[1, 2, 3].map((day) => ({ ...ALL_TIME, day: onDay(day).day }))]),
      );
      expect([tables.map(tagsOf), tables.flat()]).toMatchObject([['7', '2', '3', ''], Array(3).fill({ name: 'Ann' })]);
      expect(unwrap(await each.ratings(5))).toMatchObject([{ name: 'Ann', wins: 2 }, { name: 'Bo' }]);
      for (const { player } of [ann, phone]) expect(unwrap(await each.claimDailyTry(onDay(2), player))).toBe(false);
    }
  });

  test('a copy carries names that have changed hands, bans and words, and a restore undoes none', async (context) => {
    const [store, backup] = [openStore(await newLocation(context)), openStore(newFile())];
    const old = openStore(newFile());
    await store.askPlayers('meetPlayers', [{ player: 'web:z', name: 'Ann' }]);
    for (const target of [backup, old]) unwrap(await store.copyTo(target));
    await store.askPlayers('renamePlayer', 'web:z', 'Zed');
    await store.askPlayers('meetPlayers', [{ player: 'web:a', name: 'Ann' }]);
    await store.askPlayers('setBan', 'web:z', true);
    await store.askPlayers('putNameWords', [{ word: 'sysop', verdict: 'refused', changed_at: marchDay(1) }]);
    unwrap(await old.copyTo(store));
    unwrap(await store.copyTo(backup));
    expect(unwrap(await backup.askPlayers('listPlayers', ''))).toMatchObject([
      { name: 'Ann', bannedAt: null, scores: 0 },
      { name: 'Zed', bannedAt: expect.any(String) },
    ]);
    expect(unwrap(await backup.askPlayers('nameWords'))).toMatchObject([{ word: 'sysop' }]);
  });

  test("a copy carries the BBSes and their callers' options, and a restore brings no key back", async (context) => {
    const [store, backup, old] = [openStore(await newLocation(context)), openStore(newFile()), openStore(newFile())];
    for (const name of ['Cave', 'Dock']) await store.askPlayers('addBbs', { name, key_hash: name, calls: 4 });
    const memory = { player: bbsPlayer('Dock', 'Ann'), memory: '{"charset":"utf8"}', changed_at: marchDay(1) };
    await store.askPlayers('rememberCallers', [memory]);
    for (const target of [backup, old]) unwrap(await store.copyTo(target));
    await store.askPlayers('removeBbs', 'cave');
    unwrap(await old.copyTo(store));
    unwrap(await store.copyTo(backup));
    expect(unwrap(await backup.askPlayers('listBbses'))).toMatchObject([{ name: 'Dock', key_hash: 'Dock', calls: 4 }]);
    expect(unwrap(await backup.askPlayers('recallCaller', memory.player))).toEqual([memory]);
  });

  test("the league counts a BBS's three best callers, once each, in each game and daily deal of a day", async (context) => {
    const location = await newLocation(context);
    const store = openStore(location);
    const [big, small] = ['Big/50%2F', 'Small'];
    for (const name of [big, small, 'Idle', 'Gone'])
      await store.askPlayers('addBbs', { name, key_hash: name, calls: null });
    await store.askPlayers('removeBbs', 'Gone');
    let tag = 0;
    const from = (bbs: string, name: string, score: number, date: number, more = {}) =>
      game(tag++, name, score, 9, date, { player: bbsPlayer(bbs, name), ...more });
    await add(
      await open(location),
      ...[50, 40, 30, 20, 10].map((score) => from(big, `Caller ${score}`, score, 1)),
      from(big, 'Caller 50', 49, 1),
      from(big, 'Cheat', 52, 1),
      from(small, 'Ann', 30, 1),
      from(small, 'Ann', 31, 1, { day: '2026-03-01' }),
      from(small, 'Ann', 52, 1, { board: '13out/draw1', record: { game: '13out' } }),
      // It ends in April, on March's last deal.
      from(small, 'Ann', 20, 32, { day: '2026-03-31' }),
      from(small, 'Ann', 7, 32),
      from('Gone', 'Ann', 52, 1),
      game(tag++, 'Local', 52, 9, 1),
    );
    await store.askPlayers('setBan', bbsPlayer(big, 'Cheat'), true);
    expect(unwrap(await store.askPlayers('leagueOf', '2026-03'))).toEqual([
      { name: small, points: 133, callers: 1, days: 2 },
      { name: big, points: 120, callers: 5, days: 1 },
      { name: 'Idle', points: 0, callers: 0, days: 0 },
    ]);
    expect(unwrap(await store.askPlayers('leagueOf', '2026-04'))[0]).toMatchObject({ name: small, points: 7 });
  });

  test('a player with all the best games crowds nobody out', async (context) => {
    const database = await open(await newLocation(context));
    const many = Array.from({ length: 120 }, (_, index) => game(index + 1, 'Ada', 52, index, 1));
    await add(database, ...many, game('b', 'Bob', 3, 900, 1));
    expect(tagsOf(await database.top({ ...ALL_TIME, limit: 2 }))).toBe('1b');
  });

  test('the honours are the latest 52, and the first to reach the best score under it', async (context) => {
    const database = await open(await newLocation(context));
    await add(
      database,
      game('a', 'Ada', 52, 100, 1),
      game('b', 'Bob', 52, 900, 2),
      game('c', 'Cy', 51, 900, 3),
      game('d', 'Di', 51, 100, 4),
    );
    expect(tagsOf(await database.honoured())).toBe('bc');
  });

  test("a daily 13 Out that was not won is in its day's table only", async (context) => {
    const database = await open(await newLocation(context));
    const [board, day] = ['13out/straight3', KEY.day];
    await add(
      database,
      game('a', 'Ada', 52, 900, 1, { board, day }),
      game('b', 'Bob', 51, 100, 1, { board, day }),
      game('c', 'Cy', 52, 100, 1, { board }),
    );
    expect(tagsOf(await database.top({ ...ALL_TIME, board, day }))).toBe('ab');
    expect(tagsOf(await database.top({ ...ALL_TIME, board }))).toBe('ca');
  });

  test('the database and the ranking of waiting games agree on any games', async (context) => {
    const location = await newLocation(context);
    const database = await open(location);
    const anyDay = fc.constantFrom(undefined, KEY.day);
    const anyGame = fc.tuple(fc.constantFrom(...'ABCDE'), fc.constantFrom(0, 51, 52), fc.nat(2), fc.nat(3), anyDay);
    const property = fc.asyncProperty(
      fc.array(anyGame, { maxLength: 25, size: 'max' }),
      anyDay,
      fc.constantFrom(START_OF_TIME, marchDay(1)),
      async (rows, day, since) => {
        const games = rows.map(([name, score, ms, date, day], at) => game(`${at}f`, name, score, ms, date, { day }));
        await add(database, ...games);
        const asked = { ...ALL_TIME, limit: 3, day, since };
        const counted = (table = asked) => games.filter((each) => belongsIn(table, each));
        const [top, honoured] = [await database.top(asked), await database.honoured()];
        await query(location, 'delete from scores');
        expect(tagsOf(top)).toBe(tagsOf(bestOfEach(counted(), 3)));
        expect(tagsOf(honoured)).toBe(
          tagsOf(Object.values(honoursAmong(counted({ ...asked, day: undefined, since: START_OF_TIME })))),
        );
      },
    );
    await fc.assert(property, { numRuns: 25 });
  });

  test('a score that is sent twice is kept once, in the documented columns', async (context) => {
    const location = await newLocation(context);
    const database = await open(location);
    const score = game('a', 'Ada/Zoë', 30, 900, 1);
    await add(database, score, score);
    await add(database, { ...score, score: 52 });
    expect(await query(location, 'select * from scores')).toEqual([
      {
        id: idOf('a'),
        game: 'peanuts',
        board: 'peanuts',
        player: 'door:harbour lights/ada%2Fzoë',
        name: 'Ada/Zoë',
        score: 30,
        duration_ms: 900,
        ended_at: '2026-03-01T00:00:00.000Z',
        record: JSON.stringify(score.record),
        day: null,
        record_id: null,
        loser: null,
        loser_name: null,
      },
    ]);
  });

  test('names come back as they went in, and no odd game holds up the others', async (context) => {
    const database = await open(await newLocation(context));
    const named = AWKWARD_NAMES.map((name, index) => game(index + 1, name, 50 - index, 900, 1));
    await add(database, ...named, game('a', 'N\0ul', -1000, 2 ** 40, 1));
    expect((await database.top(ALL_TIME)).map(({ name }) => name)).toEqual([...AWKWARD_NAMES, 'Nul']);
  });

  test('eight that arrive at an empty database at once agree on one deal and one try', async (context) => {
    const location = await newLocation(context);
    const all = await Promise.all(Array.from({ length: 8 }, () => open(location)));
    const deals = await Promise.all(all.map((database, index) => database.offerDailyDeal(KEY, `deal ${index}`)));
    expect([...new Set(deals)]).toEqual(await all[0]!.dailyDeal(KEY));
    const tries = await Promise.all(all.map((database) => database.claimDailyTry(KEY, 'web:a')));
    expect(tries.filter(Boolean)).toHaveLength(1);
    expect(await all[0]!.claimDailyTry({ ...KEY, day: '2026-03-02' }, 'web:a')).toBe(true);
  });

  test('a database from a later release is refused, and not changed', async (context) => {
    const location = await newLocation(context);
    const database = await open(location);
    await add(database);
    await query(location, "insert into migrations values (99, '')");
    await expect(add(database, game('a', 'Ada', 30, 900, 1))).rejects.toThrow('update Coverdisk');
    await expect(database.top(ALL_TIME)).rejects.toThrow('update Coverdisk');
    expect(await query(location, 'select id from scores')).toEqual([]);
  });

  test('a game that waits in the outbox is in the tables, and is there once after it is delivered', async (context) => {
    const location = await newLocation(context);
    const store = openStore(location);
    store.outbox.put(game('a', 'Ada', 30, 900, 1));
    const look = async () => [tagsOf(unwrap(await store.tables([ALL_TIME]))[0]!), unwrap(await store.find(idOf('a')))];
    const { record, ...standing } = game('a', 'Ada', 30, 900, 1);
    const whole = ['a', { standing: expect.objectContaining(standing), record: JSON.stringify(record) }];
    expect(await look()).toEqual(whole);
    await store.deliver();
    store.outbox.forget(unwrap(await store.deliver()));
    expect([await look(), store.outbox.isEmpty]).toEqual([whole, true]);
    expect(await query(location, 'select id from scores')).toHaveLength(1);
  });

  test('a copy there and back has every game, deal and try', async (context) => {
    const [first, second, third] = [newFile(), await newLocation(context), newFile()];
    const games = asStored(
      Array.from({ length: COPY_BATCH + 1 }, (_, at) => game(at, 'Ada', at, 9, 1, { day: KEY.day })),
    );
    const contents = { games, deals: [{ ...KEY, deal: 'AS 2S' }], tries: [{ ...KEY, player: 'web:a' }] };
    await (await open(first)).add(contents);
    unwrap(await openStore(first).copyTo(openStore(second)));
    unwrap(await openStore(second).copyTo(openStore(third)));
    expect(await allIn(third)).toEqual(contents);
  });
});

test('a scores.db of version 1 is migrated when it is first read, and keeps every game', async () => {
  const path = newFile();
  writeVersionOne(path);
  const rows = (await query(path, 'select * from scores')) as object[];
  const database = await open(path);
  expect([tagsOf(await database.top(ALL_TIME)), tagsOf(await database.honoured())]).toEqual(['12', '12']);
  expect(await query(path, 'select version from migrations')).toHaveLength(LATEST_VERSION);
  expect(await query(path, 'select * from scores')).toEqual(
    rows.map((row) => expect.objectContaining({ ...row, day: null })),
  );
});

test("SQLite's lock is waited for without blocking, and no longer than the patience", async () => {
  const path = newFile();
  const holder = new Database(path);
  holder.exec('BEGIN EXCLUSIVE');
  const [hasty, patient] = [await open(path, 20), await open(path)];
  const added = add(patient, game('a', 'Ada', 30, 900, 1));
  await expect(hasty.top(ALL_TIME)).rejects.toThrow('locked');
  holder.exec('ROLLBACK');
  await added;
  expect(tagsOf(await (await open(path)).top(ALL_TIME))).toBe('a');
});

test('a PostgreSQL database that could not hold every name is refused at the start', async (context) => {
  const store = openStore(await newPostgres(context, "encoding 'LATIN1'"));
  expect(await store.prepare()).toMatchObject({ why: expect.stringContaining('is LATIN1, and must be UTF8') });
});

test('namesakes in an old database are told apart, and the first to score keeps the name', async () => {
  const path = newFile();
  writeVersionOne(path);
  await query(path, 'delete from scores');
  const old = [
    ['telnet:ann', 'Ann'],
    ['web:1', 'Old name'],
    ['web:2', 'A\u200bNN'],
    ['web:1', 'Ann'],
    ['web:3', 'Computer'],
    ['web:4', '\u3164'],
  ];
  for (const [at, [player, name]] of old.entries())
    await query(
      path,
      `insert into scores values ('${idOf(at)}', 'peanuts', 'peanuts', '${player}', '${name}', ${50 - at}, 1, '${marchDay(at + 1)}', '{}')`,
    );
  const [rows] = unwrap(await openStore(path).tables([ALL_TIME]));
  expect(rows!.map(({ name }) => name.replace(/\d+$/, ''))).toEqual([
    'Ann #',
    'Ann',
    'A\u200bNN #',
    'Guest',
    'Guest #',
  ]);
});
