// What holds for any room, on a real server with real sockets.
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import type { RoomInfo } from '../src/protocol/rooms/messages.ts';
import { TAP } from './support/pool-moves.ts';
import { poolPair } from './support/pool-pair.ts';
import { startPostgres } from './support/postgres.ts';
import { coverdisk, startServer } from './support/product.ts';
import { startRedis } from './support/redis.ts';
import { RoomClient } from './support/room-client.ts';
import { freePort } from './support/services.ts';

const JOINED = Buffer.from([10]);
const request = (text: string) => Buffer.concat([Buffer.from([17, 0]), Buffer.from(text)]);

/** A spectator's socket, which sends whatever it likes. `closed` gives the code and the reason. */
async function rawSocket(url: string, room: RoomInfo) {
  const { processId, roomId, sessionId } = await new RoomClient('Rude').reserve(url, room);
  const socket = new WebSocket(`${url.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  socket.on('error', () => {});
  const closed = new Promise((done) => socket.on('close', (code, reason) => done([code, String(reason)])));
  await once(socket, 'message');
  socket.send(JOINED);
  return { socket, closed };
}

const namesOnTable = async (url: string) =>
  ((await (await fetch(`${url}api/scores/8ball`)).json()) as { name: string }[]).map(({ name }) => name);

test('a page that sends junk, a huge message or a flood is refused, and the room plays on', async () => {
  const { url, output } = await startServer();
  const pair = await poolPair(url);
  const junk = [1008, expect.stringContaining('not a message')];
  const flood = [1008, expect.stringMatching(/60 messages.*16 KiB/)];
  const rudeness: [(Buffer | string)[], unknown][] = [
    [['hello'], junk],
    [[Buffer.alloc(0)], junk],
    [[Buffer.from([13, 0, 0xdd, 0xff, 0xff, 0xff, 0xff])], junk],
    [[request('{"to":')], junk],
    [[request('{"to":"nobody"}')], junk],
    [[request('['.repeat(30_000))], junk],
    [[request(`"${'x'.repeat(1_000_000)}"`)], [1009, '']],
    [Array<Buffer>(2000).fill(request('{"to":"game","request":{"type":"concede"}}')), flood],
    [Array<Buffer>(5).fill(request(`{"to":"game","request":"${'x'.repeat(30_000)}"}`)), flood],
  ];
  const refusals = rudeness.map(async ([messages]) => {
    const { socket, closed } = await rawSocket(url, pair.room);
    for (const message of messages) socket.send(message);
    return closed;
  });
  await pair.move();
  expect(await Promise.all(refusals)).toEqual(rudeness.map(([, refusal]) => refusal));

  for (const wrong of [{ type: 'end', winner: 1 }, null, { type: 'move', number: 1, move: { speed: 99 } }])
    expect(await pair.friend.ask(wrong)).toMatchObject({ ok: false, why: expect.stringMatching(/\w+ \w+.*\./) });
  const winner = await pair.finish();
  expect(await namesOnTable(url)).toEqual([winner]);
  expect(output.stderr).toBe('');
});

test('a bad request for a room gets its cause', async () => {
  const { url } = await startServer();
  const ann = new RoomClient('Ann');
  const { code } = await ann.open(url, '8ball');
  const post = async (body: string, type = 'application/json') => {
    const response = await fetch(`${url}api/rooms`, { method: 'POST', headers: { 'content-type': type }, body });
    return { status: response.status, json: await response.json() };
  };
  const answers = await Promise.all([
    ann.post(url, 'rooms', { kind: '8ball', version: 'index-old.js' }),
    ann.post(url, 'rooms', { kind: 'chess' }),
    ann.post(url, 'rooms', { kind: '8ball', token: 'secret' }),
    ann.post(url, 'rooms', { kind: '8ball', options: { rules: 'mine' } }),
    ann.post(url, 'rooms/AAAA', { kind: '8ball', name: 'Ann' }),
    ann.post(url, `rooms/${code}`, { kind: 'sheep', name: 'Ann' }),
    post('{}', 'text/plain'),
    post('{'),
    post(' '.repeat(50_000)),
  ]);
  expect(answers.map(({ status, json }) => `${status} ${json.error}`)).toEqual([
    expect.stringMatching(/^409 .*another version/),
    expect.stringMatching(/^400 .*no online game.*"chess"/),
    expect.stringMatching(/^400 "token".*32 hex/),
    expect.stringMatching(/^400 "rules" must be/),
    expect.stringMatching(/^404 .*no room "AAAA"/),
    expect.stringMatching(`^404 .*"${code}".*another game`),
    expect.stringMatching(/^415 .*application\/json/),
    expect.stringMatching(/^400 .*not valid JSON/),
    expect.stringMatching(/^413 .*40 KiB/),
  ]);
});

test('each limit has a clear refusal, and a room that closes frees its place', async () => {
  const { url } = await startServer(['--capacity', '11', '--per-address', '4', '--trust-proxy']);
  const from = (last: number) => new RoomClient(`Player ${last}`, `192.0.2.${last}`);
  const host = from(1);
  const room = await host.open(url, 'sheep');
  await expect(host.open(url, '8ball')).rejects.toThrow(/address.* rooms open/);
  await expect(from(2).open(url, 'sheep')).rejects.toThrow('no space for more rooms');

  const guests = [];
  for (let count = 0; count < 4; count++) guests.push(await from(3).join(url, room));
  await expect(from(3).join(url, room)).rejects.toThrow(/address.* connections open/);
  for (const guest of guests) await guest.askRoom({ type: 'leave' });
  await from(2).open(url, 'sheep');

  const guesser = from(4);
  const guesses = await Promise.all(Array.from({ length: 40 }, () => guesser.post(url, 'rooms/AAAA', {})));
  expect(guesses.map(({ json }) => json.error)).toContainEqual(expect.stringContaining('too often'));
});

test('a class of 30 behind one address can all play both daily deals and pool, by default', async () => {
  const { url } = await startServer();
  const pupils = Array.from({ length: 30 }, (_, at) => new RoomClient(`Pupil ${at}`));
  for (const pupil of pupils) {
    for (const game of ['peanuts', '13out']) await pupil.open(url, 'daily', { game });
    await pupil.join(url, await pupil.open(url, '8ball'));
  }
  expect(pupils.filter(({ roster }) => roster?.isHost)).toHaveLength(30);
});

test('without --trust-proxy a caller cannot choose its own address', async () => {
  const { url } = await startServer(['--per-address', '4']);
  await new RoomClient('Ann', '192.0.2.1').open(url, 'sheep');
  await expect(new RoomClient('Bo', '192.0.2.2').open(url, '8ball')).rejects.toThrow(/^Your address has/);
});

test('SIGTERM tells the players, and the server ends well', async () => {
  const { url, child, exit } = await startServer();
  const { host, friend } = await poolPair(url);
  child.kill('SIGTERM');
  expect(await exit).toEqual([0, null]);
  const farewell = { why: expect.stringContaining('server has stopped'), canRetry: true, goesOn: true };
  await expect.poll(() => [host.farewell, friend.farewell]).toEqual([farewell, farewell]);
});

test('a server that is starting asks a page to try again', async () => {
  const port = await freePort();
  const started = startServer(['--port', `${port}`]);
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  const statuses = new Set<number>();
  const ask = async () => statuses.add((await fetch(`http://127.0.0.1:${port}/api/rooms/BCDF`, post)).status);
  await expect
    .poll(
      () =>
        ask()
          .catch(() => statuses)
          .then((seen) => [...seen]),
      { interval: 2, timeout: 60_000 },
    )
    .toContain(400);
  await started;
  expect([...statuses].filter((status) => status !== 503)).toEqual([400]);
});

describe('with Redis', () => {
  test('a Redis that is not there is named, and its password is not', async () => {
    const redis = `redis://:opensesame@127.0.0.1:${await freePort()}`;
    const { status, stderr } = coverdisk('serve', '--port', '0', '--dir', scratchFolder().path, '--redis', redis);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Redis .*ECONNREFUSED.*--redis.*\n$/)]);
    expect(stderr).not.toContain('opensesame');
  });

  test('a Redis that refuses writes, freezes or comes back empty makes games wait, and loses none', async (context) => {
    const redis = await startRedis(context);
    const { url, output } = await startServer(['--redis', redis.url]);
    const pair = await poolPair(url);
    const openDaily = () => pair.host.open(url, 'daily', { game: 'peanuts' });

    await redis.command('CONFIG', 'SET', 'maxmemory', '1');
    await new RoomClient('Cy').join(url, pair.room);
    await expect(openDaily()).rejects.toThrow('cannot reach each other');
    await expect(pair.move(TAP)).rejects.toThrow('cannot save the game');
    await redis.command('CONFIG', 'SET', 'maxmemory', '0');
    await pair.move(TAP);

    redis.signal('SIGSTOP');
    await expect(pair.host.open(url, '8ball')).rejects.toThrow('cannot reach each other');
    await expect.poll(() => pair.host.farewell).toMatchObject({ goesOn: true });
    redis.signal('SIGCONT');
    await pair.rejoin(url);
    await pair.move(TAP);

    await redis.stop();
    await expect.poll(() => output.stderr).toContain('Redis is down');
    await redis.start();
    await expect.poll(() => pair.host.farewell).toMatchObject({ goesOn: true });
    await pair.rejoin(url);
    await pair.move(TAP);
    await expect.poll(() => openDaily().catch(String)).toMatchObject({ kind: 'daily' });
  });

  test('a server that wakes after its game was taken over can play no move, and the database may be down', async (context) => {
    const [redis, postgres] = await Promise.all([startRedis(context), startPostgres(context)]);
    const flags = ['--redis', redis.url, '--database', postgres.url];
    const [one, two] = await Promise.all([startServer(flags), startServer(flags)]);
    onTestFinished(() => void one.child.kill('SIGCONT'));
    const pair = await poolPair(one.url, two.url);
    await pair.move(TAP);
    await pair.move(TAP);
    await postgres.stop();

    one.child.kill('SIGSTOP');
    const stale = pair.host.call.ask('game', { type: 'concede' });
    await pair.rejoin(two.url);
    one.child.kill('SIGCONT');
    expect(await stale).toMatchObject({ ok: false });
    await expect.poll(() => one.output.stderr).toContain('in touch with Redis again');
    await pair.rejoin(one.url);
    const winner = await pair.finish();

    await postgres.start();
    await expect.poll(() => namesOnTable(one.url).catch(() => []), { timeout: 60_000 }).toEqual([winner]);
    await redis.stop();
    two.child.kill('SIGTERM');
    expect(await two.exit).toEqual([0, null]);
  });
});
