// What the front page remembers: games in play, and the host's name and news.
import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addPage, openArcade, PHONE, shareBrowser } from './support/browser.ts';
import { coverdisk, startServer } from './support/product.ts';

const browser = shareBrowser();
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
  expect(scripts.filter((url) => !/\/(index|front-page)-/.test(url))).toEqual([]);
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

test("the host's name and news stay text, the news changes with no restart, and both show with no server", async (context) => {
  const [name, news] = ['<b>Red</b> & Lion', '<img src=x> Pool night is on Friday.'];
  const { url, folder, output } = await startServer(['--name', name, '--news', news]);
  const page = await addPage(await browser(context), url, PHONE, /ERR_FAILED/);
  const shown = () => page.locator('h1, .host-news bdi').allTextContents();
  const wake = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.goto('');
  await expect.poll(shown).toEqual([name, news]);
  await expect.poll(() => page.title()).toBe(name);

  const file = folder.write('NEWS.TXT', '\ufeffClosed for the café’s party.\r\n');
  await wake();
  await expect.poll(shown).toEqual([name, 'Closed for the café’s party.']);
  folder.write('NEWS.TXT', '');
  await wake();
  await expect.poll(shown).toEqual([name]);
  folder.write('NEWS.TXT', 'One\nTwo');
  await wake();
  await expect.poll(shown).toEqual([name, news]);
  await expect.poll(() => output.stderr + output.stdout).toContain('NEWS.TXT is not shown. It must be one line.');
  rmSync(file);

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
