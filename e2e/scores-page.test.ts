// The page of high scores, and the replay behind a card game's score.
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { printable } from '../src/core/text/text.ts';
import { CLEARANCE_BOARD, CLEARANCE_POINTS } from '../src/games/eight-ball/info.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { Outbox } from '../src/scores/outbox.ts';
import type { Score } from '../src/scores/score.ts';
import { AWKWARD_NAMES, frameOf, scoreOf } from '../src/scores/testing/scores.ts';
import { playerKey } from '../src/server/players.ts';
import { openPage, PHONE } from './support/browser.ts';
import { coverdisk, startServer } from './support/product.ts';

const TOKEN = 'a'.repeat(32);
const [PERFECT, WON] = WON_GAMES.map((record) => ({ ...record, engine: 1 }));

function serverWith(...scores: Score[]) {
  const folder = scratchFolder();
  for (const score of scores) new Outbox(folder.path).put(score);
  return startServer([], folder);
}

const faultsOfAccess = async (page: Page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);

test("names stay text, the reader's own row shows below the top, and a daily game has no replay yet", async (context) => {
  const endedAt = new Date().toISOString();
  const { url, folder } = await serverWith(
    ...AWKWARD_NAMES.map((name, index) =>
      scoreOf(index, name, 52 - index, { player: `web:${name}`, record: PERFECT! }),
    ),
    frameOf('d', 'Ada', AWKWARD_NAMES[0]!, { player: playerKey('web', TOKEN), endedAt }),
    scoreOf('e', 'Fewest', CLEARANCE_POINTS - 7, { board: CLEARANCE_BOARD, endedAt, day: endedAt.slice(0, 10) }),
    scoreOf('a', 'Fifth', 20),
    scoreOf('b', 'Sixth', 10),
    scoreOf('c', 'Ada', 5, { player: playerKey('web', TOKEN), endedAt, day: endedAt.slice(0, 10) }),
  );
  const page = await openPage(context, url, PHONE);
  await page.addInitScript(`localStorage['coverdisk.player'] = '{"version":1,"data":"${TOKEN}"}'`);
  await page.goto('#/scores');
  await page.getByRole('radio', { name: 'All time' }).check();
  const allTime = page.getByRole('table', { name: 'Peanuts!, all time' });
  await expect
    .poll(() => allTime.locator('bdi').allTextContents())
    .toEqual([...AWKWARD_NAMES.map(printable), 'Fifth', 'Ada']);
  expect(await allTime.locator('[aria-current]').textContent()).toMatch(/^7Ada You/);
  expect(await allTime.getByRole('link').count()).toBe(5);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport!.width);
  expect(await faultsOfAccess(page)).toEqual([]);

  await page.getByRole('radio', { name: 'PC 8 Ball Pool' }).check();
  const ratings = page.getByRole('table', { name: 'PC 8 Ball Pool, ratings' });
  await expect.poll(() => ratings.locator('[aria-current]').textContent()).toMatch(/^1Ada You Provisional.*1662580$/);
  const clearance = page.getByRole('table', { name: 'daily clearance' });
  expect(await clearance.textContent()).toMatch(/Shots.*Fewest +7 /);
  await page.getByText('No scores yet. The first place is free.').waitFor();
  expect(await ratings.locator('bdi').last().textContent()).toBe(AWKWARD_NAMES[0]);
  expect(await faultsOfAccess(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Peanuts!' }).check();

  await allTime.getByRole('link').first().click();
  expect(await page.locator('.watch-caption bdi').textContent()).toBe(AWKWARD_NAMES[0]);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  const printed = coverdisk('scores', '--dir', folder.path).stdout;
  for (const name of AWKWARD_NAMES) expect(printed).toContain(printable(name));
  expect(printed).not.toContain('\x1b');
});

test('a reader who is below the top 100 sees their place, and their token is in no address', async (context) => {
  const endedAt = new Date().toISOString();
  const today = { endedAt, day: endedAt.slice(0, 10) };
  const { url } = await serverWith(
    ...Array.from({ length: 104 }, (_, tag) => scoreOf(tag, `P${tag}`, 40, today)),
    scoreOf('a', 'Ada', 5, { ...today, player: playerKey('web', TOKEN) }),
  );
  const page = await openPage(context, url, PHONE);
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.addInitScript(`localStorage['coverdisk.player'] = '{"version":1,"data":"${TOKEN}"}'`);
  await page.goto('#/scores');
  const ownRows = async () => (await page.locator('tr[aria-current]').allTextContents()).map((row) => row.slice(0, 10));
  await expect.poll(ownRows).toEqual(['105Ada You', '105Ada You']);
  expect(addresses.join()).not.toContain(TOKEN);
});

test('a replay plays, steps and seeks, takes no move, and Back finds the same table', async (context) => {
  const { url } = await serverWith(scoreOf('a', 'Ada', 52, { board: '13out/straight3', record: WON! }));
  const page = await openPage(context, url);
  await page.goto('#/scores');
  await page.getByText('No scores yet this month.').waitFor();
  await page.getByRole('radio', { name: 'All time' }).check();
  await page.getByRole('radio', { name: 'Peanuts!' }).press('ArrowRight');
  await page.getByRole('combobox', { name: 'Draw' }).selectOption('Straight 3');
  await page.getByRole('table', { name: '13 Out, Straight 3, past champions' }).getByText('Mar 2026').waitFor();
  await page.getByRole('link', { name: 'Watch the game of Ada' }).first().press('Enter');

  const slider = page.getByRole('slider');
  const place = async () => Number(await slider.inputValue());
  await page.getByLabel('Speed').selectOption('2');
  await expect.poll(place).toBeGreaterThan(1);
  for (const key of ['Space', 'Home', 'PageDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.locator('.card').first().click({ force: true });
  await expect.poll(place).toBe(9);
  expect(await page.locator('[data-state]').count()).toBe(0);
  expect(await faultsOfAccess(page)).toEqual([]);

  await slider.press('End');
  await page.getByText(/game is over.*52 points/).waitFor();
  expect(await page.getByRole('link', { name: 'Try this deal' }).getAttribute('href')).toContain(
    `deal=${WON!.setup.deal}`,
  );
  expect(await page.evaluate("localStorage['coverdisk.13out.series']")).toBeUndefined();
  await page.goBack();
  await page.getByRole('table', { name: '13 Out, Straight 3, all time' }).waitFor();
});
