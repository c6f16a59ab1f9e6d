// What the front page remembers: games in play, and the host's name and news.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openArcade, openPage, PHONE } from './support/browser.ts';
import { storeFirst } from './support/card-player.ts';
import { coverdisk, startServer } from './support/product.ts';

const wake = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const sample = (number: number): Record<string, string> =>
  JSON.parse(readFileSync(new URL(`promises/browser/storage.${number}.json`, import.meta.url), 'utf8'));

test("Continue lists the first release's games with no game's code, and each link leads to its own game", async (context) => {
  const { page } = await openArcade(context, { ...PHONE, reducedMotion: 'reduce' });
  const entries = page.getByRole('region', { name: 'Continue' }).getByRole('link');
  const shows = (text: RegExp) => expect.poll(() => page.locator('#app').textContent()).toMatch(text);
  await page.goto('');
  await page.getByRole('region', { name: 'Today' }).waitFor();
  expect(await page.getByText(/Continue|streak/).count()).toBe(0);

  const won = { first: { rung: 'rung1', at: 1, raceTo: 2, won: 2, lost: 0, bestVisit: 1 } };
  const stored = { ...sample(1), 'coverdisk.8ball.ladder-results': JSON.stringify({ version: 1, data: won }) };
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  const scripts: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.reload({ waitUntil: 'networkidle' });
  expect(await entries.allTextContents()).toEqual([
    'Peanuts! Deal 42, 4 moves',
    '13 Out Deal 617, 2 moves',
    'PC 8 Ball Pool Your match, at 3 – 2',
    'The ladder Next: Barry Wallop',
    'Sheep Paused on Pen',
  ]);
  expect(scripts.filter((url) => !/\/(index|front-page|rolldown-runtime)-/.test(url))).toEqual([]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);

  await entries.getByText('The ladder').click();
  await shows(/Ada.*Barry/);
  await page.goBack();
  await entries.getByText('Your match').click();
  await shows(/Ada.*3.*Bea/);
  await page.goBack();
  await entries.getByText('Deal 617').click();
  await shows(/Deal 617\s*2 moves/);
  await page.keyboard.press('Space');
  await page.goBack();
  await entries.getByText(/Deal 617, [3-9] moves/).waitFor();
});

test("the calendar shows a release's wins, goes by the keys, and the page turns to the next day by itself", async (context) => {
  const { page } = await openArcade(context, { ...PHONE, timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  const best = { score: 52, moves: 88, ms: 254_000 };
  const results = { 'manual/draw1': [{ deal: 9041, best }] };
  await storeFirst(page, '13out.results', { results, dailyDeals: { '2026-12-25 manual/draw1': 9041 } });
  await page.clock.install({ time: '2027-01-01T23:50:00Z' });
  await page.goto('#/?calendar=2099-01-01');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('heading', { name: 'Today, 1 January' }).waitFor();
  for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('25 December, 1 of 4 played');
  await page.reload();
  const won = dialog.getByRole('link', { name: 'Daily 13 Out Done: 52 in 4:14', exact: true });
  expect(await won.getAttribute('href')).toBe('#/13out?daily=2026-12-25');
  await page.keyboard.press('Escape');

  const heading = () => page.locator('.today > header p').textContent();
  expect(await heading()).toMatch(/^Friday,? 1 January .* today at 09:00/);
  await page.clock.fastForward('11:00');
  await expect.poll(heading).toMatch(/^Saturday,? 2 January .* tomorrow at 09:00/);
  // No timer runs in a phone that sleeps.
  await page.clock.setSystemTime('2027-01-05T20:00:00Z');
  await wake(page);
  await expect.poll(heading).toMatch(/^Tuesday,? 5 January .* today at 09:00/);
});

test("the host's name and news stay text, the news changes with no restart, and both show with no server", async (context) => {
  const [name, news] = ['<b>Red</b> & Lion', '<img src=x> Pool night is on Friday.'];
  const { url, folder, output } = await startServer(['--name', name, '--news', news]);
  const page = await openPage(context, url, PHONE, /ERR_FAILED/);
  const shown = () => page.locator('h1, .host-news bdi').allTextContents();
  await page.goto('');
  await expect.poll(shown).toEqual([name, news]);
  await expect.poll(() => page.title()).toBe(name);

  folder.write('NEWS.TXT', '\ufeffClosed for the café’s party.\r\n');
  await wake(page);
  await expect.poll(shown).toEqual([name, 'Closed for the café’s party.']);
  folder.write('NEWS.TXT', '');
  await wake(page);
  await expect.poll(shown).toEqual([name]);
  folder.write('NEWS.TXT', 'One\nTwo');
  await wake(page);
  await expect.poll(shown).toEqual([name, news]);
  await expect.poll(() => output.stderr + output.stdout).toContain('NEWS.TXT is not shown. It must be one line.');

  await page.route('**/api/**', (route) => route.abort());
  await page.reload({ waitUntil: 'networkidle' });
  expect(await shown()).toEqual([name, news]);
});

test.for([
  ['--name', 'W'.repeat(33), 'at most 32 characters, and has 33'],
  ['--news', 'Red\x1b[2J', 'no control codes'],
] as const)('a bad %s is wrong usage, and the error says why', ([flag, text, why]) => {
  const { status, stderr } = coverdisk('serve', '--port', '0', flag, text);
  expect([status, stderr]).toEqual([2, expect.stringContaining(why)]);
  expect(stderr).not.toContain('\x1b');
});
