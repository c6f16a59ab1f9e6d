import { expect, test } from 'vitest';
import { openPage } from './support/browser.ts';
import { pileOf, playMoves } from './support/card-player.ts';
import { untilPhase } from './support/pool-player.ts';
import { coverdisk, startServer } from './support/product.ts';
import { button, downloadBy, letTimePass, SMALL_WINDOW } from './support/sheep.ts';

const STILL = { ...SMALL_WINDOW, reducedMotion: 'reduce' } as const;

/** Makes one of the browser's own functions throw, until the page is loaded again. */
const breaking = (path: string) => `void (${path} = () => { throw new TypeError('A planted fault'); })`;

test('a fault in a frame loop or in drawing the page offers the record, a way home and a fresh start', async (context) => {
  const { url, folder } = await startServer();
  const page = await openPage(context, url, STILL, /A planted fault/);
  async function savedReport() {
    const { path, text } = await downloadBy(page, 'Save the record', folder.path);
    expect(coverdisk('replay', path).status).toBe(0);
    return JSON.parse(text);
  }
  const fault = { error: 'TypeError: A planted fault' };

  await page.goto('#/sheep');
  await page.getByRole('timer').waitFor();
  await page.keyboard.down('KeyW');
  await letTimePass(page);
  await page.evaluate(breaking('CanvasRenderingContext2D.prototype.beginPath'));
  await page.getByText('Sheep has stopped').waitFor();
  expect(await savedReport()).toMatchObject({ game: 'sheep', fault });
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: 'Philip B. Cook' }).waitFor();

  await page.reload();
  await page.goto('#/13out?deal=617');
  await playMoves(page, ['KH>2'], ['keys']);
  await page.evaluate(breaking('HTMLDialogElement.prototype.showModal'));
  await button(page, 'Help').click();
  expect(await savedReport()).toMatchObject({ game: '13out', moves: ['KH>2'], fault });
  await button(page, 'Try again').click();
  expect(await pileOf(page, 'KH')).toBe('2');

  await button(page, 'Help').click();
  await button(page, 'Start afresh').click();
  await expect.poll(() => page.locator('.facts').textContent()).toContain('0 moves');
  expect(await page.evaluate(() => localStorage['coverdisk.13out.series.crashed.1'])).toContain('KH>2');
});

test('a game whose files do not arrive says so, and asks before a reload that would lose a change', async (context) => {
  const { url } = await startServer();
  const page = await openPage(context, url, STILL, /ERR_FAILED/);
  await page.goto('#/13out');
  await page.evaluate(breaking('Storage.prototype.setItem'));
  await button(page, 'Sound').click();
  await button(page, 'Dismiss').click();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Stephen Haigh' }).click();
  await page.getByText(/8 Ball Pool.*not be loaded/).waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByText('your latest changes would be lost').waitFor();
  await button(page, 'Reload').click();
  await untilPhase(page, 'aiming');
  expect(page.url()).toBe(`${url}#/8ball`);
});
