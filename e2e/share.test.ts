// Share on a card result, and "Beat my game".
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { packGhost } from '../src/web/share/ghost.ts';
import { PHONE } from './support/browser.ts';
import { openCards, playMoves, storeFirst } from './support/card-player.ts';
import { button } from './support/sheep.ts';

const [PERFECT, WON] = [0, 3].map((index) => {
  const record = WON_GAMES[index]!;
  return { ...record, engine: 1, at: record.moves.map((_, move) => 2000 * (move + 1)) };
});

const lanes = (page: Page) => page.locator('.ghost-lanes li').allTextContents();
const stored = (page: Page, key: string) => page.evaluate((name) => localStorage[`coverdisk.${name}`], key);

async function giveUp(page: Page) {
  await button(page, 'Give up').last().click();
  await page.getByRole('dialog').press('y');
}

test('a friend plays the same deal against the ghost, keeps their own game, and sends a link back', async (context) => {
  const { page } = await openCards(context, PHONE);
  await storeFirst(page, 'peanuts.game', { record: PERFECT, elapsed: PERFECT!.at.at(-1), isTimed: true });
  await page.clock.install();
  await page.goto('#/peanuts');
  await button(page, 'Share').click();
  expect(await page.getByLabel('Your result').inputValue()).toMatch(
    /^Coverdisk Peanuts!, deal \d+\n52 points in \d:\d\d\nhttp/,
  );
  const link = page.getByLabel('Link to beat');
  const nameless = await link.inputValue();
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  await expect.poll(() => link.inputValue()).not.toBe(nameless);
  const address = await link.inputValue();

  await page.goto('#/peanuts?deal=42');
  await playMoves(page, ['turn'], ['keys']);
  await page.goto(address);
  await page.getByText('10 minutes and no undo').waitFor();
  const ownGame = await stored(page, 'peanuts.series');
  await page.route('**/api/**', (route) => route.fulfill({ body: '' }));
  await button(page, 'Start').click();
  await playMoves(page, PERFECT!.moves.slice(0, 3), ['keys']);
  expect(await button(page, 'Hint').count()).toBe(0);
  await page.clock.fastForward(PERFECT!.at.at(-1)!);
  await expect
    .poll(() => lanes(page))
    .toEqual([expect.stringMatching(/^You \d+ cards left/), expect.stringMatching(/^<b>Ada<\/b> 52 points/)]);
  await page.reload();
  await expect.poll(() => page.locator('.facts').textContent()).toMatch(`Deal ${PERFECT!.setup.deal}3 moves`);

  await giveUp(page);
  await page.reload();
  await page.getByRole('heading', { name: '<b>Ada</b> wins' }).waitFor();
  await button(page, 'Share').click();
  expect(await page.getByLabel('Your result').inputValue()).toContain('I did not beat <b>Ada</b>’s game');
  await page.goto(await link.inputValue());
  await page.getByText(/: \d+ cards left\./).waitFor();
  expect(await stored(page, 'peanuts.series')).toBe(ownGame);
});

test("a link brings its own rules, warns before it ends another's game, and says when it is cut short", async (context) => {
  const { page } = await openCards(context);
  const [ada, bea] = await Promise.all(
    ['Ada', 'Bea'].map(async (name) => unwrap(await packGhost(name, { ...WON!, moves: ['turn'], at: [1] }))),
  );
  await page.goto(`#/13out?beat=${ada}`);
  await button(page, 'Start').click();
  await playMoves(page, ['turn'], ['keys']);
  expect(JSON.parse(await stored(page, '13out.ghost.series')).data.current.record.setup).toMatchObject({
    draw: 'draw1',
  });
  await page.goto(`#/13out?beat=${bea}`);
  await page.getByRole('link', { name: 'Finish that first' }).click();
  await giveUp(page);
  await page.getByRole('heading', { name: 'A tie with Ada' }).waitFor();
  await page.goto(`#/13out?beat=${ada!.slice(0, 40)}`);
  expect(await page.getByRole('alert').textContent()).toMatch(/cut short/);
});

test('a ranked try and its practice share only their result, by the sheet, the clipboard or by hand', async (context) => {
  const { page } = await openCards(context);
  const result =
    /^Coverdisk 13 Out, the daily deal of \d+ \w+\n1 of 52 out( \(practice\))?\nhttp:[\w/.:]+#\/13out\?daily=[\d-]{10}$/;
  const offer = (ways: string) =>
    page.evaluate(`{
    window.sent = undefined;
    for (const [name, value] of Object.entries({ share: undefined, clipboard: undefined, ${ways} }))
      Object.defineProperty(navigator, name, { value, configurable: true });
  }`);
  const clipboard = "clipboard: { writeText: async (text) => (sent = 'Copied ' + text) }";
  await page.goto('#/13out?daily');
  await page.locator('.card').first().waitFor();
  await giveUp(page);

  await offer(`${clipboard}, share: async ({ text }) => { sent = text; throw new DOMException('', 'AbortError'); }`);
  await button(page, 'Share').click();
  expect(await page.evaluate('sent')).toMatch(result);
  expect(await page.locator('dialog, .notice').count()).toBe(0);
  await offer(clipboard);
  await button(page, 'Share').click();
  await page.getByText('Your result is copied.').waitFor();

  await button(page, 'Practise it').click();
  await page.locator('.daily-badge').getByText('Practice').waitFor();
  await giveUp(page);
  await offer('');
  await button(page, 'Share').click();
  expect(await page.getByLabel('Your result').inputValue()).toMatch(result);
  expect(await page.getByLabel('Link to beat').count()).toBe(0);
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toMatch(/cards\\":\[|"moves\\":\[/);
});
