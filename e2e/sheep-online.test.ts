import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { levelText } from '../src/games/sheep/testing/worlds.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { pointsText } from '../src/web/sheep/ui/wording.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { hostAs, joinAs, onHomeNetwork } from './support/online.ts';
import { coverdisk, startServer } from './support/product.ts';
import { slowProxyTo, turnsAround } from './support/sheep-online.ts';
import { button, saveRecord, dropFile, panel, SMALL_WINDOW } from './support/sheep.ts';

/** Bubbles keep clear of craft at rest, so with no bots the game cannot end until somebody flies. */
const YARD = levelText(['2222222', ...Array(5).fill('2111112'), '2222222'], 100);
const NAMES = ['Ann', 'Ann 2', '<b>Bob', '<b>Bob 2'];

async function seatTwo(page: Page) {
  await page.getByRole('group', { name: 'Players at this screen' }).getByLabel('2').check();
  await expect.poll(() => page.getByRole('list', { name: 'Your controls' }).getByRole('listitem').count()).toBe(2);
}

test('two pages finish a game by link over a slow line, through a reload, with the scores of the server', async (context) => {
  const browser = await sharedBrowser(context);
  const url = onHomeNetwork(await slowProxyTo((await startServer()).url));
  const [ann, bob] = [await addPage(browser, url, SMALL_WINDOW), await addPage(browser, url, SMALL_WINDOW)];

  await ann.goto('#/sheep?setup');
  await panel(ann, 'New game').waitFor();
  await dropFile(ann, 'Yard.lvl', YARD);
  await expect.poll(() => ann.getByLabel('Level', { exact: true }).inputValue()).toBe('Yard');
  await button(ann, 'Play with friends').click();
  const link = await hostAs(ann, 'Ann');
  await seatTwo(ann);
  await ann.getByLabel('Sheep Time').fill('5');
  await ann.getByLabel('Sheep Number').fill('1');
  await joinAs(bob, link, '<b>Bob');
  await bob.getByText('Yard (a shared level), Sheep Time 0:05, Sheep Number 1, unranked').waitFor();
  await seatTwo(bob);
  await button(ann, 'Start').click();

  const atOnce = { before: 0, after: expect.toSatisfy((turn: number) => turn > 0.3) };
  expect(await turnsAround(ann, 'KeyD')).toEqual(atOnce);
  await bob.reload();
  expect(await turnsAround(bob, 'KeyD')).toEqual(atOnce);

  // Bob alone flies, so the game ends only if his seats have come back to him.
  for (const key of ['KeyW', 'ArrowUp']) await bob.keyboard.down(key);
  while (!(await panel(ann, 'Result').isVisible())) {
    for (const key of ['KeyD', 'ArrowLeft']) await bob.keyboard.press(key, { delay: 200 });
  }
  const { path } = await saveRecord(bob, scratchFolder().path);
  const [{ status, scores, winners }] = coverdisk('replay', path, '--json').json();
  expect(status).toBe('finished');
  for (const page of [ann, bob]) {
    const rows = await panel(page, 'Result').locator('tbody tr').allInnerTexts();
    expect(
      rows.map((row) => row.trim().split(/\s*\t/)).sort(([a], [b]) => NAMES.indexOf(a!) - NAMES.indexOf(b!)),
    ).toEqual(NAMES.map((name, seat) => [name, pointsText(scores[seat]), winners.includes(seat) ? '1' : '0']));
  }
});
