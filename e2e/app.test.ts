// The page as an app: its weight, playing offline, and updates.
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { faultsOn } from './support/audit.ts';
import { openArcade, openPage, shareServer } from './support/browser.ts';
import { pileOf, playMoves } from './support/card-player.ts';
import { builtFiles, nextVersion, startPlainHost } from './support/plain-host.ts';
import { phaseOf, untilPhase } from './support/pool-player.ts';
import { button, dropFile, letTimePass, PEN, SMALL_WINDOW } from './support/sheep.ts';

shareServer();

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
    expect(needed).toEqual(needed.slice(0, 6));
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
  for (const screen of ['scores', '8ball?room=BCDF']) {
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
  await page.getByRole('button', { name: 'Skip the guide' }).click();
  await page.getByText('Easy deal').waitFor();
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

/** As Chrome's translator does it: each run of text nodes gives way to one pair of `<font>` elements. */
const translate = (page: Page) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll<HTMLElement>('#app :not(font, svg, svg *, option)')) {
      let font: Element | undefined;
      for (const node of Array.from(element.childNodes)) {
        if (!(node instanceof Text)) font = undefined;
        else if (node.data !== '') {
          if (!font) node.before((font = document.createElement('font')));
          (font.firstChild ?? font.appendChild(document.createElement('font'))).textContent += node.data.toUpperCase();
          node.remove();
        }
      }
    }
  });

test('on a translated page, live text stays live and fixed text stays translated', async (context) => {
  const { page } = await openArcade(context, { viewport: { width: 900, height: 600 }, reducedMotion: 'reduce' });
  const textOf = (selector: string) => expect.poll(() => page.locator(selector).first().textContent());

  await page.goto('#/13out?deal=617');
  await page.locator('.card').first().waitFor();
  for (const [move, facts] of [
    ['KH>2', /^DEAL 617\s*1 move[^s]/],
    ['turn', /^DEAL 617\s*2 moves[^s]/],
  ] as const) {
    await translate(page);
    await playMoves(page, [move], ['keys']);
    await textOf('.facts').toMatch(facts);
  }
  await textOf('.bar a').toBe('HOME');

  await page.goto('#/peanuts?deal=42');
  await playMoves(page, ['turn'], ['keys']);
  await translate(page);
  await letTimePass(page);
  await textOf('[role=timer]').toMatch(/^\D*\d+:\d\d\D*$/);

  await page.goto('#/sheep?setup');
  await button(page, 'Start').click();
  await page.locator('[role=timer]').waitFor();
  await translate(page);
  await letTimePass(page);

  await page.evaluate(() => (localStorage['coverdisk.8ball.options'] = '{"version":1,"data":{"control":"classic"}}'));
  await page.goto('#/8ball');
  await untilPhase(page, 'aiming');
  await translate(page);
  await page.keyboard.press('Space');
  await untilPhase(page, 'timing');
  // A press in the bar's first moment starts it again.
  await expect
    .poll(async () => (await page.keyboard.press('Space'), phaseOf(page)), { interval: 600 })
    .not.toBe('timing');
  await textOf('.pool-status').toMatch(/[a-z]/);
  await textOf('.bar a').toBe('HOME');

  // A text that comes and goes is added and removed, not rewritten.
  await page.goto('#/join');
  await button(page, 'Join').click();
  await textOf('[role=alert]').toMatch('four letters');
  await translate(page);
  await page.locator('input').fill('J');
  await textOf('[role=alert]').toBe('');
});

test('a notice covers nothing, and ends with its cause or its screen unless it tells of a loss', async (context) => {
  const { page } = await openArcade(context, { ...SMALL_WINDOW, reducedMotion: 'reduce' });
  const shown = () => expect.poll(async () => (await page.locator('.notice').allTextContents()).join('|'));
  await page.clock.install();
  await page.goto('#/13out?deal=0');
  await shown().toMatch('deal "0"');
  const [table, strip] = await Promise.all(['.game-area', '.notice'].map((each) => page.locator(each).boundingBox()));
  expect(table!.y + table!.height).toBeLessThanOrEqual(strip!.y + 1);
  await page.clock.fastForward(60_000);
  await shown().toMatch('deal "0"');
  await button(page, 'Sound').click();
  await shown().toBe('');

  await goTo(page, '#/chess');
  await shown().toMatch('no game called');
  await goTo(page, '#/sheep?setup');
  await button(page, 'Start').waitFor();
  await shown().toBe('');
  for (const name of ['a', 'b', 'c', 'd']) {
    await dropFile(page, `${name}.lvl`, 'nonsense');
    await shown().toMatch(new RegExp(`^${name}\\.lvl[^|]*\\.$`));
  }
  await dropFile(page, 'pen.lvl', PEN);
  await shown().toBe('');

  await button(page, 'Options').click();
  await page.evaluate(() => {
    const refuse = () => {
      throw new Error('Full');
    };
    Object.assign(window, { setItem: Reflect.get(Storage.prototype, 'setItem') });
    Storage.prototype.setItem = refuse;
  });
  await page.getByLabel('Music').click();
  await page.getByRole('dialog').getByText('storage is full').waitFor();
  await goTo(page, '#/chess');
  await shown().toMatch(/no game called.*1 more/);
  await button(page, 'Dismiss').click();
  await shown().toMatch('storage is full');
  await page.evaluate(`Storage.prototype.setItem = setItem; document.dispatchEvent(new Event('visibilitychange'))`);
  await shown().toBe('');
});
