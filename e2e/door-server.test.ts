import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { hashOfBbsKey } from '../src/scores/bbs/bbses.ts';
import { wonGame } from '../src/terminal/testing/won-games.ts';
import { plinkCommand, stackDeck, startLines, storeDaily13Out } from './support/lines.ts';
import { coverdisk } from './support/product.ts';
import { callProgram } from './support/terminal.ts';

const [PERFECT, ALL_OUT] = [wonGame(0), wonGame(1)];

const addBbs = (folder: string, name: string): string =>
  coverdisk('bbs', 'add', name, '--dir', folder, '--json').json()[0].key;

test("PuTTY's plink finishes a ranked game by RLogin, and a daily try that a SIGKILL cut short", async (context) => {
  const folder = scratchFolder();
  await storeDaily13Out(folder.path, ALL_OUT.deal);
  stackDeck(PERFECT.deal);
  let server = await startLines(folder);
  const [cave, dock] = [addBbs(folder.path, 'The Cave'), addBbs(folder.path, 'Dock')];
  const call = (key: string, door: string) =>
    callProgram(plinkCommand(context, server.rloginPort, key, 'Ann', `xtrn=${door}`));
  const get = async (path: string) => (await fetch(`${server.url}api/${path}`)).json();

  const first = call(cave, 'peanuts');
  await first.see('presents');
  expect(first.terminal.text).toContain('The Cave');
  first.type('\r', ...PERFECT.keys);
  await first.see('You scored 52 points');
  first.type('q  ');
  expect((await first.exit).code).toBe(0);
  expect(first.terminal.text).toContain('Thanks for playing');

  const cut = call(dock, '13out');
  await cut.see('presents');
  // The question comes only after every move before it has been answered.
  cut.type('d\r', ...ALL_OUT.keys.slice(0, 20), 'q');
  await cut.see('only ranked try');
  server.child.kill('SIGKILL');
  await server.exit;
  server = await startLines(folder);
  const back = call(dock, '13out');
  await back.see('presents');
  back.type('d\r', ...ALL_OUT.keys.slice(20));
  await back.see('That was your ranked try');
  expect(await get('scores/peanuts')).toMatchObject([{ name: 'Ann (The Cave)', score: 52 }]);
  expect(await get('scores/13out')).toMatchObject([{ name: 'Ann (Dock)', score: 52, day: expect.any(String) }]);
  await expect
    .poll(() => get('league'))
    .toEqual(['Dock', 'The Cave'].map((name) => ({ name, points: 52, callers: 1, days: 1 })));
  expect([await get('league?month=2020-01'), await get('league?month=March')]).toMatchObject([[], { ok: false }]);

  const renamed = coverdisk('players', 'rename', 'Ann (Dock)', 'Annie', '--dir', folder.path, '--json');
  expect(renamed.json()).toMatchObject([{ name: 'Annie (Dock)' }]);
  expect(coverdisk('bbs', 'remove', 'dock', '--dir', folder.path).status).toBe(0);
  await back.see('has been removed');
  expect(server.output.stderr).toBe('');
});

test('bbs keeps only a hash of each key, and refuses what it cannot do', () => {
  const folder = join(scratchFolder().path, 'new');
  const bbs = (...args: string[]) => coverdisk('bbs', ...args, '--dir', folder, '--json');
  const key = addBbs(folder, 'The Cave');
  const files = readdirSync(folder, { withFileTypes: true }).filter((each) => each.isFile());
  const stored = files.map(({ name }) => readFileSync(join(folder, name), 'latin1')).join('');
  expect(stored).toContain(hashOfBbsKey(key));
  expect(stored).not.toContain(key);
  expect(bbs('list').json()).toEqual([{ ok: true, name: 'The Cave', calls: null, addedAt: expect.any(String) }]);
  for (const [why, ...args] of [
    ['already', 'add', 'THE CAVE'],
    ['at most 24', 'add', 'x'.repeat(25)],
    ['no BBS called', 'remove', 'Cave'],
  ])
    expect(bbs(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(why!) });
  bbs('remove', 'The Cave');
  expect(bbs('add', 'the cave', '--calls', '4').json()).toMatchObject([{ name: 'The Cave', calls: 4 }]);
});

test("bbs add prints a tunnel to the server's machine, also for a BBS that calls its own end of one", () => {
  const printed = (address: string) =>
    coverdisk('bbs', 'add', 'The Cave', '--dir', scratchFolder().path, '--address', address).stdout;
  expect(printed('doors.example.org:5513')).toContain('-L 5513:127.0.0.1:5513 USER@doors.example.org');
  expect(printed('127.0.0.1:5513')).toMatch(/-L 5513:127.0.0.1:5513 USER@SERVER[^]*\?rlogin 127.0.0.1:5513/);
});

test('a system that SQLite has no build for is named, and pointed to RLogin', () => {
  const folder = scratchFolder();
  const otherSystem = folder.write('arch.cjs', "Object.defineProperty(process, 'arch', { value: 'ia32' });");
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(otherSystem)}`);
  expect(coverdisk('bbs', 'add', 'The Cave', '--dir', folder.path)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/SQLite.*ia32.*RLogin/),
  });
});
