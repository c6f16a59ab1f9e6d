import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { openArcade, PHONE, shareServer } from './support/browser.ts';
import { button, downloadBy, dropFile, letTimePass, panel, savedRecord, SMALL_WINDOW } from './support/sheep.ts';

shareServer();

const DRAWN = '5 4 3\n\n22222\n11111\n11011\n11111\n';

test('a level is drawn, tried, saved, shared as a link and played', async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  await page.goto('#/sheep?setup');
  await button(page, 'Editor').click();
  await page.getByLabel('Start again from').selectOption({ label: 'A plain field' });
  await expect.poll(() => page.getByLabel('Width').inputValue()).toBe('24');
  for (const [label, value] of Object.entries({ Width: '5', Height: '4', Bubbles: '3', Name: 'Dam & pond' })) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  const board = (await page.getByRole('application').boundingBox())!;
  // A level this small is drawn in the middle, at the largest size of square.
  const pointAt = (column: number, row: number) =>
    page.mouse.move(board.x + board.width / 2 + (column - 2) * 56, board.y + board.height / 2 + (row - 1.5) * 56);
  for (const row of [0, 3]) {
    await pointAt(0, row);
    await page.mouse.down();
    await pointAt(4, row);
    await page.mouse.up();
  }
  await button(page, 'Undo').click();
  await page.getByRole('radio', { name: 'Hole' }).check();
  await pointAt(2, 1);
  await page.getByRole('application').focus();
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);

  await button(page, 'Try it').click();
  await button(page, 'Back to the editor').click();
  const { path, text } = await downloadBy(page, 'Save', scratchFolder().path);
  expect([path.endsWith('Dam & pond.lvl'), text]).toEqual([true, DRAWN]);
  await button(page, 'Share').click();
  await expect.poll(() => page.getByLabel('A link').inputValue()).toContain('level=');
  const link = await page.getByLabel('A link').inputValue();
  await button(page, 'Close').click();
  await button(page, 'Done').dblclick();
  await panel(page, 'New game').waitFor();
  await page.reload();
  expect(await page.getByLabel('Level', { exact: true }).inputValue()).toBe('Dam & pond');

  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  expect(await page.getByLabel('Level', { exact: true }).inputValue()).toBe('Dam & pond');
  await button(page, 'Start').click();
  await letTimePass(page);
  await page.keyboard.press('Escape');
  expect((await savedRecord(page)).setup.level).toBe(DRAWN);
});

test('a dropped level is chosen and hides no other, a dropped record replays, and a bad file or link gets its cause', async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  await page.goto('#/sheep?level=broken');
  await page.getByText('cut short or damaged').waitFor();
  await dropFile(page, 'bad.LVL', '3 1 1\n1x1\n');
  await page.getByText(/bad\.LVL, line 2: Square 2.*"x"/).waitFor();
  await dropFile(page, 'Maze.lvl', DRAWN);
  await expect.poll(() => page.getByLabel('Level', { exact: true }).inputValue()).toBe('Maze 2');
  await dropFile(
    page,
    'game.json',
    '{"format":1,"game":"sheep","setup":{"seed":1,"players":2},"moves":[{"tick":600}]}',
  );
  await panel(page, 'Replay').getByText('/ 0:10').waitFor();
});

test('the chosen level stays chosen while the server does not answer', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  server.folder.write('dam.lvl', DRAWN);
  await page.goto('#/sheep?setup');
  await page.getByLabel('Level', { exact: true }).selectOption('dam');
  await page.getByText('5×4, 3 bubbles.').waitFor();
  await page.evaluate(() => {
    Object.assign(window, { fetch: () => Promise.reject(new TypeError('No connection')) });
    dispatchEvent(new Event('focus'));
  });
  await page.getByText('could not be fetched').waitFor();
  expect(await page.getByLabel('Level', { exact: true }).inputValue()).toBe('dam');
});

test('the editor zooms at a pinch, asks before it loses work, and has its place in the history', async (context) => {
  const { page } = await openArcade(context, PHONE);
  const stored = (key: string) =>
    page.evaluate((name) => JSON.parse(localStorage[`coverdisk.sheep.${name}`]).data, key);
  const walls = async () => [...(await stored('draft')).squares.matchAll(/2/g)].map(({ index }) => index);
  const [board, name] = [page.getByRole('application'), page.getByLabel('Name', { exact: true })];
  const startAgain = () => page.getByLabel('Start again from').selectOption({ label: 'A plain field' });
  await page.goto('#/sheep?setup');
  await button(page, 'Editor').click();
  await startAgain();
  await expect.poll(walls).toEqual([]);

  const devTools = await page.context().newCDPSession(page);
  const { y, height } = (await board.boundingBox())!;
  const row = y + height / 2 + 4;
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...places: number[]) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints: places.map((x, id) => ({ x, y: row, id })) });
  await touch('touchStart', 175);
  await touch('touchStart', 175, 215);
  await touch('touchMove', 115, 275);
  await touch('touchEnd');
  // Three times as large or more, the left of the canvas shows the middle of the level.
  await page.mouse.click(40, row);
  await expect.poll(async () => (await walls()).map((at) => at % 24)).toEqual([9]);
  await board.press('0');
  await page.mouse.click(40, row);
  await expect.poll(async () => (await walls()).map((at) => at % 24)).toEqual([2, 9]);

  await page.getByLabel('Width').fill('400');
  await name.fill('One');
  await startAgain();
  await button(page, 'Keep drawing').click();
  expect(await stored('draft')).toMatchObject({ width: 24, name: 'One' });
  await button(page, 'Save').click();
  await page.mouse.click(300, row);
  await name.fill('Two');
  await button(page, 'Save').click();
  const saved = await stored('levels');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect([await name.inputValue(), (await walls()).length, saved.length]).toEqual(['Two', 1, 2]);
  await name.press('Control+z');
  expect(await walls()).toHaveLength(1);
  await name.fill('One');
  await button(page, 'Save').click();
  await button(page, 'Cancel').click();
  expect(await stored('levels')).toEqual(saved);

  await page.reload();
  await button(page, 'Try it').click();
  await button(page, 'Back to the editor').waitFor();
  await page.goBack();
  expect(await name.inputValue()).toBe('One');
  await page.goBack();
  await panel(page, 'New game').waitFor();
});
