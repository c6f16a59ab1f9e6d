import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { openArcade, PHONE, shareServer } from './support/browser.ts';
import { coverdisk } from './support/product.ts';
import {
  button,
  downloadBy,
  saveRecord,
  lastControls,
  letTimePass,
  panel,
  PEN,
  savedRecord,
  seat,
  setGamepad,
  SMALL_WINDOW,
} from './support/sheep.ts';

shareServer();

/** Each driver holds thrust, and turns now and then, until a sheep is popped. */
async function driveToTheEnd(page: Page, drivers: (readonly [thrust: string, turn: string])[]) {
  for (const [thrust] of drivers) await page.keyboard.down(thrust);
  const isOver = async () => {
    for (const [, turn] of drivers) await page.keyboard.press(turn, { delay: 100 + 300 * Math.random() });
    return panel(page, 'Result').isVisible();
  };
  await expect.poll(isOver, { timeout: 120_000 }).toBe(true);
  for (const [thrust] of drivers) await page.keyboard.up(thrust);
}

test('two people rebind a key and play to the sheep, and the record, the replay and the winners agree', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  server.folder.write('pen.lvl', PEN);
  server.folder.write('sheep.ini', '[game]\nsheep_time = 60\nsheep_number = 50\n[player1]\nforward = E\n');
  await page.goto('#/sheep?setup');
  await button(page, 'Options').click();
  expect(await page.getByLabel('Sheep Time').inputValue()).toBe('60');
  await page.getByLabel('Sheep Time').fill('5');
  await page.getByLabel('Sheep Number').fill('1');
  await button(page, 'Close').click();

  await button(page, 'Set keys').click();
  await button(page, 'Player 2 thrust: ↑').click();
  await page.keyboard.press('KeyE');
  await page.getByText(/\bE is already.*Player 1.*thrust/).waitFor();
  await page.keyboard.press('KeyP');
  await button(page, 'Player 2 thrust: P').waitFor();
  for (const key of ['KeyP', 'KeyA']) await page.keyboard.down(key);
  await page.getByText('2 keys held').waitFor();
  for (const key of ['KeyP', 'KeyA']) await page.keyboard.up(key);
  await button(page, 'Close').click();

  await seat(page, 'keys', 'keys');
  await page.getByLabel("Player 2's name").fill('<b>Bo');
  const names = ['Player 1', '<b>Bo'];
  await page.getByLabel('Level', { exact: true }).selectOption('pen');
  await button(page, 'Start').click();
  await page.getByText('Fly into a bubble.').waitFor();
  await driveToTheEnd(page, [
    ['KeyE', 'KeyD'],
    ['KeyP', 'ArrowLeft'],
  ]);

  const { path, text } = await saveRecord(page, server.folder.path);
  const [record, result] = [JSON.parse(text), coverdisk('replay', path, '--json', '--trace').json()[0]];
  expect(record.setup).toMatchObject({ players: 2, level: PEN, sheepTime: 5, sheepNumber: 1 });
  for (const player of [0, 1]) expect(record.moves).toContainEqual(expect.objectContaining({ player, thrust: 1 }));
  const sentence = (await panel(page, 'Result').getByRole('alert').textContent())!;
  expect(sentence).toContain(`${names[result.trace.at(-1).player]} got the sheep`);
  const points = (player: number) => result.scores[player].toLocaleString('en');
  for (const [player, name] of names.entries()) {
    const cells = page.getByRole('row', { name }).getByRole('cell');
    expect(await cells.allTextContents()).toEqual([points(player), String(Number(result.winners.includes(player)))]);
  }

  await button(page, 'Watch again').click();
  await page.getByLabel('Seat').selectOption({ label: names[1]! });
  await page.getByLabel('Speed').selectOption('4');
  await panel(page, 'Replay').getByText(sentence).waitFor();
  await button(page, 'Close the replay').click();
  await panel(page, 'Result').evaluate((shown) =>
    Promise.all(shown.parentElement!.getAnimations().map(({ finished }) => finished)),
  );
  await page.keyboard.press('Enter');
  await panel(page, 'Result').waitFor({ state: 'detached' });

  await button(page, 'New').click();
  await panel(page, 'New game').waitFor();
  await page.reload();
  await button(page, 'Last game').waitFor();
  await button(page, 'Winners').click();
  const [winner] = result.winners;
  expect(await page.getByRole('row', { name: `1. ${names[winner]}` }).textContent()).toContain(points(winner));
});

test('one click starts a game against bots; Esc, a dialog and lost focus pause it and release a held key; a reload keeps it', async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  await page.goto('#/');
  await page.getByRole('link', { name: 'Ben Davis' }).click();
  await page.getByText('Medium bot').waitFor({ state: 'attached' });
  const interruptions = [
    () => page.keyboard.press('Escape'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () =>
      button(page, 'Help')
        .click()
        .then(() => button(page, 'Close').click()),
  ];

  for (const interrupt of interruptions) {
    await page.keyboard.down('KeyD');
    await letTimePass(page);
    await interrupt();
    await panel(page, 'Paused').waitFor();
    expect(await lastControls(page, 0)).toMatchObject({ steer: 1 });
    await button(page, /^Resume/).click();
    await letTimePass(page);
    await button(page, 'Pause').click();
    expect(await lastControls(page, 0)).toMatchObject({ steer: 0 });
    await page.keyboard.up('KeyD');
    await page.keyboard.press('Escape');
    await panel(page, 'Paused').waitFor({ state: 'detached' });
  }

  await page.keyboard.press('Escape');
  await panel(page, 'Paused').waitFor();
  const { moves } = await savedRecord(page);
  for (const player of [1, 2, 3]) expect(moves).toContainEqual(expect.objectContaining({ player, thrust: 1 }));
  const pausedAt = await page.locator('[role=timer]').textContent();
  await page.reload();
  await panel(page, 'Paused').waitFor();
  expect(await page.locator('[role=timer]').textContent()).toBe(pausedAt);
  await page.getByText('Medium bot').waitFor({ state: 'attached' });
});

test('a gamepad joins two keyboard seats, pauses the game when it is unplugged, and comes back to its seat', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  server.folder.write('pen.lvl', PEN);
  await page.goto('#/sheep?setup');
  await seat(page, 'keys', 'keys', 'easy');
  await page.getByLabel('Level', { exact: true }).selectOption('pen');
  await button(page, 'Start').click();
  await button(page, 'Pause').waitFor();
  for (const key of ['KeyA', 'ArrowUp']) await page.keyboard.down(key);
  await letTimePass(page);

  await setGamepad(page, { index: 0, stick: 1, pressed: [0] });
  await page.getByText('Player 3').waitFor({ state: 'attached' });
  await letTimePass(page);
  await setGamepad(page, null);
  await page.getByText(/Player 3's gamepad.*not connected/).waitFor();
  expect(await Promise.all([0, 1, 2].map((player) => lastControls(page, player)))).toMatchObject([
    { steer: -1, thrust: 0 },
    { steer: 0, thrust: 1 },
    { steer: 1, thrust: 1 },
  ]);

  const START = 9;
  await setGamepad(page, { index: 2 });
  await page.getByText('is not connected').waitFor({ state: 'detached' });
  await setGamepad(page, { index: 2, pressed: [START] });
  await panel(page, 'Paused').waitFor({ state: 'detached' });
  await setGamepad(page, { index: 2, stick: -1, pressed: [1] });
  await letTimePass(page);
  await page.keyboard.press('Escape');
  expect(await lastControls(page, 2)).toMatchObject({ steer: -1, thrust: -1 });
});

/** The colours on the canvas, the columns that differ from the one before, and the pixels that are nearly white. */
const surveyField = (page: Page) =>
  page.locator('.sheep-canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const pixels = new Int32Array(canvas.getContext('2d')!.getImageData(0, 0, width, height).data.buffer);
    const columns = Array.from({ length: width }, (_, x) =>
      Array.from({ length: height }, (_, y) => pixels[y * width + x]).join(),
    );
    const blackBars = 2;
    return {
      colours: new Set(pixels).size,
      columns: columns.filter((column, x) => column !== columns[x - 1]).length - blackBars,
      whites: pixels.filter((pixel) => (pixel & 0x808080) === 0x808080).length,
    };
  });

test('a mode in sheep.ini that cannot be used gives 320x200 in 256 colours, with a warning', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  server.folder.write('sheep.ini', '[graphics]\nwidth = 100\n');
  await page.goto('#/sheep');
  await page.getByText('the screen mode is 320x200x8').waitFor();
  await letTimePass(page);
  // The server's content policy must let the chase view's kernel load.
  expect(await page.getByText('needs WebAssembly').count()).toBe(0);
  const { colours, columns } = await surveyField(page);
  expect([colours > 30, colours <= 256, columns]).toEqual([true, true, 320]);
});

test('sheep.ini sets a size that is not on the list, and Options changes the size, the depth and the stars', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  server.folder.write('sheep.ini', '[graphics]\nwidth = 333\nheight = 222\nstars = 0\n');
  const field = (figure: 'colours' | 'columns' | 'whites') =>
    expect.poll(async () => (await surveyField(page))[figure]);
  await page.goto('#/sheep');
  await button(page, 'Options').click();
  await field('columns').toBe(333);
  await page.getByLabel('Resolution').selectOption('320×240');
  await field('columns').toBe(320);
  await field('colours').toBeGreaterThan(256);
  await page.getByLabel('8 bits').check();
  await field('colours').toBeLessThanOrEqual(256);
  const { whites } = await surveyField(page);
  await page.getByLabel('Stars').fill('20000');
  await field('whites').toBeGreaterThan(whites + 2000);
});

test('with WebAssembly turned off the game is played from overhead, and says why', async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  await page.addInitScript('delete window.WebAssembly');
  await page.goto('#/sheep');
  await page.getByText('The chase view needs WebAssembly').waitFor();
  await letTimePass(page);
  expect((await surveyField(page)).colours).toBeGreaterThan(256);
});

test('on a phone the start panel fits, and taps fly the craft into bubbles', async (context) => {
  const { page, server } = await openArcade(context, PHONE);
  server.folder.write('pen.lvl', PEN);
  await page.goto('#/sheep?setup');
  const { x, y, width, height } = (await panel(page, 'New game').boundingBox())!;
  expect([x + width <= 390, y + height <= 844]).toEqual([true, true]);
  await page.getByLabel('Level', { exact: true }).selectOption('pen');
  await seat(page, 'pointer');
  await button(page, 'Start').tap();
  await page.getByText('Tap a bubble').waitFor();
  let taps = 0;
  const scoreAfterTap = async () => {
    // Always to one side, so that a craft which faces a wall comes round.
    await page.touchscreen.tap(100, [560, 480][taps++ % 2]!);
    return Number(await page.getByRole('list', { name: 'Scores' }).locator('b').textContent());
  };
  await expect.poll(scoreAfterTap, { interval: 1000, timeout: 60_000 }).toBeGreaterThan(0);
  await page.getByText('Tap a bubble').waitFor({ state: 'detached' });
});

test('where the browser gives noise for pixels that are read back, the picture is the same, also in 256 colours', async (context) => {
  const { page } = await openArcade(context, { ...SMALL_WINDOW, reducedMotion: 'reduce' });
  // As Firefox does under privacy.resistFingerprinting. Only the canvas on the screen tells the test the truth.
  await page.addInitScript(`if (sessionStorage.isResisting) {
    const { getImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.getImageData = function (...box) {
      const image = getImageData.apply(this, box);
      if (!this.canvas.isConnected) image.data.set(image.data.map(() => 256 * Math.random()));
      return image;
    };
  }`);
  await page.goto('#/sheep');
  await letTimePass(page);
  await page.keyboard.press('Escape');
  await panel(page, 'Paused').waitFor();
  async function surveyAfterReload() {
    await page.reload();
    await expect.poll(async () => (await surveyField(page)).colours).toBeGreaterThan(256);
    return surveyField(page);
  }
  const usual = await surveyAfterReload();
  await page.evaluate(() => (sessionStorage.isResisting = true));
  expect(await surveyAfterReload()).toEqual(usual);

  await button(page, 'Options').click();
  await page.getByLabel('8 bits').check();
  await expect.poll(async () => (await surveyField(page)).colours).toBeLessThanOrEqual(256);
  const { colours, whites } = await surveyField(page);
  expect([colours > 30, whites < 2 * usual.whites]).toEqual([true, true]);
});

test('a number out of range changes nothing, sheep.ini makes the round trip, and its fallback goes once it is mended', async (context) => {
  const { page, server } = await openArcade(context, SMALL_WINDOW);
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const shown = () => Promise.all(['Sheep Time', 'Stars', 'Resolution'].map((label) => field(label).inputValue()));
  const load = (text: string) =>
    page
      .locator('dialog [type=file]')
      .setInputFiles({ name: 'sheep.ini', mimeType: 'text/plain', buffer: Buffer.from(text) });
  async function reopen() {
    await page.reload();
    await button(page, 'Options').click();
  }
  await page.goto('#/sheep?setup');
  await button(page, 'Options').click();
  await field('Resolution').selectOption('640×480');
  await field('Sheep Time').clear();
  await field('Sheep Time').pressSequentially('4000');
  await page.keyboard.press('Escape');
  server.folder.write('sheep.ini', '[graphics]\nwidth = 100\nstars = 7\n');
  await reopen();
  expect(await shown()).toEqual(['180', '7', '320×200']);
  server.folder.write('sheep.ini', '[graphics]\nstars = 7\n');
  await reopen();
  expect(await shown()).toEqual(['180', '7', '640×480']);
  expect(await field('32 bits').isChecked()).toBe(true);

  const { text } = await downloadBy(page, 'Save sheep.ini', scratchFolder().path);
  await load('[game]\nsheep_time = 9\n[graphics]\ndepth = 3\n');
  await expect.poll(shown).toEqual(['9', '7', '320×200']);
  await load('[game]\nsheep_time = 9\n');
  await expect.poll(shown).toEqual(['9', '7', '640×480']);
  await field('Stars').fill('50');
  await load(text);
  await expect.poll(shown).toEqual(['180', '7', '640×480']);
});

test("a reload keeps the start panel and the count, Command lets go of the keys, and a gamepad gets none of a bot's wins", async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  const series = () => page.evaluate(() => JSON.parse(localStorage['coverdisk.sheep.series']).data);
  await page.goto('#/sheep');
  await button(page, 'New').click();
  await seat(page, 'keys', 'keys', 'easy');
  await page.getByLabel("Player 2's name").fill('Bo');
  await page.getByLabel('Seat 1').selectOption('');
  await page.reload();
  expect(await panel(page, 'New game').getByRole('listitem').first().textContent()).toContain('↑');

  await button(page, 'Start').click();
  const { setup } = await savedRecord(page);
  await page.addInitScript(`{
    const kept = JSON.parse(localStorage['coverdisk.sheep.series']);
    kept.data.tally = [2, 5];
    localStorage['coverdisk.sheep.series'] = JSON.stringify(kept);
  }`);
  await page.reload();
  await button(page, 'Pause').waitFor();
  expect((await savedRecord(page)).setup).toEqual(setup);

  if (await panel(page, 'Paused').isVisible()) await page.keyboard.press('Escape');
  await page.keyboard.down('ArrowLeft');
  await letTimePass(page);
  await page.keyboard.press('Meta');
  await letTimePass(page);
  await setGamepad(page, { index: 0, pressed: [0] });
  await page.keyboard.press('Escape');
  await panel(page, 'Paused').waitFor();
  expect((await savedRecord(page)).moves).toContainEqual(expect.objectContaining({ player: 0, steer: -1 }));
  expect(await lastControls(page, 0)).toMatchObject({ steer: 0 });
  expect(await series()).toMatchObject({ players: [{ name: 'Bo', kind: 'keys' }, { kind: 'gamepad' }], tally: [2, 0] });
});
