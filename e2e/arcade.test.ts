import { expect, test } from 'vitest';
import { openArcade, PHONE, PHONE_ON_ITS_SIDE, shareServer, WIDE } from './support/browser.ts';
import { pileOf, playMoves } from './support/card-player.ts';

shareServer();

const DISKS = [
  ['Peanuts!', 'Steve Sharpe'],
  ['13 Out', 'Philip B. Cook'],
  ['PC 8 Ball Pool', 'Stephen Haigh'],
  ['Sheep', 'Ben Davis'],
] as const;

test.for([
  ['wide', WIDE],
  ['phone', PHONE],
  ['sideways phone', PHONE_ON_ITS_SIDE],
] as const)(
  'on a %s screen, one click on a disk opens its game, which has help and never scrolls',
  async ([, device], context) => {
    const { page } = await openArcade(context, device);
    await page.goto('');
    for (const [title, author] of DISKS) {
      await page.getByRole('link', { name: author }).click();
      await page.getByRole('heading', { level: 1, name: title }).waitFor();
      const overflow = await page.evaluate(() => [
        document.documentElement.scrollWidth - innerWidth,
        document.documentElement.scrollHeight - innerHeight,
      ]);
      expect(overflow).toEqual([0, 0]);
      await page.getByRole('button', { name: 'Help', exact: true }).click();
      expect(await page.getByRole('dialog').innerText()).toContain(author);
      await page.keyboard.press('Escape');
      await page.getByRole('link', { name: 'Home' }).click();
    }
  },
);

test('mute is remembered', async (context) => {
  const { page } = await openArcade(context);
  const sound = page.getByRole('button', { name: 'Sound' });
  await page.goto('#/13out');
  await sound.click();
  await page.reload();
  expect(await sound.getAttribute('aria-pressed')).toBe('false');
});

test('with storage blocked, the player is told and the game goes on', async (context) => {
  const { page } = await openArcade(context);
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })`);
  await page.goto('#/13out?deal=617');
  await page.getByText('storage is full or blocked').waitFor();
  await playMoves(page, ['KH>2'], ['drag']);
  expect(await pileOf(page, 'KH')).toBe('2');
});

test("two tabs keep each other's statistics, and an idle one never puts an older game back", async (context) => {
  const { page } = await openArcade(context);
  const other = await page.context().newPage();
  await page.goto('#/13out?deal=1');
  await other.goto('#/13out?deal=2');
  await other.locator('.card').first().waitFor();
  await playMoves(page, ['turn'], ['keys']);
  await other.waitForFunction(() => localStorage['coverdisk.13out.results']);
  await playMoves(other, ['turn'], ['keys']);
  const deals = () =>
    other.evaluate(() => JSON.parse(localStorage['coverdisk.13out.results']).data.results['manual/straight3']);
  await expect.poll(deals).toEqual([{ deal: 1 }, { deal: 2 }]);

  await page.waitForFunction(() => localStorage['coverdisk.13out.results'].includes('"deal":2'));
  await page.reload();
  expect(await page.locator('.facts').innerText()).toMatch(/Deal 2\s+1 move/);
});
