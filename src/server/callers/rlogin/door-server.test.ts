// Whole calls by RLogin. e2e/door-server.test.ts has PuTTY's.
import { describe, expect, test } from 'vitest';
import { hashOfBbsKey } from '../../../scores/bbs/bbses.ts';
import { bbsPlayer } from '../../../scores/bbs/caller-keys.ts';
import { asStored } from '../../../scores/database/database.ts';
import { scoreOf } from '../../../scores/testing/scores.ts';
import type { Charset } from '../../../terminal/ansi/charset.ts';
import { wonGame } from '../../../terminal/testing/won-games.ts';
import { LAST_OUTPUT_MS, LOGIN_SECONDS, READING_MS, WRONG_KEYS } from '../limits.ts';
import { openCallListener } from '../testing/test-call-listener.ts';
import { REMOVAL_MS } from './bbs-directory.ts';

const PERFECT = wonGame(0);

type Client = { key?: string; name?: string; field?: string; address?: string; charset?: Charset };

/** The key of each BBS is its name and "-key". The Cave may have two calls at once. */
async function openDoorServer(perAddress?: number) {
  const server = openCallListener('rlogin', perAddress);
  for (const [name, calls] of [['Cave', 2] as const, ['Dock', null] as const])
    await server.known.tables.askPlayers('addBbs', { name, key_hash: hashOfBbsKey(`${name}-key`), calls });
  await Promise.all([server.doorServer.open(), server.players.followNews()]);
  function connect({ address, charset = 'cp437' }: Client = {}) {
    const socket = server.dial(address);
    return { socket, ...server.terminalOn(socket, charset) };
  }
  function call(client: Client = {}) {
    const { key = 'Dock-key', name = 'Ann', field = 'xtrn=peanuts' } = client;
    const caller = connect(client);
    caller.socket.write(`\0${key}\0${name}\0${field}\0`);
    return caller;
  }
  return { ...server, connect, call };
}

describe('a caller', () => {
  test('gets the opening, the table and the closing, in code page 437, however the greeting is cut', async () => {
    const { socket, wait, see, type, terminal } = (await openDoorServer()).connect();
    for (const char of '\0DOCK-KEY\0Ann\0xtrn=13out/9600\0') {
      socket.write(char);
      await wait(1);
    }
    expect(await see('presents')).toMatch(/Dock[^]*█/);
    expect(terminal.bytes[0]).toBe(0);
    socket.write(Uint8Array.of(255, 255, 115, 115, 0, 24, 0, 80, 2, 128, 1, 224, 255, 253, 3));
    expect(await wait(1000)).toContain('presents');
    await type('\r', 'Straight 3');
    await type('qy', '13 Out high scores');
    await type(' ', 'Thanks for playing');
    await wait(5000);
    await wait(LAST_OUTPUT_MS);
    expect(socket.destroyed).toBe(true);
  });

  test('with no door named gets the menu, a whole door from it, and the menu again', async () => {
    const { see, type, wait } = (await openDoorServer()).call({ field: 'xterm/38400', charset: 'utf8' });
    expect(await see('You play for Dock')).toContain('█');
    await type('1', 'presents');
    await type('\r', 'draw pile');
    await type('qy', 'LATEST PERFECT GAME');
    await type(' ', 'Thanks for playing');
    expect(await wait(5000)).toContain('Hello, Ann');
  });

  test('keeps their options for the next call, and their namesake does not get them', async () => {
    const { call } = await openDoorServer();
    const first = call({ field: 'xtrn=13out' });
    await first.type('o3d \r', 'Draw 1');
    await first.wait(1000);
    expect(await call({ field: 'xtrn=13out', name: 'ANN' }).type('\r', 'Draw 1')).toMatch(/^[\n -~]+$/);
    expect(await call({ key: 'Cave-key' }).see('presents')).toContain('█');
  });

  test('has one ranked try, which outlasts a dropped call, and so has the Ann of another BBS', async () => {
    const { call, store } = await openDoorServer();
    const dropped = call();
    await dropped.type(`d\r${PERFECT.keys.slice(0, 9).join('')}q`, 'only ranked try');
    dropped.socket.destroy();
    const back = call({ name: 'ann' });
    await back.type('d', 'Your game is waiting');
    await back.type(`\r${PERFECT.keys.slice(9).join('')}`, 'That was your ranked try');
    await call().type('d', 'You have had your ranked try');
    await call({ key: 'Cave-key' }).type(`d\r${PERFECT.keys.join('')}`, 'That was your ranked try');
    expect(store.scores).toMatchObject(['Dock', 'Cave'].map((bbs) => ({ player: bbsPlayer(bbs, 'Ann'), name: 'Ann' })));
  });

  test.for(['example.com', 'Ann (Cave)'])('called %s plays with no name, and is told', async (name) => {
    const { see } = (await openDoorServer()).call({ name });
    await see('You play as Guest');
    expect(await see('presents')).not.toContain(name);
  });

  test('is renamed and banned by the host', async () => {
    const { call, known, players } = await openDoorServer();
    const [atMenu, inDoor] = [call({ field: '' }), call()];
    await atMenu.see('Hello, Ann');
    await inDoor.see('presents');
    await known.tables.askPlayers('renamePlayer', bbsPlayer('Dock', 'Ann'), 'Annie');
    await players.followNews();
    expect(await atMenu.see('Hello, Annie')).toContain('You play for Dock');
    await known.tables.askPlayers('setBan', bbsPlayer('Dock', 'Ann'), true);
    await players.followNews();
    for (const { see } of [atMenu, inDoor, call()]) await see('has banned you');
    await call({ key: 'Cave-key' }).see('presents');
  });

  test('sees the league, with their own BBS however low it stands', async () => {
    const { call, known } = await openDoorServer();
    const names = Array.from({ length: 11 }, (_, index) => `Rival ${index}`);
    for (const name of names) await known.tables.askPlayers('addBbs', { name, key_hash: name, calls: null });
    const endedAt = new Date().toISOString();
    const scores = names.map((name, at) => scoreOf(at, 'Bo', 52 - at, { player: bbsPlayer(name, 'Bo'), endedAt }));
    await (await known.opened).add({ games: asStored(scores) });
    const { type, terminal } = call({ field: '' });
    expect(await type('t6', 'Rival 0')).toMatch(/ 1 +Rival 0 +1 +52[^]*13 +Dock +0 +0/);
    expect(terminal.fits).toBe(true);
  });
});

describe('a BBS', () => {
  test.for([
    [{ key: 'wrong' }, 'does not know the key'],
    [{ key: '' }, 'does not know the key'],
    [{ key: 'Ann', name: 'Dock-key' }, 'must come first'],
    [{ name: ' ' }, "no caller's name"],
    [{ field: 'xtrn=lord' }, 'no door "lord"'],
  ] as const)('that sends %j is told why, with time to read it, and gets no game', async ([client, why]) => {
    const { socket, type, wait } = (await openDoorServer()).call(client);
    const told = await type('\r', why);
    expect(socket.destroyed).toBe(false);
    expect(await wait(READING_MS)).toBe(told);
    expect(socket.destroyed).toBe(true);
  });

  test('that sends wrong keys slows its address, but no BBS that has called from there', async () => {
    const { call, timers } = await openDoorServer();
    const msUntil = async (text: string, client: Client) => {
      const began = timers.now();
      await call(client).see(text);
      return timers.now() - began;
    };
    await call().see('presents');
    const waits = [];
    for (let guess = 0; guess < 6; guess++) waits.push(await msUntil('does not know', { key: `guess${guess}` }));
    expect(waits).toEqual(waits.toSorted((a, b) => a - b));
    expect(waits.at(-1)).toBeGreaterThanOrEqual(WRONG_KEYS.longestWaitMs);
    expect(await msUntil('presents', {})).toBeLessThan(1000);
    expect(await msUntil('presents', { key: 'Cave-key', address: '127.0.0.2' })).toBeLessThan(1000);
    // Or else a guess that got no quick answer would be known to be wrong.
    expect(await msUntil('presents', { key: 'Cave-key' })).toBeGreaterThanOrEqual(WRONG_KEYS.longestWaitMs);
    for (let guess = 0; guess < 16; guess++) call({ key: `more${guess}` });
    await call({ key: 'one more' }).see('Too many wrong keys');
  });

  test('has its own limit on calls, from whatever addresses', async () => {
    const { call, pass } = await openDoorServer(3);
    const callers = [1, 2].map((last) => call({ key: 'Cave-key', address: `127.0.0.${last}` }));
    for (const { see } of [...callers, call(), call(), call()]) await see('presents');
    for (const key of ['Cave-key', 'Dock-key'])
      expect(await call({ key, address: '127.0.0.3' }).type('\r', 'Your BBS has as many')).not.toContain('draw pile');
    callers[0]!.socket.destroy();
    await pass(0);
    await call({ key: 'Cave-key' }).see('presents');
  });

  test('that is removed can start no call, and its calls end', async () => {
    const { call, known, pass } = await openDoorServer();
    const [leaving, staying] = [call(), call({ key: 'Cave-key' })];
    for (const { see } of [leaving, staying]) await see('presents');
    await known.tables.askPlayers('removeBbs', 'Dock');
    await pass(REMOVAL_MS);
    await leaving.see('has been removed');
    await call().see('does not know the key');
    await staying.type('\r', 'draw pile');
    await pass(LAST_OUTPUT_MS);
    expect([leaving.socket.destroyed, staying.socket.destroyed]).toEqual([true, false]);
  });

  test.for(['down', 'silent'] as const)('calls on while the database is %s', async (state) => {
    const { call, known } = await openDoorServer();
    known.state.is = state;
    await call().type('\r', 'draw pile');
    expect(await call({ key: 'new' }).type('\r', 'cannot check the key')).not.toContain('draw pile');
  });
});

test('a client that speaks no RLogin, or never ends its greeting, is told and cut off', async () => {
  const { connect, pass } = await openDoorServer();
  const [stranger, slow] = [connect(), connect()];
  await stranger.type('hello', 'only RLogin');
  slow.socket.write('\0Dock-key\0');
  await pass(LOGIN_SECONDS * 1000);
  await slow.see('did not log in');
  expect([stranger.socket.destroyed, slow.socket.destroyed]).toEqual([true, true]);
});

test('a stop tells each caller, and leaves no timer', async () => {
  const { call, callListener, doorServer, players, pass, timers } = await openDoorServer();
  const callers = [call(), call({ field: '' })];
  await callers[0]!.type('\r', 'draw pile');
  doorServer.close();
  players.close();
  const closed = callListener.close();
  for (const { see } of callers) await see('The server is stopping');
  await pass(LAST_OUTPUT_MS);
  await closed;
  expect(timers.waiting).toBe(0);
});
