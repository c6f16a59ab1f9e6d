// Sheep with party rules: the cup on one device, and a room of their own. party.test.ts has them at a party.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { addPage, PHONE, sharedBrowser } from './support/browser.ts';
import { hostAs, joinAs, onHomeNetwork } from './support/online.ts';
import { coverdisk, startServer } from './support/product.ts';
import { cupInRound } from './support/sheep-cup.ts';
import { button, saveRecord, dropFile, letTimePass, panel, setGamepad, SMALL_WINDOW } from './support/sheep.ts';

const KEY = 'coverdisk.sheep.cup.series';

const savedRound = (page: Page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)!).data.current.record, KEY);

test('keys and a gamepad share a cup, which goes on after a reload', async (context) => {
  const page = await addPage(await sharedBrowser(context), (await startServer()).url, SMALL_WINDOW);
  await page.goto('#/sheep?setup');
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Party cup' }).click();
  await page.getByLabel('Seat 2', { exact: true }).selectOption('keys');
  await page.getByLabel("Seat 1's animal").selectOption('Cow');
  await setGamepad(page, { index: 1, pressed: [2] });
  await page.getByText('Gamepad 2').waitFor();
  await setGamepad(page, { index: 1, stick: -1, pressed: [] });
  await button(page, 'Start').click();
  await button(page, /^Play/).click();
  await letTimePass(page);
  for (const key of ['KeyD', 'ArrowUp']) await page.keyboard.down(key);
  await page.keyboard.press('Slash');
  await letTimePass(page);
  await page.reload();
  await panel(page, 'Round 1 of 5').waitFor();
  const { setup, moves } = await savedRound(page);
  expect(setup).toMatchObject({ mode: 'party', animals: [1, 0, 2, 3] });
  for (const move of [
    { player: 0, x: 1 },
    { player: 1, y: -1, dash: 1 },
    { player: 2, x: -1 },
  ]) {
    expect(moves).toContainEqual(expect.objectContaining(move));
  }
  await button(page, 'New cup').click();
  await page.getByText('The cup in play will be lost.').waitFor();
});

test('a cup changes level, ends after five rounds with no server, and its records replay', async (context) => {
  const server = await startServer();
  const page = await addPage(await sharedBrowser(context), server.url, PHONE, /Failed to load resource/);
  async function openCup(round: number) {
    await page.goto('#/');
    await page.getByRole('link', { name: /Sheep/ }).first().waitFor();
    const text = JSON.stringify({ version: 1, data: cupInRound(round, 1, 'touch') });
    await page.evaluate((item) => void Object.assign(localStorage, item), { [KEY]: text });
    await page.goto('#/sheep?cup');
    await page.getByRole('img', { name: 'The floor, with' }).waitFor({ state: 'attached' });
  }
  await openCup(1);
  await button(page, 'Play').click();
  const saved = await saveRecord(page, scratchFolder().path);
  expect(coverdisk('replay', saved.path, '--json').json()).toMatchObject([{ mode: 'party', status: 'finished' }]);
  await button(page, 'Next round').click();
  await page.getByRole('timer').getByText('1:00').waitFor();
  expect((await savedRound(page)).setup.level).not.toBe(JSON.parse(saved.text).setup.level);

  await page.goto('#/sheep?setup');
  await panel(page, 'New game').waitFor();
  await dropFile(page, 'round.json', saved.text);
  await page.getByRole('slider').press('End');
  await page.getByText(/ wins!|share the win!/).waitFor();

  await openCup(5);
  await page.context().setOffline(true);
  await button(page, 'Play').click();
  await page.getByRole('heading', { name: / wins the cup!/ }).waitFor();
  await button(page, 'New cup').click();
  await panel(page, 'New cup').waitFor();
});

test('a friend joins a room of party rules by its link, and has the same seat after a reload', async (context) => {
  const url = onHomeNetwork((await startServer()).url);
  const [ann, bob] = [
    await addPage(await sharedBrowser(context), url, SMALL_WINDOW),
    await addPage(await sharedBrowser(context), url, PHONE),
  ];
  await ann.goto('#/sheep?cup');
  await button(ann, 'Play with friends').click();
  await joinAs(bob, await hostAs(ann, 'Ann'), 'Bob');
  await bob.getByLabel('Your animal').selectOption('Fox');
  await button(ann, 'Start with bots').click();
  await bob.getByRole('timer').waitFor();
  await bob.reload();
  await bob.getByRole('button', { name: 'Pinch' }).waitFor();
  await letTimePass(bob);
  const dash = bob.getByRole('button', { name: 'Dash' });
  const tapAndLook = () => dash.tap().then(() => dash.getAttribute('class'));
  await expect.poll(tapAndLook).not.toMatch(/is-ready/);
});
