import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { OUTER, toPixel } from '../src/web/eight-ball/draw/projection.ts';
import { holeOf } from '../src/web/eight-ball/draw/table.ts';
import { POCKET_NAMES } from '../src/games/eight-ball/physics/pocket-names.ts';
import { shareServer } from './support/browser.ts';
import { button, letBallsStop, mapOf, runUntil, savedGame, shoot, sitDown, status } from './support/pool-player.ts';
import { levelOf } from '../src/web/eight-ball/state/speed-bar.ts';

shareServer();

/** On each size of phone, nothing that matches `selector` lies over a pocket. */
async function expectPocketsInSight(page: Page, selector: string) {
  async function covered() {
    await page.clock.runFor(100);
    const { pixelOf, projection } = await mapOf(page);
    const boxes = await page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes).not.toEqual([]);
    return POCKET_NAMES.filter((name) => {
      const hole = holeOf(name);
      const [[x, y], reach] = [pixelOf([hole.x, hole.y]), hole.radius * projection.scale];
      return boxes.some(
        (box) => x + reach > box.left && x - reach < box.right && y + reach > box.top && y - reach < box.bottom,
      );
    });
  }
  for (const [width, height] of [
    [320, 568],
    [320, 640],
    [390, 844],
    [667, 375],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect.poll(covered, { message: `${width} by ${height}` }).toEqual([]);
  }
}

test('a drill is shown, failed and won, and its stars outlive a reload', async (context) => {
  const page = await sitDown(context, { options: { control: 'classic' } });
  const result = page.locator('.drill-result');
  const stars = (within = result) => within.getByRole('img').getAttribute('aria-label');
  const choose = async (name: string | RegExp) => {
    await button(page, name).last().waitFor();
    await page.clock.runFor(600);
    await button(page, name).last().click();
    await page.clock.runFor(100);
  };
  async function strike(speed: number) {
    await page.mouse.click(...(await mapOf(page)).pixelOf([0, 0.35]));
    await shoot(page, levelOf(speed));
  }
  await button(page, 'Menu').click();
  await choose(/^Drills/);
  await choose(/^The straight pot/);
  await status(page).toContain('The straight pot');

  await choose('Show me');
  await runUntil(page, () => result.isVisible());
  expect(await result.innerText()).toContain('% of the bar');
  await choose('Your turn');
  await strike(0.5);
  expect([await stars(), await result.innerText()]).toEqual(['0 of 3 stars', expect.stringContaining('stayed up')]);
  await choose('Try again');
  await strike(0.78);
  expect(await stars()).toBe('3 of 3 stars');
  await expectPocketsInSight(page, '.drill-verdict > *, .drill-result .button');
  await page.clock.resume();

  await button(page, 'Next drill').click();
  await page.reload();
  await status(page).toContain('The long pot');
  await button(page, 'Drills').click();
  expect(await stars(button(page, /^The straight pot/))).toBe('3 of 3 stars');
});

test('on a phone the table fills the screen, the hint covers no pocket, and the wheel turns the cue finely', async (context) => {
  const page = await sitDown(context, {
    device: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  });
  await expectPocketsInSight(page, '.pool-hint');
  const { projection, pixelOf } = await mapOf(page);
  const [left, right] = [-OUTER.x, OUTER.x].map((x) => toPixel(projection, [x, 0])[0]);
  expect((right! - left!) / 844).toBeGreaterThan(0.7);

  const wheel = (await page.locator('.pool-wheel').boundingBox())!;
  await page.mouse.move(wheel.x + 20, wheel.y + 50);
  await page.mouse.down();
  await page.mouse.move(wheel.x + 20, wheel.y + 100, { steps: 5 });
  await page.mouse.up();
  await page.mouse.move(...pixelOf([0.975, 0.3]));
  await page.mouse.down();
  await page.mouse.move(...pixelOf([0.975, -0.1]), { steps: 3 });
  await page.mouse.up();
  await letBallsStop(page);
  const { record } = await savedGame(page);
  const { aim } = record.moves[0] as { aim: readonly [number, number] };
  expect((Math.atan2(aim[1], aim[0] + 0.48) * 180) / Math.PI).toBeCloseTo(-1.15, 1);
});
