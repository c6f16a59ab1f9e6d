import { setImmediate as settle } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { NEWS_MS, SIGN_IN_MS, type PlayerService } from './player-service.ts';
import { testPlayers } from './testing/test-players.ts';

const nameAt = async (players: PlayerService, key: string, typed: string) =>
  unwrap(await players.signIn(key, typed)).name;

test('a new player gets a number for a name that is taken, and no name for one that is not allowed', async () => {
  const { players } = testPlayers().serve();
  const typed = [
    'Ann',
    'ANN',
    'A\u200bnn',
    'Computer',
    '\u3164',
    'example.com',
    'A name of just 24 places',
    'A name of just 24 places',
  ];
  const names: string[] = [];
  for (const [at, name] of typed.entries()) names.push(await nameAt(players, `web:${at}`, name));
  expect(names.map((name) => name.replace(/#\d+/, '#'))).toEqual([
    'Ann',
    'ANN #',
    'Ann #',
    'Guest',
    'Guest #',
    'Guest #',
    typed[6],
    'A name of just 24 pl #',
  ]);
  expect(new Set(names).size).toBe(names.length);
});

test('signing in changes no name but that of a player who never had one', async () => {
  const { players } = testPlayers().serve();
  const names = [];
  for (const typed of ['', 'Ann', 'Bo']) names.push(await nameAt(players, 'web:a', typed));
  expect(names).toEqual(['Guest', 'Ann', 'Ann']);
});

test('a guest holds no name before they score', async () => {
  const { players } = testPlayers().serve();
  expect([await nameAt(players, 'telnet:ann', 'Ann'), await nameAt(players, 'web:a', 'Ann')]).toEqual(['Ann', 'Ann']);
  expect(await nameAt(players, 'telnet:ann', 'Ann')).toMatch(/^Ann #/);
});

test('another server hears of a new name, a ban and a refused word, each once', async () => {
  const { serve, tables } = testPlayers();
  const [one, other] = [serve(), serve()];
  await other.players.followNews();
  const heard = vi.fn();
  other.players.watch(heard);
  unwrap(await one.players.rename('web:a', 'Ann'));
  await tables.askPlayers('setBan', 'web:a', true);
  await tables.askPlayers('putNameWords', [{ word: 'sysop', verdict: 'refused', changed_at: '' }]);
  for (let round = 0; round < 20; round++) {
    other.timers.pass(NEWS_MS);
    await settle();
  }
  expect(heard.mock.calls).toMatchObject([[{ key: 'web:a', name: 'Ann', isBanned: true }]]);
  expect(other.players.checkName('Sysop').ok).toBe(false);
  expect(await one.players.rename('web:a', 'Other')).toMatchObject({ status: 403 });
});

test.for(['down', 'silent'] as const)('with the database %s, players get in, and bans hold', async (fault) => {
  const { serve, tables, state } = testPlayers();
  await tables.askPlayers('renamePlayer', 'web:rude', 'Rude');
  await tables.askPlayers('setBan', 'web:rude', true);
  const { players, timers } = serve();
  await players.followNews();
  await players.signIn('web:a', 'Ann');
  state.is = fault;
  const answers = Promise.all(['a', 'b', 'rude'].map((key) => players.signIn(`web:${key}`, 'ann')));
  timers.pass(SIGN_IN_MS);
  expect(await answers).toMatchObject([
    { value: { name: 'Ann' } },
    { value: { name: expect.stringMatching(/^ann #/) } },
    refusalFor('banned'),
  ]);
});
