// The game as the 1991 manual describes it.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { distance } from '../src/games/eight-ball/balls.ts';
import { traySlot } from '../src/web/eight-ball/draw/projection.ts';
import { ADAPTERS } from '../src/web/eight-ball/draw/retro/adapters.ts';
import { BAR_WAIT_MS } from '../src/web/eight-ball/state/speed-bar.ts';
import { PHONE, shareServer } from './support/browser.ts';
import {
  button,
  mapOf,
  phaseOf,
  plan,
  runUntil,
  savedGame,
  shoot,
  sitDown,
  status,
  untilOwnTurn,
  untilPhase,
} from './support/pool-player.ts';

shareServer();

const options = { control: 'classic' };

const pictureOf = (page: Page) =>
  page.locator('.pool-table').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

test('a person plays the computer from the break to the black with the classic controls', async (context) => {
  const page = await sitDown(context, { options });
  expect(await page.getByRole('region', { name: 'Computer' }).innerText()).toContain('Easy');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.keyboard.press('Space');
  await shoot(page, 0.05);
  await status(page).toBe('Computer: open table, 2 shots\nFoul: hit no ball.');

  const { pixelOf, reachable } = await mapOf(page);
  let ownMoves = 1;
  let frame = await untilOwnTurn(page);
  for (; frame.standing.winner === null; ownMoves++, frame = await untilOwnTurn(page)) {
    expect(ownMoves).toBeLessThan(60);
    if (frame.standing.status === 'choosing') {
      await button(page, 'Reds').click();
      continue;
    }
    const { aim, level } = plan(frame, reachable);
    await page.mouse.click(...pixelOf(aim), { button: ownMoves % 2 ? 'right' : 'left' });
    await shoot(page, level, ownMoves % 3 ? undefined : () => page.mouse.click(...pixelOf([0, 0])));
  }

  expect((await savedGame(page)).record.moves.length).toBeGreaterThan(ownMoves);
  const ending = await page.getByRole('region', { name: 'End of the frame' }).innerText();
  expect(ending).toContain(frame.standing.winner === 0 ? '1 – 0' : '0 – 1');
  await page.clock.runFor(600);
  await page.keyboard.press('Enter');
  await status(page).toContain('Player 1: open table, 1 shot');
});

test('two people swap seats for the rematch, and a reload keeps the score', async (context) => {
  const setup = { balls: { white: [0, 0], black: [0, 0.3] }, colours: ['red', 'yellow'] };
  const page = await sitDown(context, { setup, options });
  await button(page, 'Options').click();
  await page.getByLabel('Player 2’s name').pressSequentially('<b>Mq</b>');
  await page.keyboard.press('Escape');
  await page.clock.runFor(200);
  await page.keyboard.press('Space');
  await page.keyboard.press('Backspace');
  const { pixelOf, reachable } = await mapOf(page);
  const { aim, level } = plan((await savedGame(page)).state, reachable);
  await page.mouse.click(...pixelOf(aim));
  await shoot(page, level);

  expect(await page.getByRole('region', { name: 'End of the frame' }).innerText()).toContain('Player 1 cleared up');
  // Presses that were meant to hurry the balls rack nothing, and a new match asks before it wipes the score.
  for (const key of ['Enter', 'Space', 'Enter', 'Enter', 'Space']) {
    await page.keyboard.press(key);
    await page.clock.fastForward(300);
  }
  expect((await savedGame(page)).state.standing.winner).toBe(0);
  await page.keyboard.press('m');
  await button(page, /^2 Player/).click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('n');
  await page.keyboard.press('m');
  await page.clock.runFor(600);
  await button(page, 'Rematch').press('Enter');
  await status(page).toContain('<b>Mq</b>: open table, 1 shot');
  await page.clock.resume();
  await page.reload();
  await status(page).toContain('<b>Mq</b>: open table, 1 shot');
  expect(await page.getByRole('region', { name: 'Player 1' }).innerText()).toContain('1 frame won');
});

test('in Practice keys aim, balls can be dragged and moves taken back', async (context) => {
  const page = await sitDown(context, { options });
  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Practice' }).click();
  await status(page).toContain('Practice');
  await page.clock.runFor(200);
  expect(await page.locator('.hint-line').innerText()).toContain('click or press Space');
  const { pixelOf, drag } = await mapOf(page);

  for (const key of ['ArrowUp', 'ArrowUp', 'Shift+ArrowLeft', 'Space', 'Backspace', 'ArrowDown', 'Space']) {
    await page.keyboard.press(key);
  }
  await shoot(page, 1);
  expect((await savedGame(page)).record.moves).toEqual([{ aim: [0.1995, 0.004], speed: 9, spin: [0, 0] }]);
  expect(await page.locator('.hint-line').count()).toBe(0);
  for (const key of ['m', 'Control+z', 'm']) await page.keyboard.press(key);
  expect((await savedGame(page)).record.moves).toHaveLength(1);
  await button(page, 'Undo').click();
  expect(await button(page, 'Replay').isEnabled()).toBe(false);
  const racked = (await savedGame(page)).state.balls;

  await drag(racked.black!, [0, 0.38]);
  await drag(racked.white, [0, 0.1]);
  await page.mouse.click(...pixelOf([0, 0.38]));
  await shoot(page, 0.25);
  await status(page).toContain('Practice: 1 of 15 balls down');
  await drag(traySlot(0), [-0.3, -0.2]);
  await status(page).toContain('Practice: 0 of 15 balls down');
  expect(distance((await savedGame(page)).state.balls.black!, [-0.3, -0.2])).toBeLessThan(0.005);

  await page.keyboard.press('s');
  await expect.poll(() => button(page, 'Sound').getAttribute('aria-pressed')).toBe('false');
  await page.keyboard.press('?');
  await page.getByRole('img', { name: /The cursor touches a ball/ }).waitFor();
});

test('on a phone the table is upright, a touch pots both colours, and the player chooses', async (context) => {
  const balls = { white: [0, -0.2], red1: [0, 0.25], yellow1: [0, 0.4], black: [0.4, 0] };
  const page = await sitDown(context, { device: PHONE, setup: { balls }, options });
  const { projection, pixelOf, reachable } = await mapOf(page);
  expect(projection.isUpright).toBe(true);
  const { aim, level } = plan((await savedGame(page)).state, reachable);
  await page.touchscreen.tap(...pixelOf(aim));
  await shoot(page, level, () => page.touchscreen.tap(...pixelOf([0, 0])));
  await status(page).toContain('Player 1: choose a colour');
  await page.clock.fastForward(2000);
  await page.keyboard.press('Enter');
  // A run of taps that began beside the button was not aimed at it.
  await button(page, 'Reds').tap({ trial: true });
  const [reds, panel] = [
    await button(page, 'Reds').boundingBox(),
    await page.getByLabel('Choose a colour').boundingBox(),
  ];
  for (const y of [panel!.y - 4, reds!.y + 4, reds!.y + 8]) await page.touchscreen.tap(reds!.x + reds!.width / 2, y);
  await button(page, 'Yellows').tap();
  expect((await savedGame(page)).state.standing.colours).toEqual(['yellow', 'red']);

  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: '1 Player' }).tap();
  await button(page, 'Keep playing').tap();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.getByRole('region', { name: 'Main menu' }).count()).toBe(0);
  await status(page).toContain('Player 1: on black');
});

/** Notes each sound that starts or is cut off, by its length in seconds. */
function listen() {
  const heard = { started: [] as number[], stopped: 0 };
  Object.assign(window, { heard });
  for (const name of ['start', 'stop'] as const) {
    const real = Reflect.get(AudioBufferSourceNode.prototype, name);
    AudioBufferSourceNode.prototype[name] = function (...times: number[]) {
      // Looping keeps a sound going however slow the machine is.
      if (name === 'start') heard.started.push(Object.assign(this, { loop: true }).buffer!.duration);
      else heard.stopped++;
      real.apply(this, times as []);
    };
  }
}

test('Esc stops the balls, a foul is spoken, Q hides and silences the game until Esc, and S mutes it', async (context) => {
  const page = await sitDown(context, { setup: { rack: 1 }, options, script: listen });
  const heard = () => page.evaluate<{ started: number[]; stopped: number }>('heard');
  const title = await page.title();
  await page.keyboard.press('Space');
  await page.clock.fastForward(BAR_WAIT_MS + 100);
  await page.keyboard.press('Space');
  await untilPhase(page, 'watching');

  for (const [key, name] of [
    ['Escape', 'Main menu'],
    ['q', 'DOS prompt'],
  ] as const) {
    await page.keyboard.press(key);
    await page.getByLabel(name).waitFor();
    await page.clock.runFor(50);
    const stopped = await pictureOf(page);
    await page.clock.fastForward(60_000);
    expect([await phaseOf(page), await pictureOf(page)]).toEqual(['watching', stopped]);
    await page.keyboard.press('Escape');
    await page.getByLabel(name).waitFor({ state: 'detached' });
  }

  await runUntil(page, async () => (await phaseOf(page)) === 'aiming');
  await expect.poll(async () => (await heard()).started.filter((seconds) => seconds > 0.5)).toHaveLength(2);
  await page.keyboard.press('q');
  await expect.poll(() => page.title()).toBe('Command Prompt');
  const { started, stopped } = await heard();
  expect(stopped).toBe(started.length);
  await page.keyboard.type('sm\n');
  await expect.poll(() => page.getByLabel('DOS prompt').innerText()).toContain('>sm\nBad command or file name');
  await page.keyboard.press('Escape');
  await expect.poll(() => page.title()).toBe(title);
  expect(await button(page, 'Sound').getAttribute('aria-pressed')).toBe('true');
  await status(page).toContain('Player 2: open table, 2 shots');

  await page.keyboard.press('s');
  await page.keyboard.press('Space');
  await shoot(page, 0.05);
  await status(page).toContain('Player 1: open table, 2 shots');
  expect((await heard()).started).toEqual(started);
});

/** The colours on the table's canvas, and how many of its columns and rows differ from the one before. */
const surveyScreen = (page: Page) =>
  page.locator('.pool-table').evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
    const at = (pixel: number) => (data[4 * pixel]! << 16) | (data[4 * pixel + 1]! << 8) | data[4 * pixel + 2]!;
    const [colours, columns, rows] = [new Set<number>(), new Set<number>(), new Set<number>()];
    for (let pixel = 0; pixel < width * height; pixel++) {
      colours.add(at(pixel));
      if (pixel % width > 0 && at(pixel) !== at(pixel - 1)) columns.add(pixel % width);
      if (pixel >= width && at(pixel) !== at(pixel - width)) rows.add(Math.floor(pixel / width));
    }
    return { colours: [...colours], sides: [columns.size, rows.size].sort((a, b) => b - a) };
  });

test('CGA has 4 colours and EGA and VGA up to 16, on 320 by 200 pixels, wide or upright', async (context) => {
  const page = await sitDown(context, { options });
  for (const viewport of [
    { width: 1000, height: 700 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(viewport);
    for (const [name, least, most] of [
      ['cga', 4, 4],
      ['ega', 14, 16],
      ['vga', 15, 16],
    ] as const) {
      await page.keyboard.press('m');
      await button(page, name.toUpperCase()).click();
      await page.keyboard.press('Escape');
      await page.clock.runFor(200);
      const { colours, sides } = await surveyScreen(page);
      expect(ADAPTERS[name].palette).toHaveLength(most);
      expect(ADAPTERS[name].palette).toEqual(expect.arrayContaining(colours));
      expect(colours.length).toBeGreaterThanOrEqual(least);
      expect(sides[0]).toSatisfy((count: number) => count > 280 && count <= 321);
      expect(sides[1]).toSatisfy((count: number) => count > 160 && count <= 201);
    }
  }
});
