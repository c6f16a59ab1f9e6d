// The card table under second presses, reloads and other people's keyboards.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LOST_GAME, WON_GAMES } from '../src/games/patience/testing/games.ts';
import { shareServer, WIDE } from './support/browser.ts';
import { gripOfPile, openCards, pileOf, playMoves, storeFirst } from './support/card-player.ts';

shareServer();

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const facts = (page: Page) => expect.poll(() => page.locator('.facts').innerText());
const announced = (page: Page) => expect.poll(async () => (await page.getByRole('status').allTextContents()).join('|'));

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, name: string) {
  await button(page, name).focus();
  await press(page, 'Shift+Tab', 'Tab');
}

test('Space presses a button that was tabbed to, and then deals again', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/peanuts?deal=617');
  for (const [index, [name, ...keys]] of [
    ['Game menu', 'Space', 'Escape'],
    ['Game menu', 'Enter', 'ArrowDown', 'ArrowDown', 'Space', 'Tab', 'Escape'],
    ['New', 'Space', 'n'],
    ['Sound', 'Enter'],
    ['Help', 'Space', 'Escape'],
    ['Door screen', 'Space'],
  ].entries()) {
    await tabTo(page, name!);
    await press(page, ...keys, 'Space', 'Space');
    await facts(page).toMatch(new RegExp(`Deal 617\\s+${2 * (index + 1)} moves`));
    await expect.poll(() => button(page, name!).evaluate((each) => each.matches(':focus-visible'))).toBe(true);
  }
  expect(await button(page, 'Door screen').getAttribute('aria-pressed')).toBe('true');
});

test('nothing is played behind a menu, and the keys work on a Russian layout', async (context) => {
  const { page } = await openCards(context);
  const type = (key: string, code: string, ctrlKey = false) =>
    page.evaluate((init) => document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', init)), {
      key,
      code,
      ctrlKey,
      bubbles: true,
      cancelable: true,
    });
  await page.goto('#/13out?deal=617');
  const stock = await gripOfPile(page, 'stock');
  await button(page, 'Game menu').click();
  await press(page, 'c', 'b');
  await page.mouse.click(...stock);
  await page.getByRole('menu').waitFor({ state: 'detached' });
  expect(await pileOf(page, 'KH')).toBe('3');

  await type('с', 'KeyC');
  await type('и', 'KeyB');
  await expect.poll(() => pileOf(page, 'KH')).toBe('2');
  await facts(page).toMatch(/\s1 move/);
  await type('г', 'KeyU');
  await facts(page).toMatch(/\s0 moves/);
  await type('к', 'KeyR');
  await facts(page).toMatch(/\s1 move/);
  await type('я', 'KeyZ', true);
  await facts(page).toMatch(/\s0 moves/);
  await press(page, 'Space', 'n');
  await page.getByRole('dialog').waitFor();
  await type('н', 'KeyY');
  await facts(page).not.toMatch(/Deal 617\s/);
});

test('"No way left" outlasts more presses of Hint and Space, and finds its answer', async (context) => {
  const { page } = await openCards(context);
  const panel = page.getByRole('region', { name: 'No way left' });
  await page.goto('#/13out?deal=2');
  await playMoves(page, LOST_GAME.moves, ['keys']);
  await panel.waitFor();
  await press(page, 'h', 'Space', 'Space');
  await panel.getByText('It could still be won').waitFor();
  await tabTo(page, 'Game menu');
  await press(page, 'Space', 'Escape', 'Space', 'Space');
  await button(page, 'See the table').click();
  expect(await page.locator('.facts').innerText()).toMatch(new RegExp(`Deal 2\\s+${LOST_GAME.moves.length} moves`));
  await press(page, 'h');
  await panel.waitFor();
  await press(page, 'h');
  await panel.getByText('It could still be won').waitFor();
});

test('undo after a reload takes automatic moves too', async (context) => {
  const { page } = await openCards(context, WIDE, { sendsSafeCardsUp: true });
  await storeFirst(page, 'hints-seen', ['peanuts']);
  await page.goto('#/peanuts');
  await button(page, 'Options').click();
  await page.getByLabel('Practice').check();
  await press(page, 'Escape');
  await page.goto('#/peanuts?deal=1013');
  await facts(page).toMatch(/Deal 1013/);
  await press(page, 'Space', 'h');
  await button(page, 'Play it').waitFor();
  expect(await pileOf(page, 'AD')).toBe('F');
  await page.reload();
  await button(page, 'Undo').click();
  await facts(page).toMatch(/\s0 moves/);
});

test('the door view takes the focus and speaks, and its result outlives a reload but counts once', async (context) => {
  const { page } = await openCards(context);
  const won = WON_GAMES[0]!;
  const saved = { version: 1, data: { record: { ...won, moves: won.moves.slice(0, -1) }, elapsed: 0, isTimed: true } };
  await page.goto('#/');
  await page.evaluate((text) => localStorage.setItem('coverdisk.peanuts.game', text), JSON.stringify(saved));
  await page.goto('#/peanuts');
  await button(page, 'Door screen').click();
  await tabTo(page, 'Help');
  await press(page, 'Tab');
  expect(await page.locator(':focus').getAttribute('role')).toBe('application');
  await press(page, 'a');
  await announced(page).toContain('column is empty');
  await press(page, 'f');
  await announced(page).toMatch(/Draw pile: King.*Where to/);
  await press(page, 's');
  await announced(page).toMatch(/King of \w+ to its suit spot.*PEANUTS!.*52 points/);

  const kept = () => page.evaluate(() => ['honours', 'results'].map((key) => localStorage[`coverdisk.peanuts.${key}`]));
  const before = await kept();
  await page.reload();
  await announced(page).toMatch(/PEANUTS!.*52 points/);
  await button(page, 'Door screen').click();
  await page.getByText('Par for this deal is 52').waitFor();
  expect(await kept()).toEqual(before);

  await page.goto('#/');
  await page.goto('#/peanuts');
  await facts(page).toMatch(/\s0 moves/);
});

test('no pixel is read back, and on the smallest phone the first hint covers no pile', async (context) => {
  const { page } = await openCards(context, { viewport: { width: 320, height: 568 } });
  await page.addInitScript(`
    delete HTMLCanvasElement.prototype.toDataURL;
    delete HTMLCanvasElement.prototype.toBlob;
    window.getImageData = CanvasRenderingContext2D.prototype.getImageData;
    delete CanvasRenderingContext2D.prototype.getImageData;`);
  await page.goto('#/peanuts?deal=617');
  const hint = (await page.getByText('Drag cards').boundingBox())!;
  const stock = (await page.locator('.pile[data-pile=stock]').boundingBox())!;
  expect(hint.y + hint.height).toBeLessThanOrEqual(stock.y);

  await page.goto('#/13out');
  await button(page, 'Options').click();
  const paintedBacks = `[...document.querySelectorAll('.back-picture')].filter(
    (canvas) => getImageData.call(canvas.getContext('2d'), 9, 9, 1, 1).data[3]).length`;
  await expect.poll(() => page.evaluate(paintedBacks)).toBe(2 + 12);
});
