import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { addPage, HOME_HOST, openArcade, PHONE, shareServer } from './support/browser.ts';
import { pileOf, playMoves } from './support/card-player.ts';
import { drawSeldom } from './support/few-redraws.ts';
import { importSaves } from './support/saves.ts';
import { button, downloadBy, dropFile, PEN, SMALL_WINDOW } from './support/sheep.ts';

shareServer();

const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // The next piece is smaller.
      }
    }
  });

test('a game that full storage would not take is exported, and an import elsewhere loses nothing that was there', async (context) => {
  const { page, server } = await openArcade(context, {
    ...PHONE,
    viewport: { width: 320, height: 640 },
    reducedMotion: 'reduce',
  });
  const openSaves = async () => {
    await page.getByRole('link', { name: 'Home' }).click();
    await button(page, 'Your saves').click();
  };
  await page.goto('#/13out?deal=617');
  await page.locator('.card').first().waitFor();
  await fillStorage(page);
  await playMoves(page, ['KH>2'], ['keys']);
  await page.getByText('storage is full or blocked').waitFor();
  await button(page, 'Dismiss').click();
  await openSaves();
  await page.getByText('secret token').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const { path } = await downloadBy(page, 'Export', server.folder.path);

  await page.reload();
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem('coverdisk.13out.options', '{"version":1,"da');
  });
  await page.goto('./#/13out?deal=5');
  await page.getByText(/13 Out options.*not be opened/).waitFor();
  await button(page, 'Dismiss').click();
  await playMoves(page, ['turn'], ['keys']);
  await openSaves();
  expect(await importSaves(page, server.folder.write('pond.json', '{}'))).toMatch(/not a file of.*Nothing was changed/);
  expect(await importSaves(page, path)).toMatch(/^Imported \d items.*set aside/);
  await page.getByRole('group', { name: '13 Out options. Could not be opened' }).waitFor();
  await page.goto('./#/13out');
  expect(await pileOf(page, 'KH')).toBe('2');

  await openSaves();
  await page
    .getByRole('group', { name: 'Saved game of 13 Out. Replaced: Deal 5, 1 move' })
    .getByRole('button', { name: 'Put back' })
    .click();
  await page.getByRole('group', { name: 'Replaced: Deal 617' }).waitFor();
  await page.goto('./#/13out');
  expect(await page.locator('.facts').textContent()).toMatch(/Deal 5\s*1 move/);
});

test('the browser is asked once to keep the saves, when there is something to lose, and the dialog tells its answer', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  let [asked, isKept] = [0, false];
  await page.exposeFunction('persist', () => (isKept = ++asked > 1));
  await page.exposeFunction('persisted', () => isKept);
  await page.addInitScript('if (navigator.storage) Object.assign(navigator.storage, { persist, persisted })');
  // Sheep's time passes as it is drawn, so no round gets under way however slow the machine is.
  await drawSeldom(page, 3_600_000);
  await page.goto('#/sheep');
  await button(page, 'Sound').click();
  await page.goto('#/');
  await button(page, 'Your saves').click();
  await page.getByText('may delete your saves').waitFor();
  expect(asked).toBe(0);

  for (const name of ['pen', 'fold']) {
    await page.goto('#/sheep');
    await page.reload();
    await button(page, 'Sound').waitFor();
    await dropFile(page, `${name}.lvl`, PEN);
    await page.waitForFunction((level) => localStorage['coverdisk.sheep.levels']?.includes(level), name);
  }
  await page.goto('#/');
  await button(page, 'Your saves').click();
  await page.getByText('may delete your saves').waitFor();
  expect(asked).toBe(1);
  await button(page, 'Ask it to keep them').click();
  await page.getByText('has agreed to keep').waitFor();

  const plain = await addPage(page.context().browser()!, server.url.replace('127.0.0.1', HOME_HOST), SMALL_WINDOW);
  await plain.goto('');
  await button(plain, 'Your saves').click();
  await plain.getByText('cannot be asked').waitFor();
});
