import { expect, test } from 'vitest';
import type { Page } from 'playwright-core';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { PHONE_ON_ITS_SIDE, shareServer } from './support/browser.ts';
import {
  openLadder,
  pressOnPanel,
  reloadAtTable,
  startLadderMatch,
  winFrame,
  winLadderMatch,
} from './support/pool-ladder.ts';
import { button, letBallsStop, savedGame, shoot, sitDown, status, untilReviewed } from './support/pool-player.ts';
import { importSaves } from './support/saves.ts';
import { downloadBy, panel } from './support/sheep.ts';

shareServer();

const textOf = (page: Page, name: string) =>
  expect.poll(async () => (await panel(page, name).textContent())!.replace(/\s+/g, ' '));

const chanceOn = async (page: Page, name: RegExp) => parseInt(await button(page, name).locator('strong').innerText());

/** From the end of a frame: watches the better shot for the costliest one, then plays that shot again. */
async function replayBetterShot(page: Page) {
  await pressOnPanel(page, 'Review');
  await page.clock.runFor(200);
  await untilReviewed(page);
  await page.getByRole('region', { name: 'The shots that cost most' }).getByRole('listitem').first().click();
  const [played, better] = [await chanceOn(page, /^Watch the shot played/), await chanceOn(page, /^Watch the better/)];
  expect(better).toBeGreaterThan(played);
  await button(page, /^Watch the better/).click();
  await letBallsStop(page);

  await button(page, 'Try it again').click();
  await status(page).toContain(`It was ${played}%, and ${better}% is on.`);
  await button(page, 'Show me').click();
  await page.keyboard.press('Space');
  await shoot(page, 0.4);
  await status(page).toMatch(/: \d+%/);
  await button(page, 'Back to the review').click();
  await button(page, 'Close').click();
}

test('a match is won and reviewed, the next rung opens, and the result outlives a reload and an import', async (context) => {
  const page = await winLadderMatch(context);
  const { record } = await savedGame(page);
  expect(record.names).toEqual(['Tilly', 'Ada']);
  await replayBetterShot(page);
  expect((await savedGame(page)).record).toEqual(record);
  for (const then of [reloadAtTable, (same: Page) => pressOnPanel(same, 'Next rival')]) {
    await textOf(page, 'End of the frame').toMatch(/Match won.*Ada 2 – 0 Tilly.*\(\+\d+\).*Barry Wallop/);
    await then(page);
  }
  await textOf(page, 'The ladder').toMatch(/lost1 – 0Best clearance[1-8] ball.*Play Barry/);
  await pressOnPanel(page, /^3 Dot/);
  expect(await button(page, 'Beat Barry first').isDisabled()).toBe(true);

  await page.clock.resume();
  await page.goto('#/');
  await button(page, 'Your saves').click();
  const folder = scratchFolder();
  const { text } = await downloadBy(page, /^Export/, folder.path);
  await page.evaluate(() => {
    const other = { rung: 'rung1', at: 1, raceTo: 2, won: 1, lost: 2, bestVisit: 8 };
    localStorage.removeItem('coverdisk.8ball.ladder');
    localStorage.setItem('coverdisk.8ball.ladder-results', JSON.stringify({ version: 1, data: { other } }));
  });
  await importSaves(page, folder.write('saves.json', text));
  await page.goto('#/8ball');
  await button(page, 'Next rival').click();
  await textOf(page, 'The ladder').toMatch(/lost1 – 1Best clearance8 balls.*Play Barry/);
});

test('a ladder match waits through other modes, and giving it up is a defeat', async (context) => {
  const page = await startLadderMatch(context);
  await winFrame(page, 0);
  await pressOnPanel(page, 'Main menu');
  await pressOnPanel(page, /^Practice/);
  await reloadAtTable(page);
  await status(page).toContain('Practice');
  await button(page, 'Menu').click();
  await pressOnPanel(page, /^2 Player/);
  await reloadAtTable(page);
  expect(await page.getByRole('region', { name: 'Player 2' }).count()).toBe(1);

  await openLadder(page);
  await pressOnPanel(page, 'Play on, at 1 – 0');
  await pressOnPanel(page, 'Next frame');
  await status(page).toContain('Tilly: open table');
  await button(page, 'New').click();
  await pressOnPanel(page, 'Give up');
  await status(page).toContain('Ada: open table');
  await openLadder(page);
  await textOf(page, 'The ladder').toMatch(/lost0 – 1.*Play Tilly/);
});

test('the menu and the ladder need no scrolling in a small window, and a match has the fine-aim wheel', async (context) => {
  const page = await sitDown(context, { device: PHONE_ON_ITS_SIDE });
  async function expectToFit(name: string) {
    for (const [width, height] of [
      [390, 844],
      [1024, 640],
      [667, 375],
      [844, 390],
    ] as const) {
      await page.setViewportSize({ width, height });
      const hidden = await panel(page, name).evaluate((element) =>
        [element, element.parentElement!].map(
          (box) => box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight,
        ),
      );
      expect(hidden, `${name} at ${width}×${height}`).toEqual([0, 0]);
    }
  }
  await button(page, 'Menu').click();
  await expectToFit('Main menu');
  await pressOnPanel(page, 'Ladder');
  await expectToFit('The ladder');
  await pressOnPanel(page, 'Play Tilly');
  await page.getByRole('region', { name: 'Tilly' }).waitFor();
  expect(await page.getByText('Fine aim').isVisible()).toBe(true);
});
