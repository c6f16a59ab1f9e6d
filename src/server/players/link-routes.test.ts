import { expect, test } from 'vitest';
import { LINK_LIFE_MS } from '../../protocol/device-link.ts';
import { MOST_GUESSES } from '../../scores/players/device-links.ts';
import { playerKey } from '../players.ts';
import { linkRoutes } from './link-routes.ts';
import { testPlayers } from './testing/test-players.ts';

const [ANN, PHONE, THIRD] = ['a', 'b', 'c'].map((digit) => ({ token: digit.repeat(32), name: '' }));

/** Two servers on one database, which take turns to answer. */
function twoServers() {
  const known = testPlayers();
  const clock = { now: Date.now() };
  const servers = [0, 1].map(() => linkRoutes(known.serve().players, known.tables, 64, () => clock.now));
  async function post(step: string, body: object, address = '192.0.2.1') {
    const route = servers.reverse()[0]!.find(({ path }) => path.test(`/api/link/${step}`))!;
    const answer = await route.answer({
      body,
      address,
      parts: [],
      query: new URLSearchParams(),
      isFromThisMachine: false,
    });
    return { status: answer.status, ...JSON.parse(answer.body) };
  }
  return { ...known, clock, post, offer: () => post('offer', { ...ANN, name: 'Ann', saves: 'first' }) };
}

test('a code gives one device the token and the saves, and its reply waits for the first', async () => {
  const { post, offer, clock, opened } = twoServers();
  const { code, id } = await offer();
  const stored = JSON.stringify(await (await opened).read((db) => db.selectFrom('device_links').selectAll().execute()));
  expect([stored.includes(code), stored.includes(ANN!.token)]).toEqual([false, false]);
  expect(await post('collect', { id })).toMatchObject({ isOver: false, saves: null });

  const typed = `${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase();
  expect(await post('use', { ...PHONE, code: typed })).toMatchObject({
    token: ANN!.token,
    name: 'Ann',
    saves: 'first',
  });
  expect(await post('use', { ...THIRD, code })).toMatchObject({ status: 403 });
  await post('reply', { id, saves: 'both' });
  clock.now += 100 * LINK_LIFE_MS;
  await offer();
  expect(await post('collect', { id })).toMatchObject({ saves: 'both' });
  await post('done', { id });
  expect(await post('collect', { id })).toMatchObject({ isOver: true, saves: null });
});

test('a code ends after ten minutes, or when a new one is shown', async () => {
  const { post, offer, clock } = twoServers();
  const [old, fresh] = [await offer(), await offer()];
  expect(await post('use', { ...PHONE, code: old.code })).toMatchObject({ status: 403 });
  clock.now += LINK_LIFE_MS - 1;
  expect(await post('use', { ...PHONE, code: fresh.code })).toMatchObject({ status: 200 });
  const { code } = await offer();
  clock.now += LINK_LIFE_MS;
  expect(await post('use', { ...THIRD, code })).toMatchObject({ status: 403 });
});

test('wrong codes are counted over all servers, by address, and right ones are not', async () => {
  const { post, offer, clock } = twoServers();
  await post('use', { ...THIRD, code: (await offer()).code });
  const { code } = await offer();
  const guesses = await Promise.all(
    Array.from({ length: MOST_GUESSES + 2 }, () => post('use', { ...PHONE, code: 'BBBBBBBB' })),
  );
  expect(guesses.filter(({ status }) => status === 403)).toHaveLength(MOST_GUESSES);
  expect(await post('use', { ...PHONE, code })).toMatchObject({ status: 429 });
  expect(await post('use', { ...PHONE, code }, '192.0.2.2')).toMatchObject({ status: 200 });
  clock.now += LINK_LIFE_MS;
  expect(await post('use', { ...PHONE, code })).toMatchObject({ status: 403 });
});

test('a link is no way out of a ban', async () => {
  const { post, offer, tables } = twoServers();
  await tables.askPlayers('renamePlayer', playerKey('web', PHONE!.token), 'Rude');
  await tables.askPlayers('setBan', playerKey('web', PHONE!.token), true);
  const banned = { status: 403, error: expect.stringContaining('banned') };
  expect(await post('use', { ...PHONE, code: (await offer()).code })).toMatchObject(banned);
  expect(await post('offer', { ...PHONE, saves: '' })).toMatchObject(banned);
});
