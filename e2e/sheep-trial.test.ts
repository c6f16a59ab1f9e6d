import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { faultsOn } from './support/audit.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { drawSeldom } from './support/few-redraws.ts';
import { startPlainHost } from './support/plain-host.ts';
import { coverdisk, startServer } from './support/product.ts';
import { button, panel, saveRecord, setGamepad } from './support/sheep.ts';
import { PAST_DAY, trialNearItsEnd } from './support/sheep-solo.ts';

const TINY = { viewport: { width: 480, height: 420 }, reducedMotion: 'reduce' } as const;
const NO_SERVER = /status of 404/;

const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`coverdisk.${name}`) ?? '{}').data, key);

test('with no server a trial comes from the date, outlives a reload, and goes to a friend as a ghost', async (context) => {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startPlainHost()]);
  const [ann, bob] = [await addPage(chromium, url, TINY, NO_SERVER), await addPage(chromium, url, TINY, NO_SERVER)];
  for (const page of [ann, bob]) {
    await page.clock.install({ time: `${PAST_DAY}T12:00:00Z` });
    await drawSeldom(page, 250);
  }
  await ann.goto('#/sheep?daily');
  await ann.getByRole('timer').getByText('1:00').waitFor();
  await ann.keyboard.down('w');
  await ann.clock.runFor(4000);
  await ann.keyboard.press('Escape');
  const time = await ann.getByRole('timer').textContent();
  await ann.reload();
  await panel(ann, 'Paused').waitFor();
  expect([await ann.getByRole('timer').textContent(), await stored(ann, 'today.begun')]).toEqual([
    time,
    { sheep: PAST_DAY },
  ]);
  expect((await stored(ann, 'sheep.daily.series')).current.record.moves[0]).toMatchObject({ thrust: 1 });

  // It began on its day, so it is not late after midnight.
  const data = trialNearItsEnd({ day: PAST_DAY, isLate: false });
  await ann.evaluate(
    (text) => localStorage.setItem('coverdisk.sheep.daily.series', text),
    JSON.stringify({ version: 1, data }),
  );
  await ann.clock.setSystemTime('2026-03-15T00:00:01Z');
  await ann.reload();
  await button(ann, /^Resume/).click();
  await ann.getByText(/bot scored|which scored/).waitFor();
  const [{ scores, status }] = coverdisk('replay', (await saveRecord(ann, scratchFolder().path)).path, '--json').json();
  const words = `${scores[0].toLocaleString('en')} points`;
  expect([status, await stored(ann, 'today.results')]).toEqual([
    'finished',
    { [PAST_DAY]: { sheep: { words, merit: scores[0], isLate: false, isRanked: false } } },
  ]);
  expect([(await stored(ann, 'sheep.winners')).trials.length, await stored(ann, 'sheep.series')]).toEqual([
    1,
    undefined,
  ]);

  await button(ann, 'Share').click();
  const link = await ann.getByLabel('Link to beat').inputValue();
  await bob.goto(link);
  const ghostScore = bob.getByRole('listitem').filter({ hasText: 'Your friend' }).locator('b');
  await ghostScore.waitFor();
  await setGamepad(bob, { index: 0, pressed: [0] });
  await bob.clock.runFor(8000);
  await bob.keyboard.press('Escape');
  expect(Number(await ghostScore.textContent())).toBeGreaterThan(0);
  const kept = await stored(bob, 'sheep.ghost.series');
  expect(kept.current.record.setup).toEqual(data.current.record.setup);
  expect(kept.current.record.moves[0]).toMatchObject({ thrust: 1 });

  await bob.goto(link.slice(0, -20));
  await bob.getByRole('alert').getByText('cut short or damaged').waitFor();
  expect(await stored(bob, 'sheep.ghost.series')).toEqual(kept);
});

/** After a SIGUSR2, a server's ticks come twenty times as fast. */
function letServersHurry() {
  const script = `const [now, after] = [performance.now.bind(performance), setTimeout];
    let since = Infinity;
    process.on('SIGUSR2', () => (since = now()));
    performance.now = () => now() + 19 * Math.max(0, now() - since);
    globalThis.setTimeout = (act, ms, ...rest) => after(act, ms < 50 && since < Infinity ? 0 : ms, ...rest);`;
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(scratchFolder().write('hurry.cjs', script))}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test('a server ranks one try, which outlives a SIGKILL, and gives out neither its seed nor its replay', async (context) => {
  const chromium = await sharedBrowser(context);
  letServersHurry();
  const first = await startServer();
  const page = await addPage(chromium, first.url, TINY, /ERR_CONNECTION|WebSocket|status of 503/);
  await drawSeldom(page, 250);
  await page.goto('#/sheep?daily');
  await page.getByRole('timer').waitFor();
  await page.keyboard.down('w');
  await page.getByRole('timer').getByText(/0:5\d/).waitFor();
  first.child.kill('SIGKILL');
  await first.exit;
  const server = await startServer(['--port', new URL(first.url).port], first.folder);
  await page.getByText('Your ranked try. Pop').waitFor();
  await page.getByText('Your ranked try. Pop').waitFor({ state: 'hidden' });
  server.child.kill('SIGUSR2');

  await page.getByText('You are 1st').waitFor();
  await page.getByText(/bot scored/).waitFor();
  const [[day, { sheep }]] = Object.entries<{ sheep: { merit: number } }>(await stored(page, 'today.results')) as [
    [string, { sheep: { merit: number } }],
  ];
  const rows = await (await fetch(`${server.url}api/scores/sheep?day=${day}`)).json();
  expect([sheep, rows]).toMatchObject([{ isRanked: true }, [{ score: sheep.merit }]]);
  expect((await fetch(`${server.url}api/records/${rows[0].id}`)).status).toBe(403);
  expect(await faultsOn(page, 'Ranked trial, ending')).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('seed');

  await page.reload();
  await page.getByText('Your ranked try: ').waitFor();
});
