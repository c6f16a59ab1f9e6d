// Nothing lost on a server: games in real rooms under SIGKILL, SIGTERM and a database that comes and goes.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import type { DailyNews, GameNews } from '../src/protocol/games/daily.ts';
import type { ScoreRow } from '../src/protocol/scores.ts';
import { wonGame } from '../src/terminal/testing/won-games.ts';
import { askPostgres, POSTGRES_PASSWORD, startPostgres } from './support/postgres.ts';
import { coverdisk, startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';
import { callDoor, CLEAN_EXIT, installRegisteredDoor } from './support/terminal.ts';

type Server = Awaited<ReturnType<typeof startServer>>;

/** A ranked game of 13 Out, which has a score however it ends. `told` gives that score's id, as the player hears it. */
async function startGame({ url }: Server, name: string) {
  const player = new RoomClient<DailyNews>(name);
  const hear = <T>(pick: (news: DailyNews) => T | undefined) =>
    new Promise<T>((heard) => {
      player.onNews = (news) => {
        const picked = pick(news);
        if (picked) heard(picked);
      };
    });
  const day = hear((news) => news.day);
  await player.join(url, await player.open(url, 'daily', { game: '13out' }));
  onTestFinished(() => player.call.hangUp());
  unwrap(await player.ask({ type: 'start', day: await day, isRanked: true }));
  const told = hear((news) => (news as GameNews).end?.scoreId);
  async function finish() {
    await player.ask({ type: 'move', number: 1, move: 'turn' });
    await player.ask({ type: 'give-up' });
  }
  return { day: await day, told, finish, end: () => finish().then(() => told) };
}

const startGames = (server: Server, count: number) =>
  Promise.all(Array.from({ length: count }, (_, index) => startGame(server, `Player ${index}`)));

async function idsOn({ url }: Server, day: string) {
  const response = await fetch(`${url}api/scores/13out?day=${day}&top=100`);
  return response.ok ? ((await response.json()) as ScoreRow[]).map(({ id }) => id).sort() : response.status;
}

const waitingIn = ({ folder }: Server) => readdirSync(join(folder.path, 'outbox'));
const printed = ({ output }: Server) => output.stdout + output.stderr;

/** A way to a loopback port that can fall silent, as a network does. */
async function relayTo(port: number) {
  const relay = { isSilent: false, port: 0 };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      from.on('data', (bytes) => relay.isSilent || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return Object.assign(relay, { port: (server.address() as AddressInfo).port });
}

test('SIGKILL loses no game whose player was told, also when the database has not got it yet', async () => {
  const first = await startServer();
  const games = await startGames(first, 6);
  const told = [await games[0]!.end()];
  await expect.poll(() => waitingIn(first)).toEqual([]);
  const holder = new Database(join(first.folder.path, 'scores.db'));
  holder.exec('PRAGMA busy_timeout = 10000; BEGIN EXCLUSIVE');
  for (const game of games.slice(1)) {
    void game.finish();
    void game.told.then((id) => told.push(id) === 3 && first.child.kill('SIGKILL'));
  }
  await first.exit;
  holder.exec('ROLLBACK');

  const second = await startServer([], first.folder);
  await expect.poll(() => waitingIn(second).filter((name) => name.endsWith('.json'))).toEqual([]);
  holder.close();
  const stored = coverdisk(
    'scores',
    '--dir',
    scratchFolder().path,
    '--database',
    join(first.folder.path, 'scores.db'),
    '--day',
    games[0]!.day,
    '--json',
  );
  expect(stored.json().map(({ id }) => id)).toEqual(expect.arrayContaining(told));
  expect(await idsOn(second, games[0]!.day)).toEqual(expect.arrayContaining(told));
});

test('games go on while PostgreSQL is down or silent, SIGTERM does not wait for it, and every score arrives', async (context) => {
  const postgres = await startPostgres(context);
  const relay = await relayTo(postgres.port);
  const first = await startServer(['--database', postgres.url.replace(`:${postgres.port}/`, `:${relay.port}/`)]);
  const [a, b, c] = await startGames(first, 3);
  const stored = async () => (await askPostgres(postgres.url, 'select id from scores order by id')).map(({ id }) => id);

  await postgres.stop();
  const told = [await a!.end(), await b!.end()].sort();
  expect([await idsOn(first, a!.day), (await fetch(`${first.url}healthz`)).status]).toEqual([503, 200]);
  await postgres.start();
  await expect.poll(stored).toEqual(told);
  await expect.poll(() => idsOn(first, a!.day)).toEqual(told);
  await expect.poll(() => printed(first)).toMatch(/database cannot be used[^]*database is back/);

  relay.isSilent = true;
  told.push(await c!.end());
  const signalledAt = performance.now();
  first.child.kill('SIGTERM');
  expect(await first.exit).toEqual([0, null]);
  // Waiting for the database would take longer: the server is patient with it for five seconds.
  expect(performance.now() - signalledAt).toBeLessThan(5000);
  expect(waitingIn(first)).toHaveLength(1);

  const second = await startServer(['--database', postgres.url], first.folder);
  await expect.poll(stored).toEqual(told.sort());
  expect(printed(first) + printed(second)).not.toContain(POSTGRES_PASSWORD);
});

test('a door, a server and the scores command share PostgreSQL, and none of them shows a password', async (context) => {
  const postgres = await startPostgres(context);
  const door = installRegisteredDoor();
  const { deal, keys, moves } = wonGame(0);
  /** Stays until the database has answered, since a door that ends waits only 5 seconds for that. */
  async function play(name: string, url: string, hasAnswered: () => boolean) {
    const caller = callDoor(door.config, ...door.as(name), '--deal', deal, '--database', url);
    caller.type('\r', ...keys);
    await caller.see('scored');
    await expect.poll(hasAnswered).toBe(true);
    caller.type('Q\r\r');
    return caller.exit;
  }
  const hasFault = () => coverdisk('sysop', door.config, '--json').stdout.includes('authentication');
  const isDelivered = () => readdirSync(join(door.path, 'outbox')).length === 0;
  const wrong = postgres.url.replace(POSTGRES_PASSWORD, `${POSTGRES_PASSWORD}2`);
  const refusals = [
    (await play('Alder', wrong, hasFault)).stderr,
    coverdisk('scores', '--database', wrong).stderr,
    coverdisk('serve', '--port', '0', '--dir', scratchFolder().path, '--database', wrong).stderr,
  ];
  for (const refusal of refusals) expect(refusal).toMatch(/127.0.0.1:\d+\/postgres: .*password authentication failed/);
  const slips = [coverdisk('scores', wrong), coverdisk('scores', '--json', `--databse=${wrong}`)];
  for (const { stdout, stderr } of slips) refusals.push(stdout, stderr);
  expect(refusals.join()).not.toContain(POSTGRES_PASSWORD);

  expect(await play('Bramble', postgres.url, isDelivered)).toEqual(CLEAN_EXIT);
  const { url } = await startServer(['--database', postgres.url]);
  const rows = (await (await fetch(`${url}api/scores/peanuts`)).json()) as ScoreRow[];
  expect(rows.map(({ name, score }) => `${name} ${score}`).sort()).toEqual(['Alder 52', 'Bramble 52']);
  expect(await (await fetch(`${url}api/records/${rows[0]!.id}`)).json()).toMatchObject({ setup: { deal }, moves });
  expect(door.scores('--database', postgres.url).map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
  expect(door.read('PERFECT.SCR')).toContain('Bramble');
});
