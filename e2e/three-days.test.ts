// A player's days from the front page, with the clocks of both the page and the server moved.
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLEARING, EASY_CARDS } from '../src/games/peanuts/race/testing/easy-deal.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { DATABASE_NAME } from '../src/scores/database/location.ts';
import { openPage } from './support/browser.ts';
import { playMoves, useOptions } from './support/card-player.ts';
import { startServer } from './support/product.ts';
import { button, SMALL_WINDOW } from './support/sheep.ts';

const APP = { ...SMALL_WINDOW, serviceWorkers: 'allow', reducedMotion: 'reduce', locale: 'en-GB' } as const;
const NO_SERVER = /ERR_CONNECTION_REFUSED|ERR_INTERNET_DISCONNECTED/;

const FIRST_DAY = '2031-02-27T20:00:00Z';
/** In Los Angeles it is still the 27th. */
const SECOND_DAY = '2031-02-28T01:30:00Z';
/** In Auckland it is already the 2nd. */
const THIRD_DAY = '2031-03-01T13:00:00Z';

function startServerAt(time: string, folder = scratchFolder(), flags: string[] = []) {
  const movedClock = `Date = class extends Date {
    constructor(...parts) { super(...(parts.length > 0 ? parts : [Date.now()])); }
    static now() { return super.now() + ${Date.parse(time) - Date.now()}; }
  };`;
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(scratchFolder().write('clock.cjs', movedClock))}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  return startServer(flags, folder);
}

test('three days of challenges, one of them offline, give the right streak and calendar in any time zone', async (context) => {
  const server = await startServerAt(FIRST_DAY);
  const database = new Database(join(server.folder.path, DATABASE_NAME), { timeout: 10_000 });
  database.prepare("INSERT OR REPLACE INTO daily_deals VALUES ('peanuts', '2031-02-27', ?)").run(EASY_CARDS.join(' '));
  database.close();
  const page = await openPage(context, server.url, APP, NO_SERVER);
  const chromium = await page.context().newCDPSession(page);
  const flyTo = (timezoneId: string) => chromium.send('Emulation.setTimezoneOverride', { timezoneId });
  const today = page.getByRole('region', { name: 'Today' });
  const todayShows = (text: RegExp) => expect.poll(() => today.textContent()).toMatch(text);
  const backToToday = () => page.getByRole('link', { name: 'Back to Today' }).click();

  async function begin13Out(badge: string, place = today) {
    await place.getByRole('link', { name: 'Daily 13 Out' }).click();
    await page.getByText(badge, { exact: true }).waitFor();
    await playMoves(page, ['turn'], ['keys']);
    await page.getByText('1 move', { exact: true }).waitFor({ state: 'attached' });
  }
  async function giveUp() {
    await button(page, 'Give up').click();
    await page.getByRole('dialog').press('y');
    await backToToday();
  }
  async function markedDays(day: string) {
    await page.goto(`./#/?calendar=${day}`);
    await expect
      .poll(() => page.locator('dialog [aria-pressed=true]').textContent())
      .toBe(String(Number(day.slice(8))));
    const marked = page.locator('.month-grid [data-mark]');
    return marked.evaluateAll((cells) => cells.map((cell) => `${cell.ariaLabel}: ${cell.dataset.mark}`));
  }

  await useOptions(page);
  await flyTo('America/Los_Angeles');
  await page.clock.install({ time: FIRST_DAY });
  await page.goto('');
  await todayShows(/27 February.*today at 16:00/);
  await page.clock.fastForward(5000);
  await today.getByRole('link', { name: 'Daily Peanuts!' }).click();
  await page.getByText('Ranked', { exact: true }).waitFor();
  for (const [index, move] of CLEARING.entries()) {
    await page.getByText(new RegExp(`^${index} moves?$`)).waitFor({ state: 'attached' });
    await playMoves(page, [move], ['keys']);
  }
  await backToToday();
  await todayShows(/Peanuts! Done: \d+ in \d:\d\d.*1-day streak/);
  await page.getByText('Ready to play offline.').waitFor({ timeout: 120_000 });

  server.child.kill();
  await server.exit;
  await page.context().setOffline(true);
  await page.clock.setSystemTime(SECOND_DAY);
  await page.reload();
  await todayShows(/28 February.*tomorrow at 16:00(?!.*Done).*1-day streak/);
  await begin13Out('Daily');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: '13 Out Today’s challenge' }).click();
  await page.getByText('1 move', { exact: true }).waitFor({ state: 'attached' });
  await giveUp();
  await todayShows(/13 Out Done: 1 of 52.*2-day streak/);
  expect(await page.getByRole('region', { name: 'Continue' }).count()).toBe(0);

  await startServerAt(THIRD_DAY, server.folder, ['--port', new URL(server.url).port]);
  await page.context().setOffline(false);
  await flyTo('Pacific/Auckland');
  await page.clock.setSystemTime(THIRD_DAY);
  await page.reload();
  await todayShows(/1 March.*today at 13:00(?!.*Done).*2-day streak/);
  await begin13Out('Ranked');
  await giveUp();
  await todayShows(/13 Out Done: 1 of 52.*3-day streak/);

  await button(page, 'Calendar').click();
  await button(page, 'The month before').click();
  await button(page, '26 February').click();
  await begin13Out('Late', page.getByRole('dialog'));
  await giveUp();
  await todayShows(/3-day streak/);
  expect([...(await markedDays('2031-02-26')), ...(await markedDays('2031-03-01'))]).toEqual([
    '26 February, 1 of 4 played, late: late',
    '27 February, 1 of 4 played: kept',
    '28 February, 1 of 4 played: kept',
    '1 March, 1 of 4 played: kept',
  ]);

  await page.clock.fastForward('36:00:00');
  await expect.poll(() => page.locator('.streaks').textContent()).toBe('Streak0 daysLongest3 days');
});
