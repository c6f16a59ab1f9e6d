// The page as an app: its weight, playing offline, and updates.
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { faultsOn } from './support/audit.ts';
import { openArcade, openPage } from './support/browser.ts';
import { pileOf, playMoves } from './support/card-player.ts';
import { builtFiles, nextVersion, startPlainHost } from './support/plain-host.ts';
import { untilPhase } from './support/pool-player.ts';
import { button, letTimePass, SMALL_WINDOW } from './support/sheep.ts';

const APP = { ...SMALL_WINDOW, serviceWorkers: 'allow', reducedMotion: 'reduce' } as const;
const NO_SERVER = /status of 404|ERR_CONNECTION_REFUSED/;

const untilCached = (page: Page) => page.getByText('Ready to play offline.').waitFor({ timeout: 90_000 });
const scriptOf = (page: Page) => page.locator('script[src]').getAttribute('src');
const goTo = (page: Page, hash: string) => page.evaluate((to) => (location.hash = to), hash);

test('the front page costs at most 60 kB of compressed script and style, and a game loads only when chosen', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  const files = builtFiles();
  const code: Buffer[] = [];
  page.on('request', (request) => {
    if (/\.(js|css)$/.test(request.url())) code.push(files.get(request.url().slice(server.url.length))!);
  });
  const gamesLoaded = () =>
    ['peanuts', '13out', '8ball', 'sheep'].filter((id) => code.join().includes(`${id}.options`));

  await page.goto('', { waitUntil: 'networkidle' });
  expect(code.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)).toBeLessThanOrEqual(60_000);
  expect(gamesLoaded()).toEqual([]);
  await page.getByRole('link', { name: 'Philip B. Cook' }).click();
  await page.locator('.card').first().waitFor();
  expect(gamesLoaded()).toEqual(['13out']);
});

test.for(['peanuts', '13out'])(
  'the table of %s needs at most the six requests that a browser makes at once',
  async (game, context) => {
    const { page } = await openArcade(context, SMALL_WINDOW);
    await page.goto('', { waitUntil: 'networkidle' });
    const asked: string[] = [];
    page.on('request', (request) => void asked.push(request.url()));
    await goTo(page, `#/${game}`);
    await page.locator('.card').first().waitFor();
    // Nothing waits for the drawings, the solver or the sounds.
    const needed = asked.filter((url) => !/\.svg$|solver-worker|ZzFX|^(data|blob):/.test(url));
    expect(needed.slice(6)).toEqual([]);
  },
);

test("the server's INI files are asked for beside a game's code, and not after it", async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  await page.goto('', { waitUntil: 'networkidle' });
  const iniRequest = page.waitForRequest('**/api/defaults');
  await page.route('**/*.js', (route) => iniRequest.then(() => route.fallback()));
  await goTo(page, '#/13out');
  await expect.poll(() => page.locator('.card').count()).toBeGreaterThan(0);
});

test('from a sub-folder of a plain host it can be installed, says that online play needs a server, and plays every game offline', async (context) => {
  const host = await startPlainHost();
  const page = await openPage(context, host.url, APP, NO_SERVER);
  await page.goto('');
  await untilCached(page);
  const chromium = await page.context().newCDPSession(page);
  const { installabilityErrors } = await chromium.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest } = await chromium.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([host.url, host.url]);

  await page.evaluate(() => (localStorage['coverdisk.cards.player'] = '{"version":1,"data":"Ada"}'));
  for (const screen of ['scores', '13out?ranked', '8ball?room=BCDF']) {
    await page.goto('about:blank');
    await page.goto(`${host.url}#/${screen}`);
    await page.getByText('came from plain files').first().waitFor();
  }

  host.stop();
  await chromium.send('Network.clearBrowserCache');
  await page.goto('about:blank');
  await page.goto(`${host.url}#/13out?deal=617`);
  await playMoves(page, ['KH>2'], ['keys']);
  await page.keyboard.press('h');
  await page.getByText(/Play it|No way left|No sure win/).waitFor();
  await goTo(page, '#/peanuts');
  await page.getByRole('timer').getByText('Time left').waitFor({ state: 'attached' });
  await goTo(page, '#/8ball');
  await untilPhase(page, 'aiming');
  await goTo(page, '#/sheep');
  await page.getByRole('timer').waitFor();
  await page.keyboard.down('KeyW');
  await letTimePass(page);
  await goTo(page, '#/scores');
  await page.getByText('needs a Coverdisk server, and none answers').waitFor();
});

test("the server's answers are never cached", async (context) => {
  const { page, server } = await openArcade(context, APP);
  await page.goto('');
  await untilCached(page);
  const levels = () => page.evaluate(async () => (await fetch('api/levels')).text());
  expect(await levels()).not.toContain('pond');
  server.folder.write('pond.lvl', '2 1 1\n11\n');
  expect(await levels()).toContain('pond');
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).join());
    return (await cache.keys()).map(({ url }) => url);
  });
  const ownFiles = [...builtFiles().keys()].filter((name) => name !== 'service-worker.js');
  expect(cached.sort()).toEqual(ownFiles.map((name) => server.url + name).sort());
});

test('an update waits for the player, and a game in another tab plays on with its own files', async (context) => {
  const host = await startPlainHost();
  const page = await openPage(context, host.url, APP, NO_SERVER);
  await page.goto('');
  await untilCached(page);
  const oldScript = await scriptOf(page);
  await goTo(page, '#/13out?deal=617');
  await playMoves(page, ['KH>2'], ['keys']);

  host.files = nextVersion(host.files);
  const fresh = await page.context().newPage();
  await fresh.goto('');
  // Nobody has touched this tab, so it takes the new version by itself.
  await expect.poll(() => scriptOf(fresh), { timeout: 90_000 }).toContain('-next');
  await fresh.close();

  await playMoves(page, ['turn'], ['keys']);
  await goTo(page, '#/8ball');
  await untilPhase(page, 'aiming');
  expect(await scriptOf(page)).toBe(oldScript);

  await goTo(page, '#/');
  await button(page, 'Update').waitFor();
  expect(await faultsOn(page, 'an update')).toEqual([]);
  await button(page, 'Update').click();
  await expect.poll(() => scriptOf(page)).toContain('-next');
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await goTo(page, '#/13out');
  expect(await pileOf(page, 'KH')).toBe('2');
  expect(await page.locator('.facts').textContent()).toMatch(/Deal 617\s*2 moves/);
});
