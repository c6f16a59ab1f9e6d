// The score service and its routes on a real outbox and database, with both threads played by the test.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as settle } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ok, refuse, unwrap } from '../../core/result.ts';
import { FakeTimers } from '../../core/testing/fake-timers.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { scratchFolder } from '../../host/testing/scratch-folder.ts';
import type { ChampionRow, MarkAnswer, ScoreRow } from '../../protocol/scores.ts';
import { frameOf, idOf, marchDay, scoreOf, tagsOf } from '../../scores/testing/scores.ts';
import { playerKey } from '../players.ts';
import type { RouteRequest } from '../http/route.ts';
import { DatabaseTasks, type Task } from './database-tasks.ts';
import { BriefCache, CACHED_MS, forItsCost, MOST_READS_AT_ONCE } from './brief-cache.ts';
import { scoreRoutes } from './routes.ts';
import { CLOSING_MS, ROUND_MS, ThreadedScoreService } from './threaded-score-service.ts';

const ALL_TIME = { board: 'peanuts', since: marchDay(0), limit: 10 };
const FOR_EVER = new Promise<never>(() => {});

async function openScoreService() {
  const folder = scratchFolder().path;
  const store = new DatabaseTasks(folder);
  onTestFinished(() => store.close());
  const world = {
    database: 'up' as 'up' | 'down' | 'silent',
    disk: Promise.resolve(),
    date: new Date('2026-03-14T12:00:00Z'),
    tasks: [] as Task[],
  };
  const [timers, log] = [new FakeTimers(), { info: vi.fn(), warn: vi.fn(), error: vi.fn() }];
  const scoreService = new ThreadedScoreService({
    putInOutbox: (games) =>
      world.disk.then(() => games.map((game) => ({ ...store.outbox.put(game), unsaved: undefined }))),
    store: {
      ask(question) {
        world.tasks.push(question.task);
        if (world.database === 'up') return store.answer(question);
        return world.database === 'down' ? Promise.resolve(refuse('db.internal is down.')) : FOR_EVER;
      },
      close: () => Promise.resolve(),
    },
    timers,
    date: () => world.date,
    log,
  });
  unwrap(await scoreService.start(false));
  /** The next round is set when a delivery is over. */
  const delivery = () => settle().then(() => expect.poll(() => timers.waiting, { interval: 1 }).toBe(1));
  await delivery();

  async function get<Body = ScoreRow[]>(address: string, posted?: object): Promise<{ status: number; body: Body }> {
    const { pathname, searchParams: query } = new URL(address, 'http://host/api/');
    const route = scoreRoutes(scoreService, () => world.date).find(({ path }) => path.test(pathname))!;
    const { status, body } = await route.answer({
      parts: route.path.exec(pathname)!.slice(1),
      query,
      body: posted,
    } as unknown as RouteRequest);
    return { status, body: JSON.parse(body) };
  }
  const tags = async (address: string) => tagsOf((await get(address)).body);
  return {
    scoreService,
    store,
    world,
    timers,
    log,
    delivery,
    get,
    tags,
    waiting: () => readdirSync(join(folder, 'outbox')),
  };
}

test('keeping a game waits for the disk, and never for the database', async () => {
  const { scoreService, world, waiting } = await openScoreService();
  let sync = () => {};
  world.disk = new Promise((done) => (sync = done));
  world.database = 'silent';
  const told = vi.fn();
  const kept = scoreService.keep([scoreOf('a', 'Ada', 30)]).then(told);
  await settle();
  expect(told).not.toHaveBeenCalled();
  sync();
  await kept;
  expect(waiting()).toEqual([`${idOf('a')}.json`]);
});

test('an outage is one line in the log, a player is not told its cause, and the games arrive after it', async () => {
  const { scoreService, world, timers, log, delivery, get, tags, waiting } = await openScoreService();
  world.database = 'down';
  await scoreService.keep([scoreOf('a', 'Ada', 30), scoreOf('b', 'Bob', 40, { durationMs: 0.5 })]);
  for (let round = 0; round < 3; round++) await delivery().then(() => timers.pass(ROUND_MS));
  expect(await get('scores/peanuts')).toMatchObject({
    status: 503,
    body: { error: expect.stringMatching(/^The scores are out of reach/) },
  });
  expect([log.warn.mock.calls, waiting().length]).toEqual([[['db.internal is down.']], 2]);

  await delivery();
  world.database = 'up';
  timers.pass(ROUND_MS);
  await delivery();
  expect([await tags('scores/peanuts'), waiting(), log.info.mock.calls.length]).toEqual(['ba', [], 1]);
});

test('a game that no disk took goes to the log whole, and still reaches the database', async () => {
  const { scoreService, world, log, delivery, tags } = await openScoreService();
  world.disk = Promise.reject(new Error('no thread'));
  await scoreService.keep([scoreOf('a', 'Ada', 30)]);
  await delivery();
  expect(log.error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(JSON.stringify(scoreOf('a', 'Ada', 30))));
  expect(await tags('scores/peanuts')).toBe('a');
});

test('closing gives up on a silent database, and leaves the game in the outbox', async () => {
  const { scoreService, world, timers, waiting } = await openScoreService();
  world.database = 'silent';
  await scoreService.keep([scoreOf('a', 'Ada', 30)]);
  const closed = scoreService.close();
  timers.pass(CLOSING_MS);
  await closed;
  expect([waiting().length, timers.waiting]).toEqual([1, 0]);
});

test("many askers share one read, a game of this server shows at once, and a door's after a second", async () => {
  const { scoreService, store, world, timers, tags } = await openScoreService();
  await Promise.all(Array.from({ length: 50 }, () => scoreService.tables([ALL_TIME])));
  expect(world.tasks.filter((task) => task === 'tables')).toHaveLength(1);
  expect(await tags('scores/peanuts')).toBe('');
  await scoreService.keep([scoreOf('a', 'Ada', 30)]);
  expect(await tags('scores/peanuts')).toBe('a');
  store.outbox.put(scoreOf('b', 'Bob', 40));
  timers.pass(CACHED_MS);
  expect(await tags('scores/peanuts')).toBe('ba');
});

test('questions do not pile up behind a silent database', async () => {
  const { scoreService, world } = await openScoreService();
  world.database = 'silent';
  for (let count = 0; count < MOST_READS_AT_ONCE; count++) void scoreService.find(idOf(count));
  expect(await scoreService.find(idOf('a'))).toEqual(refusalFor('busy'));
});

test("a game's table has each player's best on any board, or on the board and in the period asked for", async () => {
  const { scoreService, get, tags } = await openScoreService();
  await scoreService.keep([
    scoreOf('a', 'Ada', 900, { board: 'sheep/Maze' }),
    scoreOf('b', 'Ada', 700, { board: 'sheep/Open Field', endedAt: marchDay(14) }),
    scoreOf('c', 'Bob', 800, { board: 'sheep/Open Field' }),
  ]);
  const asked = ['', 'top=1', 'board=open+field', 'board=sheep/Maze', 'period=today'];
  expect(await Promise.all(asked.map((query) => tags(`scores/sheep?${query}`)))).toEqual(['ac', 'a', 'cb', 'a', 'b']);
  const row = { name: 'Ada', score: 900, date: marchDay(1), id: idOf('a'), board: 'sheep/Maze', durationMs: 900 };
  expect([(await get('scores/sheep')).body[0], (await get(`records/${row.id}/score`)).body]).toEqual([row, row]);
});

test("a browser's token finds its own row, and no other kind of player has a mark", async () => {
  const { scoreService, get } = await openScoreService();
  const [own, other] = ['a'.repeat(32), 'b'.repeat(32)];
  const players = [playerKey('web', other), playerKey('web', own), playerKey('ssh', own)];
  await scoreService.keep(players.map((player, index) => scoreOf(index, 'Ada', 30 - index, { player })));
  const { mark } = (await get<MarkAnswer>('mark', { token: own })).body;
  expect((await get('scores/peanuts')).body.map((row) => row.mark && row.mark === mark)).toEqual([
    false,
    true,
    undefined,
  ]);
});

test("a daily game's record is refused until its day's last game has ended", async () => {
  const { scoreService, world, get } = await openScoreService();
  const game = scoreOf('a', 'Ada', 30, { day: '2026-03-14', endedAt: marchDay(14) });
  await scoreService.keep([game]);
  world.date = new Date('2026-03-15T00:59:59Z');
  const error = expect.stringContaining('private until 01:00 UTC on 2026-03-15');
  expect(await get(`records/${game.id}`)).toEqual({ status: 403, body: { ok: false, error } });
  const shown = [(await get('scores/peanuts?day=yesterday')).body[0], (await get(`records/${game.id}/score`)).body];
  for (const row of shown) expect(row).toHaveProperty('privateUntil', '2026-03-15T01:00:00.000Z');
  expect(JSON.stringify(shown)).not.toMatch(/setup|door:/);

  world.date = new Date('2026-03-15T01:00:00Z');
  expect(await get(`records/${game.id}`)).toEqual({ status: 200, body: game.record });
});

test.for([
  ['mark', 400, 'must give a "token"'],
  ['scores/chess', 404, 'peanuts, 13out, 8ball and sheep'],
  ['scores/constructor', 404, 'no game'],
  ['scores/13out?board=draw2', 400, '13out/draw1'],
  ['scores/13out?period=week', 400, 'today, month or all'],
  ['scores/13out?top=101', 400, 'from 1 to 100'],
  ['scores/13out?day=2026-02-30', 400, 'a date such as'],
  ['scores/sheep?day=today&board=Maze', 400, 'no daily challenge for sheep/Maze'],
  [`records/${idOf('a')}`, 404, 'no such game'],
  ['records/1%27or%271/score', 404, 'no such game'],
] as const)('%s gets %i and says why', async ([address, status, words]) => {
  const { get } = await openScoreService();
  expect(await get(address)).toEqual({ status, body: { ok: false, error: expect.stringContaining(words) } });
});

test('a record keeps the fields that its game has added', async () => {
  const { scoreService, delivery, get } = await openScoreService();
  const score = scoreOf('a', 'Ann', 1);
  const record = { ...score.record, names: ['Ann', 'Bob'] };
  await scoreService.keep([{ ...score, record }]);
  await delivery();
  expect((await get<object>(`records/${score.id}`)).body).toEqual(record);
});

test('a past month has one champion among all the boards that are asked for, and this month has none', async () => {
  const { scoreService, delivery, get, tags } = await openScoreService();
  const won = (tag: string, draw: string, durationMs: number, date: number) =>
    scoreOf(tag, tag, 52, { board: `13out/${draw}`, durationMs, endedAt: marchDay(date) });
  await scoreService.keep([
    won('a', 'draw1', 500, 0),
    won('b', 'straight3', 900, 0),
    won('c', 'straight3', 900, -40),
    won('d', 'draw1', 100, 1),
  ]);
  await delivery();
  const { body } = await get<ChampionRow[]>('champions/13out');
  expect(body.map(({ month, name }) => `${month} ${name}`)).toEqual(['2026-02 a', '2026-01 c']);
  expect([await tags('champions/13out?board=straight3'), await tags('champions/13out?top=1')]).toEqual(['bc', 'a']);
  expect([(await get('champions/chess')).status, (await get('champions/13out?board=x')).status]).toEqual([404, 400]);
});

test('a player who posts their token learns their place, in a table and in the ratings', async () => {
  const { scoreService, delivery, get } = await openScoreService();
  const token = 'a'.repeat(32);
  const own = { player: playerKey('web', token) };
  const others = Array.from({ length: 120 }, (_, tag) => scoreOf(tag, `P${tag}`, tag < 110 ? 40 : 5));
  const frame = { ...frameOf('f', 'Bob', 'Ada'), loser: { ...own, name: 'Ada' } };
  await scoreService.keep([...others, scoreOf('a', 'Ada', 7, own), frame]);
  await delivery();
  const place = async (table: string, posted: object = { token }) => (await get<unknown>(table, posted)).body;
  expect(await place('scores/peanuts/place')).toMatchObject({
    place: 111,
    players: 121,
    row: { name: 'Ada', score: 7 },
  });
  expect(await place('ratings/8ball/place')).toMatchObject({ place: 2, players: 2, row: { name: 'Ada', losses: 1 } });
  expect(JSON.stringify(await place('ratings/8ball/place'))).not.toContain(own.player);
  expect(await place('scores/peanuts/place?period=today')).toBeNull();
  expect(await place('ratings/8ball/place', { token: 'b'.repeat(32) })).toBeNull();
  expect(await place('scores/peanuts/place', {})).toMatchObject({ ok: false });
});

test('a costly answer stands for a hundred times its cost, and a failure only briefly', async () => {
  const timers = new FakeTimers();
  const cache = new BriefCache<number>(timers, forItsCost);
  const read = (topic: string, answer: number) =>
    cache.get(topic, '', async () => {
      timers.pass(200);
      return answer > 0 ? ok(answer) : refuse('Down.');
    });
  await read('down', 0);
  await read('up', 1);
  timers.pass(19_000);
  expect([await read('up', 2), await read('down', 2)]).toEqual([ok(1), ok(2)]);
  timers.pass(1000);
  expect(await read('up', 3)).toEqual(ok(3));
});
