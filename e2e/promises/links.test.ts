// fixtures/links has the end of each link as the page gave it out.
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { openArcade, shareServer } from '../support/browser.ts';
import { chooseFromMenu } from '../support/card-player.ts';
import { button, downloadBy, SMALL_WINDOW } from '../support/sheep.ts';
import { expectAsPromised, fixture } from './promise.ts';

shareServer();

async function dealOn(page: Page) {
  await page.locator('.card').first().waitFor();
  const cards = await page
    .locator('.card')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.pile, dataset.card]));
  await chooseFromMenu(page, 'Game', 'Pick or share');
  const link = await page.getByLabel('A link to').inputValue();
  return { cards: Object.fromEntries(cards), setup: Object.fromEntries(new URLSearchParams(link.split('?')[1])) };
}

/** What a link has opened, by its game. */
const OPENED: Record<string, (page: Page) => Promise<unknown>> = {
  peanuts: dealOn,
  '13out': dealOn,
  async '8ball'(page) {
    // The panel at the game's end may cover the button, if the game gets that far first.
    await button(page, 'Share').dispatchEvent('click');
    return JSON.parse((await downloadBy(page, 'Save the game as a file', scratchFolder().path)).text);
  },
  async sheep(page) {
    const name = await page.getByLabel('Level', { exact: true }).inputValue();
    await button(page, 'Editor').click();
    return { name, text: (await downloadBy(page, 'Save', scratchFolder().path)).text };
  },
};

test('links open the same deals, games and levels', async (context) => {
  const { page } = await openArcade(context, { ...SMALL_WINDOW, reducedMotion: 'reduce' });
  await page.addInitScript(() => location.host && localStorage.clear());
  const opened: Record<string, unknown> = {};
  for (const name of readdirSync(fixture('links'))) {
    const link = readFileSync(fixture(`links/${name}`), 'utf8').trim();
    await page.goto('about:blank');
    await page.goto(link);
    opened[name] = await OPENED[/^#\/(\w+)/.exec(link)![1]!]!(page);
  }
  expectAsPromised('links', opened);
});
