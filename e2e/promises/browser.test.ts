// What browsers have stored, and the files that they have exported: every later version must open all of it.
// Samples are only ever added. A new key, or a new version of one, goes in the next `browser/storage.N.json`.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openArcade, shareServer } from '../support/browser.ts';
import { pileOf } from '../support/card-player.ts';
import { builtFiles } from '../support/plain-host.ts';
import { importSaves } from '../support/saves.ts';
import { button, downloadBy } from '../support/sheep.ts';

shareServer();

type Stored = Record<string, string>;

const FOLDER = fileURLToPath(new URL('browser/', import.meta.url));
const DEVICE = { viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' } as const;
/** Those of the first release that a series has replaced. */
const FORMER_KEY = /\.(game|match|table)$/;

/** The first release's note of the tries that it had spent. The server knows them. */
const UNUSED_KEY = /cards\.daily$/;

const samples = (kind: string) => readdirSync(FOLDER).filter((name) => name.startsWith(`${kind}.`));
const read = (name: string) => JSON.parse(readFileSync(FOLDER + name, 'utf8'));

async function openWith(page: Page, stored: Stored) {
  await page.goto('');
  await page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, stored);
  await page.reload();
}

/** Loads the code of every screen, each of which opens what it keeps. Gives the keys that were asked for. */
function loadEveryScreen(page: Page): Promise<string[]> {
  const scripts = [...builtFiles().keys()].filter((name) => /^assets\/(?!.*worker).*\.js$/.test(name));
  // As text, since the test runner would rewrite an `import()`.
  return page.evaluate(`Promise.all(${JSON.stringify(scripts)}.map((name) => import('./' + name))).then(() => asked)`);
}

test('every key has a sample, and every sample is asked for and opens', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  await page.addInitScript(`{
    const { getItem } = Storage.prototype;
    window.asked = [];
    Storage.prototype.getItem = function (key) { asked.push(key); return getItem.call(this, key); };
  }`);
  // A link that the server did not know would be forgotten.
  await page.route('**/api/link/collect', (route) => route.fulfill({ json: { isOver: false, saves: null } }));
  // So would the host's name and a frame that the server did not know.
  await page.route(/api\/(masthead|rooms\/\w+)$/, (route) => route.fulfill({ body: '' }));
  const all: Stored[] = samples('storage').map(read);
  // A saved game is opened only when it is played, and a copy only when it is put back.
  const isOpenedAtOnce = (key: string) =>
    !/\.(game|match|table|series|practice|ladder|\d+)$/.test(key) && !UNUSED_KEY.test(key);
  const keys = new Set(all.flatMap(Object.keys).filter(isOpenedAtOnce));
  for (const stored of all) {
    await openWith(page, stored);
    expect(new Set((await loadEveryScreen(page)).filter(isOpenedAtOnce))).toEqual(keys);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
  }
});

test('each game goes on from what the first release stored', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  const shows = (text: RegExp) => expect.poll(() => page.locator('#app').textContent()).toMatch(text);
  const stored: Stored = read('storage.1.json');
  await openWith(page, stored);

  await page.goto('#/13out');
  await shows(/Deal 617\s*2 moves/);
  expect(await pileOf(page, 'KH')).toBe('2');
  expect(await button(page, 'Sound').getAttribute('aria-pressed')).toBe('false');
  await page.goto('#/peanuts');
  await shows(/Deal 42/);
  expect(await pileOf(page, 'AS')).toBe('F');
  await page.goto('#/8ball');
  await shows(/Ada.*3.*Bea/);
  await page.goto('#/sheep');
  await shows(/Paused/);
  await shows(/Ada/);

  await page.goto('#/');
  await button(page, 'Your saves').click();
  await expect.poll(() => page.locator('.set-aside p').allTextContents()).toEqual(['Sound settingCould not be opened']);
  const now: Stored = await page.evaluate(() => ({ ...localStorage }));
  for (const key of Object.keys(stored).filter((each) => each.endsWith('.game'))) {
    const { current } = JSON.parse(now[key.replace('.game', '.series')]!).data;
    expect(current.record).toMatchObject(JSON.parse(stored[key]!).data.record);
  }
  expect(Object.keys(now).filter((key) => FORMER_KEY.test(key))).toEqual([]);
});

test('each series goes on as it was stored', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  const shows = (text: RegExp) => expect.poll(() => page.locator('#app').textContent()).toMatch(text);
  await openWith(page, read('storage.3.json'));
  await page.goto('#/13out');
  await shows(/Deal 617\s*2 moves/);
  await page.goto('#/peanuts');
  await shows(/Deal 42/);
  await page.goto('#/sheep');
  await shows(/Ada.*Paused/);
  await page.goto('#/8ball');
  await shows(/Practice/);
  await button(page, 'Menu').click();
  await page.keyboard.press('2');
  await shows(/Ada.*3.*Bea/);
});

test('a guided deal goes on as it was stored', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  await openWith(page, read('storage.7.json'));
  await page.goto('#/peanuts');
  await button(page, 'Skip the guide').waitFor();
  expect(await page.locator('.facts').textContent()).toMatch(/Deal 145024/);
});

test('a game against a ghost goes on as it was stored, from the link that it answers', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  const stored: Stored = read('storage.15.json');
  await openWith(page, stored);
  await page.goto(`#/peanuts?beat=${JSON.parse(stored['coverdisk.peanuts.ghost.series']!).data.format.packed}`);
  await expect.poll(() => page.locator('#app').textContent()).toMatch(/Ada.*Deal 42\s*2 moves/);
});

test('a cup of Sheep goes on as it was stored', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  await openWith(page, read('storage.10.json'));
  await page.goto('#/sheep?cup');
  await expect.poll(() => page.locator('#app').textContent()).toMatch(/Ada.*0:57.*Round 3 of 5/);
});

test('a trial of Sheep, and a game against a ghost, go on as they were stored', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  const shows = (text: RegExp) => expect.poll(() => page.locator('#app').textContent()).toMatch(text);
  await openWith(page, read('storage.14.json'));
  await page.goto('#/sheep?daily=2026-03-14');
  await shows(/Time 0:50.*Paused/);
  await page.goto(read('sheep-ghost-link.json'));
  await shows(/Ada.*Time 0:50.*Paused/);
});

test('a daily clearance, and links to beat a game of pool, go on as they were stored', async (context) => {
  const { page } = await openArcade(context, DEVICE);
  const shows = (text: RegExp) => expect.poll(() => page.locator('#app').textContent()).toMatch(text);
  const links = read('pool-ghost-links.json');
  await openWith(page, read('storage.13.json'));
  await page.goto('#/8ball?daily=2026-03-14');
  await shows(/Shot 3 · par 8.*3 reds to go/);
  await page.goto(links.clearance);
  await shows(/Shot 2 · par 8.*Ada Shot 2: 4 reds/);
  await page.goto(links.frame);
  await shows(/Dot.*Ada won in 1 shot/);
});

test.for(samples('saves'))('%s is imported, and all of it is exported again', async (name, context) => {
  const { page, server } = await openArcade(context, DEVICE);
  const { kind, items } = read(name);
  await page.goto('');
  await button(page, 'Your saves').click();
  expect(await importSaves(page, FOLDER + name)).toMatch(/^Imported \d+ items\.$/);
  const { text } = await downloadBy(page, 'Export', server.folder.path);
  const expected = Object.entries<{ data: { record: object } }>(items).flatMap(([key, item]) => {
    if (!key.endsWith('.game')) return FORMER_KEY.test(key) ? [] : [[key, item]];
    return [[key.replace('.game', '.series'), { data: { current: { record: item.data.record } } }]];
  });
  expect(JSON.parse(text)).toMatchObject({ kind, items: Object.fromEntries(expected) });
});
