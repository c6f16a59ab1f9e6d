// A made-up game is put in the list of games and nowhere else. Each layer must learn of it from there.
import { expect, test, vi } from 'vitest';
import { ok } from '../core/result.ts';
import { scratchFolder } from '../host/testing/scratch-folder.ts';
import { RANKED_GAMES } from '../scores/tables/boards.ts';
import { telnet } from '../server/callers/telnet/telnet.ts';
import { openCallListener } from '../server/callers/testing/test-call-listener.ts';
import { defaultsRoute } from '../server/http/defaults-route.ts';
import type { HttpRoute } from '../server/http/route.ts';
import { scoreRoutes } from '../server/scores/routes.ts';
import { FILE_KINDS } from './commands/check.ts';

vi.mock(import('../games/index.ts'), async (original) => {
  const { counting } = await import('../core/testing/counting-game.ts');
  const fifth: typeof counting = {
    ...counting,
    ranking: { rule: 'Every game counts.' },
    boards: [{ board: 'counting/ten', name: 'To ten' }],
    iniName: 'COUNT.INI',
    ini: {
      defaults: { goal: 10, step: 1 },
      read: (bytes) => ({ ok: true, value: { values: { goal: bytes.length }, warnings: [] } }),
    },
  };
  const list = await original();
  return { ...list, GAMES: [...list.GAMES, fifth] };
});

async function get(routes: HttpRoute[], path: string) {
  const route = routes.find((each) => each.path.test(path))!;
  const parts = route.path.exec(path)!.slice(1);
  const query = new URLSearchParams();
  const { body } = await route.answer({ parts, query, body: null, address: '', isFromThisMachine: true });
  return JSON.parse(body);
}

test('its boards are listed and served, and callers get a tab for them', async () => {
  const tables = vi.fn(async () => ok([[]]));
  const ratings = async () => ok([]);
  const none = async () => ok(undefined);
  const routes = scoreRoutes({ tables, ratings, champions: ratings, find: none, place: none, ratingPlace: none });
  const entry = { game: 'counting', board: 'counting/ten', name: 'To ten', hasDaily: false };
  expect(await get(routes, '/api/boards')).toContainEqual(entry);
  expect(await get(routes, '/api/scores/counting')).toEqual([]);
  expect(tables).toHaveBeenCalledWith([expect.objectContaining({ board: 'counting/ten' })]);
  const { dial, terminalOn } = openCallListener(telnet);
  const caller = terminalOn(dial());
  await caller.type('Ann\r', 'Hello, Ann');
  // The daily deals have a tab too.
  expect(await caller.type(`t${RANKED_GAMES.length + 1}`, 'To ten')).toContain('Counting');
});

test('its INI file is served and checked', async () => {
  const folder = scratchFolder();
  folder.write('count.ini', 'abc');
  const defaults = await get([defaultsRoute({ dataFolder: folder.path, warn() {} })], '/api/defaults');
  expect(defaults).toMatchObject({ counting: { file: 'COUNT.INI', settings: { goal: 3 } } });
  const kind = FILE_KINDS.find(({ names }) => names.test('count.ini'))!;
  expect(kind.kind).toBe('counting-ini');
  expect(kind.read(new Uint8Array(3), '')).toMatchObject(ok({ fields: { goal: 3, step: 1 } }));
});
