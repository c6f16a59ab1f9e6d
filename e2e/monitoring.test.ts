import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { ScoreStore } from '../src/scores/score-store.ts';
import { scoreOf } from '../src/scores/testing/scores.ts';
import { startPostgres } from './support/postgres.ts';
import { coverdisk, startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';

test('status counts players, rooms and games while a server runs, and says when none does', async () => {
  const folder = scratchFolder();
  const store = new ScoreStore(folder.path);
  const endedAt = new Date().toISOString();
  store.hold([
    scoreOf(9, 'Ada', 40),
    ...['Ada', 'Bea'].map((name, at) => scoreOf(at + 1, name, 9, { board: 'sheep/Maze', endedAt })),
  ]);
  await store.deliver().finally(() => store.close());
  const { url, child, exit } = await startServer([], folder);
  const host = new RoomClient('Cy');
  await host.join(url, await host.open(url, '8ball'));

  const status = () => coverdisk('status', '--dir', folder.path, '--json').json()[0];
  await expect
    .poll(status, { interval: 2000 })
    .toMatchObject({ isRunning: true, connections: 1, rooms: { '8ball': 1, sheep: 0 } });
  const { players, gamesByDay, outbox, databaseBytes } = status();
  expect(gamesByDay.filter(({ games }) => games > 0)).toEqual([{ day: endedAt.slice(0, 10), games: 1 }]);
  expect([players >= 2, outbox, databaseBytes > 4096]).toEqual([true, 0, true]);
  expect(coverdisk('status', '--dir', folder.path).stdout).toMatch(/1 8ball.*0 games waiting.*1 ranked game/s);

  child.kill();
  await exit;
  expect(status()).toMatchObject({ ok: true, isRunning: false, connections: 0 });
});

test('while the database is down, /readyz, the metrics and status say so, and /healthz does not', async (context) => {
  const postgres = await startPostgres(context);
  const { url, folder, output } = await startServer(['--database', postgres.url, '--metrics', '0']);
  await expect.poll(() => output.stdout).toContain('/metrics');
  const metrics = async () => (await fetch(/http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(output.stdout)![0])).text();
  const answer = async (path: string) => (await fetch(url + path)).status;
  const status = () => coverdisk('status', '--dir', folder.path, '--database', postgres.url, '--json');
  await new RoomClient('Ada').open(url, 'sheep');
  await expect.poll(() => answer('readyz')).toBe(200);
  expect(await metrics()).toMatch(/coverdisk_rooms{kind="sheep"} 1.*coverdisk_database_up 1.*process_cpu/s);
  expect(await answer('metrics')).toBe(404);
  expect(status().json()[0].databaseBytes).toBeGreaterThan(1_000_000);

  await postgres.stop();
  await expect.poll(() => answer('readyz')).toBe(503);
  expect([await answer('healthz'), await metrics()]).toEqual([200, expect.stringContaining('coverdisk_database_up 0')]);
  const down = status();
  expect([down.status, down.json()[0]]).toMatchObject([
    1,
    { ok: false, error: expect.stringContaining('database'), outbox: 0 },
  ]);
  await postgres.start();
  await expect.poll(() => answer('readyz')).toBe(200);
});
