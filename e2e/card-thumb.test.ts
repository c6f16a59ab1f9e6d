// The card games on a phone, in one hand.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { openArcade, PHONE, PHONE_ON_ITS_SIDE, shareServer, WIDE } from './support/browser.ts';
import { cardOn, chooseFromMenu, gripOfPile, openCards, pileOf, playMoves, storeFirst } from './support/card-player.ts';

shareServer();

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const message = (page: Page) => page.locator('.table-message');
const savedMoves = (page: Page, game: string): Promise<string[]> =>
  page.evaluate((id) => JSON.parse(localStorage[`coverdisk.${id}.series`]).data.current.record.moves, game);

async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** The events carry their own times, so the taps are as close together on a busy machine. */
async function doubleTap(page: Page, locator: Locator) {
  const [x, y] = await middleOf(locator);
  const devTools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestamp + index * 0.06 });
  }
}

test('a game is won by taps alone, with the deck, Undo and Hint under either thumb', async (context) => {
  const { page } = await openCards(context, PHONE);
  const { setup, moves } = WON_GAMES[1]!;
  async function corners() {
    const controls = [page.locator('.pile[data-pile=stock]'), button(page, 'Undo'), button(page, 'Hint')];
    const middles = await Promise.all(controls.map(middleOf));
    return [...new Set(middles.map(([x, y]) => `${y > 680 ? 'bottom' : 'top'} ${x < 195 ? 'left' : 'right'}`))];
  }
  await page.goto(`#/13out?deal=${setup.deal}`);
  await playMoves(page, moves.slice(0, 20), ['one-tap']);
  expect(await corners()).toEqual(['bottom right']);
  await button(page, 'Options').tap();
  await page.getByLabel('Left').tap();
  await page.reload();
  await expect.poll(corners).toEqual(['bottom left']);
  await playMoves(page, moves.slice(20), ['one-tap']);
  await expect.poll(() => page.locator('.result h2').innerText()).toBe('You won!');
});

test('each tap on the deck counts while cards lie over it in flight, and a double tap plays one card', async (context) => {
  const { page } = await openArcade(context, PHONE);
  await page.goto('#/13out?deal=617');
  const deck = await gripOfPile(page, 'stock');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  for (let tap = 0; tap < 8; tap++) await page.touchscreen.tap(...deck);
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)!.className, deck)).toBe('card');
  await expect.poll(() => savedMoves(page, '13out')).toEqual(Array(8).fill('turn'));

  // The King lands on the Ace, and is still under the finger for the second tap.
  await doubleTap(page, cardOn(page, 'KH'));
  await page.touchscreen.tap(...deck);
  await expect.poll(async () => (await savedMoves(page, '13out')).slice(8)).toEqual(['KH>2', 'turn']);
});

test('two quick taps on the 13 Out pile play its card and turn up the next', async (context) => {
  const { page } = await openCards(context, PHONE);
  await page.goto('#/13out?deal=617');
  await playMoves(page, ['KH>2', 'flip'], ['one-tap']);
  await doubleTap(page, page.locator('.card[data-pile=reserve]'));
  await expect.poll(async () => (await savedMoves(page, '13out')).slice(3)).toEqual(['flip']);
});

test("a newcomer is guided to hold Peanuts' last card back, through a reload, and goes on to an easy deal", async (context) => {
  const { page } = await openCards(context, PHONE);
  await page.goto('#/peanuts');
  await button(page, 'Skip the guide').waitFor();
  const said: string[] = [];
  while ((await button(page, 'Got it').count()) === 0) {
    said.push(await message(page).innerText());
    const { x, y } = (await page.locator('[data-glow=hint]').boundingBox())!;
    // Left and right in turn, so that no two make a double tap.
    await page.touchscreen.tap(x + (said.length % 2 ? 12 : 50), y + 10);
    await expect.poll(async () => (await savedMoves(page, 'peanuts')).length).toBe(said.length);
    if (said.length === 3) await page.reload();
    await page.locator('.guide-line').waitFor();
  }
  expect(said.join()).toMatch(/Tap the.*Hold the last draw pile card back/s);
  await button(page, 'Got it').tap();
  await page.getByText('would end the game').waitFor();

  await button(page, 'New').tap();
  await button(page, 'Deal').tap();
  await page.getByText('Easy deal').waitFor();
  await page.getByText('Time left').waitFor();
});

test('the guide can be skipped and keeps out of links, a difficulty holds, and a hint says why', async (context) => {
  const { page } = await openCards(context, WIDE);
  const facts = () => expect.poll(() => page.locator('.facts').innerText());
  await page.goto('#/peanuts?deal=617');
  await page.getByText('Time left').waitFor();
  expect(await button(page, 'Skip the guide').count()).toBe(0);

  await page.goto('#/13out');
  await button(page, 'Skip the guide').click();
  await button(page, 'Change the difficulty').click();
  await page.getByRole('button', { name: /^Hard/ }).click();
  await facts().toMatch(/Hard/);
  await page.reload();
  await button(page, 'New').click();
  await facts().toMatch(/Hard/);
  await chooseFromMenu(page, 'Game', 'Difficulty');
  await button(page, 'Learn with a guided deal').click();
  await button(page, 'Skip the guide').click();

  await page.goto('#/13out?deal=617');
  await facts().toMatch(/Deal 617\s+0 moves/);
  await button(page, 'Options').click();
  await page.getByLabel('One mouse click').check();
  await page.keyboard.press('Escape');
  await cardOn(page, 'KH').click();
  await expect.poll(() => pileOf(page, 'KH')).toBe('2');
  await button(page, 'Hint').click();
  await button(page, 'Play it').waitFor();
  expect(await message(page).innerText()).toMatch(/^[^.]+\. [^.]+\.$/);
});

test.for([
  ['a phone on its side', PHONE_ON_ITS_SIDE],
  ['a wide screen', { ...PHONE, viewport: { width: 1920, height: 950 } }],
] as const)('on %s, under a notice, a message covers no pile and no button', async ([, device], context) => {
  const { page } = await openCards(context, device);
  const covered = () =>
    page.evaluate(() => {
      const line = document.querySelector('.hint-line')!.getBoundingClientRect();
      return [...document.querySelectorAll('.pile, .pile-count, .tool')].flatMap((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return left < line.right && line.left < right && top < line.bottom && line.top < bottom ? [each.outerHTML] : [];
      });
    });
  // Whoever has results is no newcomer, and gets the one first hint and a plain shuffle.
  await storeFirst(page, 'peanuts.results', { results: { timed: [{ deal: 1 }] }, dailyDeals: {} });
  for (const [game, words] of [
    ['peanuts', 'Tap cards'],
    ['13out', 'Skip'],
  ] as const) {
    await page.goto(`#/${game}?deal=soon`);
    await page.locator('.notice').waitFor();
    await page.getByText(words).waitFor();
    await expect.poll(covered).toEqual([]);
  }
  expect(await page.evaluate(() => JSON.parse(localStorage['coverdisk.peanuts.difficulty']).data)).toBe('random');
});
