import { expect, test } from 'vitest';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { shareServer } from './support/browser.ts';
import { chooseFromMenu, openCards, playMoves } from './support/card-player.ts';

shareServer();

const PERFECT = WON_GAMES[0]!;

test('a perfect game by drag, click, double-click and right-click calls PEANUTS!', async (context) => {
  const { page } = await openCards(context);
  await page.goto(`#/peanuts?deal=${PERFECT.setup.deal}`);
  const hands = ['drag', 'click', 'double-click', 'right-click'] as const;
  await playMoves(page, PERFECT.moves.slice(0, -1), hands);
  await page.getByText('would end the game with 52 points').waitFor();
  await playMoves(page, PERFECT.moves.slice(-1), hands);

  await page.getByRole('heading', { name: 'PEANUTS!', exact: true }).waitFor();
  await expect.poll(() => page.locator('.final-score').innerText()).toBe('52 points: a perfect game!');
  await page.getByText(/Par .* 52.*made it/).waitFor();
  expect(await page.locator('.honours').innerText()).toMatch(/perfect game: 52, on .*\n.*under 52: none yet/);
  await page.getByRole('button', { name: 'New deal' }).click();
  await expect.poll(() => page.locator('.card').count()).toBe(6);
});

test('the clock waits for a dialog, survives a reload, and ends the game with no points', async (context) => {
  const { page } = await openCards(context);
  const face = () => page.getByRole('timer').locator('strong').innerText();
  await page.clock.install();
  await page.goto(`#/peanuts?deal=${PERFECT.setup.deal}`);
  await playMoves(page, PERFECT.moves.slice(0, 6), ['keys']);
  await page.clock.fastForward('04:00');
  await expect.poll(face).toMatch(/^5:/);

  await page.getByRole('button', { name: 'Help', exact: true }).click();
  await page.clock.fastForward('20:00');
  await page.keyboard.press('Escape');
  await page.reload();
  await expect.poll(face).toMatch(/^5:/);

  await page.clock.fastForward('06:00');
  await page.getByRole('heading', { name: 'Out of time' }).waitFor();
  await expect.poll(() => page.locator('.gauge strong').allInnerTexts()).toEqual(['0', '0:00']);

  await page.getByText(/still be won.* 6 moves/).waitFor();
  await page.getByRole('button', { name: 'Practise from there' }).click();
  await page.getByRole('button', { name: 'Hint' }).waitFor();
  await page.reload();
  expect(await page.locator('.table-footer').innerText()).toMatch(/6 moves\s+Redo\s+Hint/);
});

test('a new deal asks first during a game', async (context) => {
  const { page } = await openCards(context);
  const footer = () => page.locator('.table-footer').innerText();
  await page.goto('#/peanuts?deal=617');
  await playMoves(page, ['turn'], ['keys']);
  await page.keyboard.press('m');
  await page.getByText('Moves: B to S').waitFor();
  await page.keyboard.press('n');
  await page.getByRole('button', { name: 'Keep playing' }).click();
  await chooseFromMenu(page, 'Game', 'New practice game');
  await page.getByRole('button', { name: 'Keep playing' }).click();
  expect(await footer()).toContain('617');
  await page.keyboard.press('n');
  await page.getByText('scores no points').waitFor();
  await page.keyboard.press('y');
  await expect.poll(footer).not.toMatch(/\b617\b/);
  expect(await page.getByRole('timer').innerText()).toContain('Time left');
});

test("the door's own screen shows the same game, and plays it to PEANUTS! and the par", async (context) => {
  const { page } = await openCards(context);
  const door = () => page.getByRole('img', { name: "The door's screen" }).getAttribute('aria-label');
  const saved = {
    version: 1,
    data: { record: { ...PERFECT, moves: PERFECT.moves.slice(0, -1) }, elapsed: 0, isTimed: true },
  };
  await page.addInitScript((text) => localStorage.setItem('coverdisk.peanuts.game', text), JSON.stringify(saved));
  await page.goto('#/peanuts');
  for (let press = 0; press < 3; press++) await page.getByRole('button', { name: 'Door screen' }).click();
  await page.keyboard.type('a');
  await expect.poll(door).toContain('column is empty');
  await page.keyboard.press('Escape');
  await page.keyboard.type('fs');
  await expect.poll(door).toMatch(/PEANUTS!.*52.*\bpar\b.*52/i);
  await page.getByRole('button', { name: 'Door screen' }).click();
  await page.getByText('Par for this deal is 52').waitFor();
});
