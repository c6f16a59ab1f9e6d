// Plays patience moves through the page, as a person would.
import type { Page } from 'playwright-core';
import { expect, vi, type TestContext } from 'vitest';
import { isCardMove, partsOf, type CardMove, type PatienceMove, type Target } from '../../src/games/patience/moves.ts';
import { openArcade, PATIENCE_MS, WIDE } from './browser.ts';

type Hand = 'drag' | 'click' | 'double-click' | 'right-click' | 'tap' | 'one-tap' | 'finger-drag' | 'keys';

export const NO_HELP = {
  sendsSafeCardsUp: false,
  flipsReserve: false,
  finishes: false,
  hasFourColours: false,
  dealsOnlyWinnable: false,
};

/** Puts an item in the page's storage before it loads, unless the page has saved its own. */
export const storeFirst = (page: Page, key: string, data: unknown) =>
  page.addInitScript(
    ([name, text]) => (localStorage[name!] ??= text),
    [`coverdisk.${key}`, JSON.stringify({ version: 1, data })],
  );

/** Sets the card options before the page first loads. Nothing plays by itself unless it is named here. */
export function useOptions(page: Page, chosen: object = {}) {
  return storeFirst(page, 'cards.options', { ...NO_HELP, ...chosen });
}

export async function chooseFromMenu(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: `${menu} menu` }).click();
  await page.getByRole('menuitem', { name: item }).first().click();
}

/** A real server and a page on which no card moves by itself or flies. */
export async function openCards(context: TestContext, device = WIDE, options: object = {}) {
  const arcade = await openArcade(context, { ...device, reducedMotion: 'reduce' });
  await useOptions(arcade.page, options);
  return arcade;
}

export const cardOn = (page: Page, card: string) => page.locator(`[data-card="${card}"]`);

/** Asks the page until `script` no longer throws. A locator costs several times as much, and a game takes hundreds. */
const ask = <Answer>(page: Page, script: (selector: string) => Answer, selector: string) =>
  vi.waitFor(() => page.evaluate(script, selector), { interval: 20, timeout: PATIENCE_MS });

/** Runs in the page. */
function findGrip(selector: string) {
  const cards = [...document.querySelectorAll('.card')];
  if (cards.length === 0 || cards.some((card) => card.getAnimations().length > 0)) throw new Error('No cards at rest');
  const box = document.querySelector(selector)?.getBoundingClientRect();
  if (!box?.width) throw new Error(`${selector} is not on the table`);
  return [box.x + box.width / 2, box.y + 5] as const;
}

/** Runs in the page. */
function findPile(selector: string) {
  const [card, twin] = document.querySelectorAll<HTMLElement>(selector);
  if (!card || twin) throw new Error(`${selector} is not on the table just once`);
  return card.dataset.pile;
}

export const pileOf = (page: Page, card: string) => ask(page, findPile, `[data-card="${card}"]`);

/** The strip at the top of a card or a pile, which shows however it is covered. Found once no card is in flight. */
const gripOf = (page: Page, selector: string) => ask(page, findGrip, selector);
const gripOfCard = (page: Page, card: string) => gripOf(page, `[data-card="${card}"]`);
export const gripOfPile = (page: Page, pile: string | number) => gripOf(page, `.pile[data-pile="${pile}"]`);

export async function dragCard(page: Page, card: string, target: Target, { letGo = true } = {}) {
  const [from, to] = [await gripOfCard(page, card), await gripOfPile(page, target)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(to[0] + 9, to[1] + 14, { steps: 2 });
  if (letGo) await page.mouse.up();
}

async function dragByFinger(page: Page, card: string, target: Target) {
  const [from, to] = [await gripOfCard(page, card), await gripOfPile(page, target)];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: from[0], y: from[1] }] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: to[0], y: to[1] }] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
}

async function typeMove(page: Page, card: string, target: Target) {
  const pile = (await pileOf(page, card))!;
  const from = { reserve: 'f', waste: 'g' }[pile] ?? 'abcde'[Number(pile) - 1]!;
  const isChosen = `document.querySelector('[data-card="${card}"][data-state=chosen]') !== null`;
  const choose = () => page.keyboard.press(from).then(() => page.evaluate(isChosen));
  await expect.poll(choose, { interval: 1, message: `${card} by keys` }).toBe(true);
  await page.keyboard.press(target === 'F' ? 's' : 'abcde'[target - 1]!);
}

let taps = 0;

/** Taps the card until it is in its place. The taps land left and right in turn, so that no two make a double tap. */
async function tapInto(page: Page, card: string, target: Target) {
  for (let left = 6; left > 0 && (await pileOf(page, card)) !== String(target); left--) {
    const [x, y] = await gripOfCard(page, card);
    await page.touchscreen.tap(x + (taps++ % 2 ? 10 : -10), y);
  }
}

async function moveCard(page: Page, move: CardMove, hand: Hand) {
  const { card, target } = partsOf(move);
  const press = (at: readonly [number, number]) =>
    hand === 'tap' ? page.touchscreen.tap(...at) : page.mouse.click(...at);
  if (hand === 'drag') await dragCard(page, card, target);
  else if (hand === 'finger-drag') await dragByFinger(page, card, target);
  else if (hand === 'one-tap') await tapInto(page, card, target);
  else if (hand === 'keys') await typeMove(page, card, target);
  else if (hand === 'double-click' && target === 'F') await page.mouse.dblclick(...(await gripOfCard(page, card)));
  else if (hand === 'right-click' && target === 'F')
    await page.mouse.click(...(await gripOfCard(page, card)), { button: 'right' });
  else {
    await press(await gripOfCard(page, card));
    await press(await gripOfPile(page, target));
  }
  await expect.poll(() => pileOf(page, card), { interval: 10, message: `${move} by ${hand}` }).toBe(String(target));
}

/** Plays the moves, taking each of `hands` in turn. */
export async function playMoves(page: Page, moves: readonly PatienceMove[], hands: readonly Hand[]) {
  await page.locator('.card').first().waitFor();
  for (const [index, move] of moves.entries()) {
    const hand = hands[index % hands.length]!;
    if (isCardMove(move)) await moveCard(page, move, hand);
    else if (hand === 'keys') await page.keyboard.press(move === 'turn' ? 'Space' : 'f');
    else {
      const at = await gripOfPile(page, move === 'turn' ? 'stock' : 'reserve');
      await (/tap|finger/.test(hand) ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    }
  }
}

/** Presses H, for a hint and then to play it, until the game is over. The pauses leave the CPU to the solver. */
export async function followHints(page: Page) {
  const press = () => page.keyboard.press('h').then(() => page.evaluate('document.querySelector(".result") !== null'));
  await expect.poll(press, { interval: 40, timeout: 4 * PATIENCE_MS }).toBe(true);
}
