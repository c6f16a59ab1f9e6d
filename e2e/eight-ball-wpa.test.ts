import { expect, test } from 'vitest';
import { needsCall } from '../src/games/eight-ball/calls.ts';
import { PHONE, shareServer } from './support/browser.ts';
import {
  button,
  mapOf,
  plan,
  runUntil,
  savedGame,
  shoot,
  sitDown,
  status,
  untilOwnTurn,
} from './support/pool-player.ts';

shareServer();

const options = { control: 'classic' };

test('a person finishes a frame of spots and stripes against the computer, after a weak break', async (context) => {
  const page = await sitDown(context, { options });
  await page.keyboard.press('M');
  await page.clock.runFor(600);
  await button(page, 'Spots and stripes').click();
  await page.keyboard.press('1');
  await status(page).toContain('behind the line');
  await page.keyboard.press('Space');
  await shoot(page, 0.2);
  await status(page).toMatch(/weak break.*Computer breaks/);

  const { pixelOf, reachable } = await mapOf(page);
  let frame = await untilOwnTurn(page);
  for (let ownMoves = 0; frame.standing.winner === null; ownMoves++, frame = await untilOwnTurn(page)) {
    expect(ownMoves).toBeLessThan(60);
    if (frame.standing.status === 'choosing') {
      await page.keyboard.press('P');
      continue;
    }
    expect(await page.getByRole('button', { name: /pocket/i }).count()).toBe(Number(needsCall(frame)));
    const { aim, level } = plan(frame, reachable);
    await page.mouse.click(...pixelOf(aim));
    await shoot(page, level);
  }

  const { setup, moves } = (await savedGame(page)).record;
  expect([setup.rules, moves[1], moves.at(-1)]).toMatchObject([
    'wpa',
    { choose: 'break' },
    { call: expect.any(String) },
  ]);
  expect(frame.lastShot).toMatchObject({ foul: null, potted: expect.arrayContaining(['black']) });
  const ending = page.getByRole('region', { name: 'End of the frame' });
  await ending.waitFor();
  for (const row of await ending.getByRole('rowheader').all()) {
    const [ball, name] = [await row.locator('.pool-ball').boundingBox(), await row.locator('bdi').boundingBox()];
    expect(ball!.x + ball!.width).toBeLessThan(name!.x);
  }
});

test('on a phone, the call follows the aim until a pocket is picked, and the wrong one loses', async (context) => {
  const balls = { white: [0, 0.1], black: [0, 0.3], yellow1: [0.5, 0] };
  const page = await sitDown(context, { device: PHONE, setup: { rules: 'wpa', balls, colours: ['red', 'yellow'] } });
  const { pixelOf } = await mapOf(page);
  const untilCalled = (pocket: string) =>
    runUntil(page, async () => (await page.getByText(`called in the ${pocket}`).count()) > 0);

  await page.touchscreen.tap(...pixelOf([-0.035, 0.265]));
  await untilCalled('right');
  await page.touchscreen.tap(...pixelOf([0, 0.3]));
  await untilCalled('left middle');
  await page.touchscreen.tap(...pixelOf([0, -0.465]));
  await untilCalled('right middle');
  await page.getByRole('button', { name: /pocket/i }).tap();
  await untilCalled('right corner at the breaking end');

  await page.keyboard.press('Space');
  await shoot(page, 0.2);
  expect((await savedGame(page)).record.moves).toMatchObject([{ call: 'head-right' }]);
  expect(await page.getByRole('region', { name: 'End of the frame' }).innerText()).toContain('not called');
});

test('after a weak break, a person hands the break back, and the choice outlasts a reload', async (context) => {
  const page = await sitDown(context, { options, setup: { rules: 'wpa', rack: 1 } });
  await page.keyboard.press('Space');
  await shoot(page, 0.2);
  await page.reload();
  await button(page, 'They break').click();
  await status(page).toContain('Player 1: open table');
  expect((await savedGame(page)).state).toMatchObject({ rack: 2, standing: { turn: 0, stroke: 'break' } });
});
