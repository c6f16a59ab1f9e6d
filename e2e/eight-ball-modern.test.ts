import { expect, test } from 'vitest';
import { distance, type TablePoint } from '../src/games/eight-ball/balls.ts';
import type { Shot } from '../src/games/eight-ball/physics/motion.ts';
import { alongTable, BAR, barOf } from '../src/web/eight-ball/draw/projection.ts';
import { SLIP } from '../src/web/eight-ball/input/pointer.ts';
import { speedAt } from '../src/web/eight-ball/state/speed-bar.ts';
import { PHONE, shareServer } from './support/browser.ts';
import {
  button,
  letBallsStop,
  mapOf,
  phaseOf,
  runUntil,
  savedGame,
  sitDown,
  status,
  untilPhase,
} from './support/pool-player.ts';

shareServer();

const BALLS = { white: [0, -0.1], red1: [0, 0.25], red2: [-0.2, -0.1], yellow1: [0.6, -0.2], black: [0.4, 0] };

test('a finger aims, sets screw, pulls the bar down and pots a ball', async (context) => {
  const page = await sitDown(context, { device: PHONE, setup: { balls: BALLS }, computer: 'hard' });
  expect(await page.locator('.hint-line').innerText()).toContain('Pull the bar down');
  const { pixelOf, projection } = await mapOf(page);
  const screen = await page.context().newCDPSession(page);
  const swipe = async (...points: TablePoint[]) => {
    for (const [index, [x, y]] of points.map(pixelOf).entries()) {
      await screen.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const { left, length } = barOf(true);
  const onBar = (level: number) => alongTable(true, [left + BAR.width / 2, (level - 0.5) * length]);

  await page.touchscreen.tap(...pixelOf([0, 0.4]));
  await button(page, 'Spin').tap();
  await page.locator('.pool-spin-ball').tap({ position: { x: 80, y: 125 } });
  await button(page, 'Done').tap();
  await swipe(onBar(0), onBar(0.5), onBar(0));
  expect((await savedGame(page)).record.moves).toEqual([]);
  await swipe(onBar(0), onBar(0.2), onBar(0.4 + (0.6 * SLIP) / projection.scale / length));
  await letBallsStop(page);

  await status(page).toBe('Player 1: on reds, 1 shot\nPlayer 1 potted a red.');
  expect((await savedGame(page)).record.moves).toMatchObject([
    { speed: expect.closeTo(speedAt(0.4), 1), spin: [0, expect.closeTo(-0.35, 1)] },
  ]);
});

test('a mouse places the white in baulk and pulls back to break, and the game travels as a link', async (context) => {
  const page = await sitDown(context);
  await page.keyboard.press('m');
  await button(page, 'Blackball').click();
  await page.keyboard.press('2');
  await status(page).toContain('behind the line');
  await page.clock.runFor(200);
  const { drag } = await mapOf(page);
  await drag([-0.48, 0], [-0.6, 0.1]);
  await drag([0.31, 0], [-0.3, 0.06]);
  await letBallsStop(page);
  const own = await savedGame(page);
  expect(own.record.moves).toMatchObject([{ ball: 'white' }, { speed: 9 }]);

  await page.clock.resume();
  await page.reload();
  await button(page, 'Replay').click();
  await status(page).toContain('slow motion');
  await button(page, 'Share').click();
  const links = [
    await page.getByLabel('The whole game').inputValue(),
    await page.getByLabel('The last shot').inputValue(),
  ];
  for (const link of links) {
    await page.goto('#/');
    await page.goto(link);
    await runUntil(page, () => button(page, 'Watch again').isVisible());
    expect((await savedGame(page)).state).toEqual(own.state);
  }
  await button(page, 'Try this shot').click();
  await status(page).toContain('Practice: 0 of 15');
  expect(distance((await savedGame(page)).state.balls.white, [-0.6, 0.1])).toBeLessThan(0.005);

  // Neither Practice chosen again, nor New, nor another link loses a table.
  const layout = (await savedGame(page)).state;
  await page.keyboard.press('m');
  await button(page, /^Practice/).click();
  await button(page, 'New').click();
  await page.goto(links[0]!);
  await button(page, 'Try this shot').click();
  await status(page).toContain('Practice');
  await page.reload();
  expect((await savedGame(page)).state).not.toEqual(layout);
  await button(page, 'Undo').click();
  await expect.poll(async () => (await savedGame(page)).state).toEqual(layout);
  expect(await button(page, 'Undo').isEnabled()).toBe(false);

  await page.goto(links[0]!.slice(0, -20));
  await page.getByText('cut short or damaged').waitFor();
  await page.getByRole('link', { name: /^Play/ }).click();
  await status(page).toContain('Practice');
});

test('a menu, a dialog, lost focus or a turned screen cancels a pull, and a narrow line is read whole', async (context) => {
  const setup = { rules: 'pub', balls: BALLS };
  const page = await sitDown(context, { device: { viewport: { width: 360, height: 740 } }, setup });
  const canvasWidth = () => page.locator('.pool-table').evaluate((canvas: HTMLCanvasElement) => canvas.width);
  const pull = async (meanwhile?: () => Promise<unknown>) => {
    const { pixelOf } = await mapOf(page);
    await page.mouse.move(...pixelOf([0, -0.4]));
    await page.mouse.down();
    await page.mouse.move(...pixelOf([0, -0.2]));
    await meanwhile?.();
    await page.mouse.move(...pixelOf([0, -0.18]));
    await page.mouse.up();
  };
  for (const key of ['Escape', 'q', '?']) {
    await pull(() => page.keyboard.press(key));
    await page.keyboard.press('Escape');
    await page.locator('dialog, .panel').waitFor({ state: 'detached' });
  }
  await pull(() => page.evaluate("dispatchEvent(new Event('blur'))"));
  await pull(async () => {
    await page.setViewportSize({ width: 740, height: 360 });
    await runUntil(page, async () => (await canvasWidth()) > 360);
  });
  expect((await savedGame(page)).record.moves).toEqual([]);

  await page.setViewportSize({ width: 360, height: 740 });
  await runUntil(page, () => canvasWidth().then((width) => width === 360));
  const table = await page.locator('.pool-table').boundingBox();
  await pull();
  await letBallsStop(page);
  await status(page).toContain('Any ball is on');
  expect(await page.locator('.pool-line').innerText()).toContain('Pub rules');
  const note = page.locator('.pool-status span');
  expect(
    await note.evaluate((line) => line.scrollWidth <= line.clientWidth && line.getBoundingClientRect().right <= 360),
  ).toBe(true);
  expect(await page.locator('.pool-table').boundingBox()).toEqual(table);
});

test('the coach shows a pot with its chance, and the shot that it shows goes in', async (context) => {
  const page = await sitDown(context, { setup: { mode: 'practice', balls: BALLS } });
  await button(page, 'Show me a shot').click();
  await status(page).toMatch(/Pot a \w+, with .+: \d+%/);
  await button(page, 'Play this shot').click();
  await untilPhase(page, 'showing');
  await runUntil(page, async () => (await phaseOf(page)) === 'aiming');
  expect((await savedGame(page)).state.lastShot?.potted).toEqual([expect.stringMatching(/red|yellow/)]);
});

function plugInGamepad() {
  const pad = { connected: true, axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ value: 0 })) };
  Object.assign(window, { pad });
  navigator.getGamepads = () => [pad as unknown as Gamepad];
}

test('a gamepad works the menu, turns the cue, sets spin, shoots and closes a dialog', async (context) => {
  const page = await sitDown(context, { script: plugInGamepad });
  const hold = async (part: 'axes' | 'buttons', index: number, ms = 50) => {
    for (const value of [1, 0]) {
      await page.evaluate(`pad.${part}[${index}] = ${part === 'axes' ? value : `{ value: ${value} }`}`);
      await page.clock.runFor(value ? ms : 150);
    }
  };
  for (const startDownDownSouth of [9, 13, 13, 0]) await hold('buttons', startDownDownSouth);
  await status(page).toContain('Practice');
  await hold('axes', 0, 100);
  await hold('axes', 3, 200);
  await hold('buttons', 7, 600);
  await hold('buttons', 0);
  const [{ aim, speed, spin }] = (await savedGame(page)).record.moves as [Shot];
  expect(aim[1]).toBeLessThan(-0.05);
  expect(spin[1]).toBeLessThan(-0.15);
  expect(speed).toBeCloseTo(speedAt(0.375), 0);

  for (const opener of ['Share', 'Help']) {
    await button(page, opener).click();
    await page.getByRole('dialog').waitFor();
    await hold('buttons', 1);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
});

test("a reload on the computer's turn lets it play on, even if its worker will not start", async (context) => {
  const script = () => {
    window.Worker = class extends EventTarget {
      postMessage() {
        queueMicrotask(() => this.dispatchEvent(new Event('error')));
      }
      terminate() {}
    } as unknown as typeof Worker;
  };
  const setup = {
    balls: { white: [0, 0], black: [0, 0.3] },
    colours: ['red', 'yellow'],
    turn: 1,
    rules: 'international',
    hand: 'anywhere',
  };
  const page = await sitDown(context, { setup, computer: 'hard', script });
  await runUntil(page, () => page.getByRole('heading', { name: 'Computer wins' }).isVisible());
  expect((await savedGame(page)).state.standing.winner).toBe(1);
});
