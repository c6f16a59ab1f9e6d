import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { coverdisk, startServer } from './support/product.ts';

async function levelServer() {
  const server = await startServer();
  const get = (path: string, headers = {}) => fetch(`${server.url}api/${path}`, { headers });
  const json = async (path: string, headers = {}) => JSON.parse(await (await get(path, headers)).text());
  const own = async () => (await json('levels')).filter(({ builtIn }: { builtIn: boolean }) => !builtIn);
  return { ...server, get, json, own };
}

test('levels appear, change and go without a restart, in any letter case and encoding', async () => {
  const { folder, get, json, own } = await levelServer();
  expect(await json('levels')).toContainEqual({ name: 'Paddock', width: 26, height: 16, bubbles: 8, builtIn: true });

  const path = folder.write('Größe #2.LVL', Buffer.from('\ufeff3 1 9\r\n121\r\n', 'utf16le'));
  expect(await own()).toEqual([{ name: 'Größe #2', width: 3, height: 1, bubbles: 9, builtIn: false }]);
  expect(await (await get(`levels/${encodeURIComponent('größe #2')}`)).text()).toBe('3 1 9\r\n121\r\n');
  folder.write('Größe #2.LVL', '1 1 4\n1');
  expect(await own()).toMatchObject([{ width: 1, bubbles: 4 }]);
  rmSync(path);
  expect(await own()).toEqual([]);
});

test('a bad level hides no other, and is told to the operator and to a player on the same machine only', async () => {
  const { folder, output, json, own } = await levelServer();
  folder.write('bad.lvl', '3 1 1\n1x1\n');
  folder.write('good.lvl', '1 1 1\n1\n');
  mkdirSync(join(folder.path, 'folder.lvl'));
  expect(await own()).toMatchObject([{ name: 'good' }]);
  await expect.poll(() => output.stderr).toMatch(/bad\.lvl, line 2: Square 2.*"x"/);
  expect(await json('level-folder')).toEqual({
    folder: folder.path,
    faults: [expect.stringMatching(/^bad\.lvl, line 2/), expect.stringMatching(/^folder\.lvl: .*not a plain file/)],
  });
  expect(await json('level-folder', { 'x-forwarded-for': 'elsewhere' })).toEqual({ folder: null, faults: [] });
});

test('only a listed level can be fetched', async () => {
  const { folder, get } = await levelServer();
  folder.write('notes.txt', 'mine');
  folder.write('inner/deep.lvl', '1 1 1\n1\n');
  for (const name of ['notes.txt', 'inner%2Fdeep', 'nothing']) expect((await get(`levels/${name}`)).status).toBe(404);
});

test("a file with a built-in level's name takes its place", async () => {
  const { folder, json } = await levelServer();
  folder.write('Paddock.lvl', '1 1 1\n1\n');
  expect((await json('levels')).filter(({ name }: { name: string }) => name === 'Paddock')).toMatchObject([
    { width: 1 },
  ]);
});

test('sheep.ini reaches the page with its warnings', async () => {
  const { folder, json } = await levelServer();
  folder.write('SHEEP.INI', '[game]\nsheep_time = 90\nsheep_number = 0\n');
  expect((await json('defaults')).sheep).toMatchObject({
    settings: { sheepTime: 90 },
    warnings: [expect.stringMatching(/^Line 3/)],
  });
});

test("check gives a level's rows, and warns of squares that are cut off", () => {
  const { status, json } = coverdisk('check', scratchFolder().write('isles.lvl', '4 1 2\n1 1 0 1\n'), '--json');
  expect([status, ...json()]).toEqual([
    0,
    {
      ok: true,
      kind: 'level',
      width: 4,
      height: 1,
      bubbles: 2,
      rows: ['1101'],
      warnings: [expect.stringMatching(/1 grid square cut off/)],
    },
  ]);
});
