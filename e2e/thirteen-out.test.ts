import { expect, test } from 'vitest';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { PHONE, shareServer } from './support/browser.ts';
import { cardOn, chooseFromMenu, dragCard, gripOfPile, pileOf, openCards, playMoves } from './support/card-player.ts';

shareServer();

const [, STRAIGHT, REVERSE, SINGLE] = WON_GAMES;

test('a game won by dragging plays the Endgame, which a key skips', async (context) => {
  const { page } = await openCards(context);
  await page.goto(`#/13out?deal=${STRAIGHT!.setup.deal}`);
  await playMoves(page, STRAIGHT!.moves.slice(0, -1), ['drag']);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await playMoves(page, STRAIGHT!.moves.slice(-1), ['double-click']);

  await page.waitForFunction(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.endgame canvas');
    return canvas
      ?.getContext('2d')!
      .getImageData(0, canvas.height - 40, canvas.width, 1)
      .data.some(Boolean);
  });
  await page.keyboard.press('n');
  expect(await page.locator('.result').innerText()).toContain(`in ${STRAIGHT!.moves.length} moves`);
});

test('a game of Reverse 3 is won by touch on a 360-pixel phone', async (context) => {
  const { page } = await openCards(context, {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  await page.goto(`#/13out?deal=${REVERSE!.setup.deal}`);
  await page.getByRole('button', { name: 'Options' }).tap();
  await page.getByLabel('Reverse 3').tap();
  await page.getByLabel('One tap plays').tap();
  await page.getByRole('button', { name: 'Close' }).tap();
  await playMoves(page, REVERSE!.moves, ['tap', 'finger-drag']);
  await expect.poll(() => page.locator('.result h2').innerText()).toBe('You won!');
});

test("a game of Draw 1, set by the server's 13OUT.INI, is won by keyboard alone", async (context) => {
  const { page, server } = await openCards(context);
  server.folder.write('13out.ini', '[13Out]\r\nDraw = Draw 1\r\n');
  await page.goto(`#/13out?deal=${SINGLE!.setup.deal}`);
  await playMoves(page, SINGLE!.moves, ['keys']);
  await expect.poll(() => page.locator('.result h2').innerText()).toBe('You won!');
});

test('the latest change wins, whether in 13OUT.INI or in the options', async (context) => {
  const { page, server } = await openCards(context);
  const isChosenAfterReload = async (name: string) => {
    await page.reload();
    await page.getByRole('button', { name: 'Options' }).click();
    return page.getByLabel(name).isChecked();
  };
  server.folder.write('13OUT.INI', '[13Out]\nBack = 3\n');
  await page.goto('#/13out');
  expect(await isChosenAfterReload('Mandelbrot')).toBe(true);
  await page.getByLabel('Tartan').check();
  expect(await isChosenAfterReload('Tartan')).toBe(true);
  server.folder.write('13OUT.INI', '[13Out]\nBack = 4\nDrag = <b>sideways</b>\nRules = Canfield\nFinish = Yes\n');
  expect(await isChosenAfterReload('Julia')).toBe(true);
  for (const name of ['Canfield', 'Finish when']) expect(await page.getByLabel(name).isChecked()).toBe(true);
  expect(await page.locator('.notice').textContent()).toMatch(/Line 3: Drag.*Full or Outline.*"<b>sideways<\/b>"/);
});

// Deal 617 has the columns 8H AS KH TH, and the foundation QC.
test('a dragged card follows the mouse as legal piles glow, a wrong drop says why, and undo survives a reload', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/13out?deal=617');
  const home = await cardOn(page, 'KH').boundingBox();
  await dragCard(page, 'KH', 1, { letGo: false });
  await expect.poll(async () => (await cardOn(page, 'KH').boundingBox())!.x).toBeLessThan(home!.x - home!.width);
  await expect.poll(() => page.locator('[data-glow]').getAttribute('data-card')).toBe('AS');
  await page.mouse.up();
  await page.getByText(/K♥ needs.*black Ace/).waitFor();
  expect(await pileOf(page, 'KH')).toBe('3');

  await playMoves(page, ['KH>2'], ['click']);
  await page.reload();
  expect(await pileOf(page, 'KH')).toBe('2');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => pileOf(page, 'KH')).toBe('3');
});

test('the table has the layout of 1992, and its menus deal, pick one of 12 backs, and show the rules and the author', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/13out?deal=617');
  const [deck, waste, up, out, column] = await Promise.all(
    ['stock', 'waste', 'F', 'reserve', 1].map((pile) => gripOfPile(page, pile)),
  );
  const topRow = [deck!, waste!, up!, out!];
  expect(topRow.toSorted(([a], [b]) => a - b)).toEqual(topRow);
  expect(topRow.filter(([, y]) => y >= column![1])).toEqual([]);

  const dialog = page.locator('dialog:modal');
  const backOnTable = () =>
    page
      .locator('.pile canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const firstBack = await backOnTable();
  await chooseFromMenu(page, 'Game', 'Select Card Backs');
  await dialog.getByLabel('Mandelbrot').check();
  expect(await dialog.getByRole('radio').count()).toBe(12);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await backOnTable()) === firstBack).toBe(false);

  for (const [item, words] of [
    ['Rules', 'Get all 52 cards'],
    ['About', 'Philip B. Cook'],
  ] as const) {
    await chooseFromMenu(page, 'Help', item);
    await dialog.getByText(words).waitFor();
    await page.keyboard.press('Escape');
  }
  await chooseFromMenu(page, 'Game', 'Deal');
  await expect.poll(() => page.locator('.facts').innerText()).toMatch(/Deal (?!617\b)\d+/);
});

test('outline dragging leaves the card in its place until the drop', async (context) => {
  const { page, server } = await openCards(context);
  server.folder.write('13OUT.INI', '[13Out]\nDrag = Outline\n');
  await page.goto('#/13out?deal=617');
  const home = await cardOn(page, 'KH').boundingBox();
  await dragCard(page, 'KH', 2, { letGo: false });
  await page.locator('.card-outline').waitFor();
  expect(await cardOn(page, 'KH').boundingBox()).toEqual(home);
  await page.mouse.up();
  await expect.poll(() => pileOf(page, 'KH')).toBe('2');
});

test('a link to another deal asks before it ends a game, and a bad link says what is wrong', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/13out?deal=617');
  await playMoves(page, ['KH>2'], ['keys']);
  await page.goto('#/13out?deal=soon');
  await page.getByText(/deal "soon".*whole number/).waitFor();
  expect(await pileOf(page, 'KH')).toBe('2');
  await page.goto('#/13out?deal=1');
  await page.getByRole('dialog', { name: 'Open deal 1?' }).getByRole('button', { name: 'Deal' }).click();
  await expect.poll(() => pileOf(page, 'QC')).toBe('1');
});
