import { join } from 'node:path';
import Database from 'libsql';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cardsOf } from '../src/games/patience/deal.ts';
import { LOST_GAME, WON_GAMES } from '../src/games/patience/testing/games.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { DATABASE_NAME } from '../src/scores/database/location.ts';
import { Outbox } from '../src/scores/outbox.ts';
import { idOf, scoreOf } from '../src/scores/testing/scores.ts';
import { addPage, PHONE, sharedBrowser, WIDE } from './support/browser.ts';
import { chooseFromMenu, followHints, playMoves, useOptions } from './support/card-player.ts';
import { startServer } from './support/product.ts';

/** The count of moves before the lost game's first mistake. */
const BEFORE_MISTAKE = LOST_GAME.moves.indexOf('6H>1');

async function open(
  context: Parameters<typeof sharedBrowser>[0],
  device = WIDE,
  options = {},
  folder = scratchFolder(),
) {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startServer([], folder)]);
  const page = await addPage(chromium, url, { ...device, reducedMotion: 'reduce' });
  await useOptions(page, options);
  return page;
}

async function openSaved(page: Page, record: typeof LOST_GAME) {
  const saved = JSON.stringify({ version: 1, data: { record, elapsed: 0 } });
  await page.addInitScript(([key, text]) => (localStorage[key!] ??= text), [`coverdisk.${record.game}.game`, saved]);
  await page.goto(`#/${record.game}`);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const reviewOn = (page: Page) => page.getByRole('region', { name: 'Review' });
const graphOn = (page: Page) => page.getByRole('slider', { name: 'The chance to win' });
const movesOn = async (page: Page) =>
  parseInt(
    (await page
      .locator('.facts')
      .getByText(/^\d+ moves?$/)
      .textContent())!,
  );

test("a lost game's review shows the mistake, and the game is won from there", async (context) => {
  const page = await open(context, PHONE, { sendsSafeCardsUp: true, finishes: true });
  await openSaved(page, LOST_GAME);
  await button(page, 'Hint').last().tap();
  await page.getByText(/mistakes?, where a better move could be seen/).waitFor();
  await button(page, 'Review the game').tap();
  await reviewOn(page)
    .getByText(/^Mistake: from \d+% to \d+%/)
    .waitFor();
  const caption = await page.locator('.review-caption').innerText();
  expect(caption).toContain('Played the 6♥ to an empty column. Better: deal once, then the 7♣ to an empty column.');
  for (const viewport of [WIDE.viewport!, PHONE.viewport!]) {
    await page.setViewportSize(viewport);
    const deck = reviewOn(page).locator('[data-glow=hint]');
    await expect.poll(async () => (await deck.boundingBox())?.width).toBeGreaterThan(40);
  }

  await button(page, 'Play on').tap();
  await expect.poll(() => movesOn(page)).toBe(BEFORE_MISTAKE);
  await button(page, 'Play it').tap();
  await button(page, 'Hint').tap();
  await page
    .getByText(/^Move the 7♣ to an empty column/)
    .first()
    .waitFor();
  await followHints(page);
  expect(await page.locator('.result h2').innerText()).toBe('You won!');
  await button(page, 'Review the game').tap();
  await reviewOn(page)
    .getByText(/^Won, /)
    .waitFor();
});

test('keys in a review leave the game alone, and going back in a live game asks first', async (context) => {
  const page = await open(context);
  await openSaved(page, { ...LOST_GAME, moves: LOST_GAME.moves.slice(0, 8) });
  await chooseFromMenu(page, 'Game', 'Review this game');
  await reviewOn(page).getByText('The chance to win was still').waitFor();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'u', 'Space', 'h']) await page.keyboard.press(key);
  expect([await graphOn(page).getAttribute('aria-valuenow'), await movesOn(page)]).toEqual(['2', 8]);
  await button(page, 'Play on').click();
  await page.getByText('This takes back 6 moves.').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');
  await reviewOn(page).waitFor({ state: 'detached' });
  await page.keyboard.press('Space');
  await expect.poll(() => movesOn(page)).toBe(9);
});

test('a ranked game has a review only once it is over, and goes on unranked from the mistake', async (context) => {
  const folder = scratchFolder();
  const page = await open(context, WIDE, {}, folder);
  const database = new Database(join(folder.path, DATABASE_NAME), { timeout: 10_000 });
  // Tomorrow's too, for a run that meets midnight.
  const insert = database.prepare("INSERT INTO daily_deals VALUES ('13out', date('now', ?), ?)");
  for (const when of ['+0 days', '+1 day']) insert.run(when, cardsOf(LOST_GAME.setup).join(' '));
  database.close();
  await page.goto('#/13out?daily');
  for (const [index, move] of LOST_GAME.moves.slice(0, BEFORE_MISTAKE + 2).entries()) {
    await playMoves(page, [move], ['keys']);
    await expect.poll(() => movesOn(page), { interval: 10 }).toBe(index + 1);
  }
  expect(await page.getByRole('button', { name: 'Review' }).count()).toBe(0);
  await page.keyboard.press('q');
  await page.getByRole('dialog').press('y');

  await button(page, 'Review the game').click();
  await reviewOn(page)
    .getByText(/^Mistake/)
    .waitFor();
  await button(page, 'Play on').click();
  await page.getByText('Better: deal once, then the 7♣').waitFor();
  expect(await movesOn(page)).toBe(BEFORE_MISTAKE);
  await page.keyboard.press('Space');
  await page.getByText('Better: the 7♣ to an empty column.').waitFor();
  await page.keyboard.press('q');
  await page.getByRole('dialog').press('y');
  await page.getByText('That was practice').waitFor();
});

test("a replay's review stops the replay, and hands any move to the player's own table", async (context) => {
  const folder = scratchFolder();
  new Outbox(folder.path).put(scoreOf(1, 'Ada', 52, { record: { ...WON_GAMES[0]!, engine: 1 } }));
  const page = await open(context, WIDE, {}, folder);
  await page.goto(`#/peanuts?watch=${idOf(1)}`);
  await button(page, 'Review').click();
  await reviewOn(page)
    .getByText(/^Won, /)
    .waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Play').waitFor();

  await page.keyboard.press('r');
  for (const key of ['Home', 'PageUp']) await graphOn(page).press(key);
  await button(page, 'Play on').click();
  await button(page, 'Hint').waitFor();
  await page.reload();
  await expect.poll(() => movesOn(page)).toBe(10);
});
