// What lies above one game outlives a reload, a change of mode, a link and an import.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { GOLDEN } from '../src/games/sheep/testing/golden.ts';
import { openArcade, shareServer } from './support/browser.ts';
import { button, letBallsStop, mapOf, plan, savedGame, sitDown, status, untilPhase } from './support/pool-player.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { BAR_WAIT_MS, SWEEP_MS } from '../src/web/eight-ball/state/speed-bar.ts';
import { importSaves } from './support/saves.ts';
import { downloadBy, panel, seat, SMALL_WINDOW } from './support/sheep.ts';

shareServer();

const ON_THE_BLACK = { balls: { white: [0, 0.1], black: [0, 0.3], yellow1: [0.5, 0] }, colours: ['red', 'yellow'] };
const OPTIONS = { names: ['Ada', 'Bea'], control: 'classic' };
const stored = (data: unknown) => ({ version: 1, data });

/** Under the classic control. The balls are left rolling. */
async function strike(page: Page, aim?: [number, number], level = 0.05) {
  const { pixelOf, reachable } = await mapOf(page);
  const shot = aim ? { aim, level } : plan((await savedGame(page)).state, reachable);
  await page.mouse.click(...pixelOf(shot.aim));
  await untilPhase(page, 'timing');
  await page.clock.fastForward(BAR_WAIT_MS + shot.level * SWEEP_MS.normal);
  await page.keyboard.press('Space');
  await untilPhase(page, 'watching');
}

const tally = (page: Page) =>
  expect.poll(async () => (await page.locator('.pool-tally').innerText()).replace(/\s+/g, ' '));

async function watchToTheEnd(page: Page, link: string) {
  await page.clock.resume();
  await page.goto('#/');
  await page.goto(link);
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('End');
}

test("the second frame's result, replay, names and winner outlive a reload and travel in links", async (context) => {
  const page = await sitDown(context, { setup: ON_THE_BLACK, tally: [1, 0], options: OPTIONS });
  await status(page).toContain('Bea: on black');
  await strike(page);
  await page.clock.resume();
  // The first comes during the shot, and the second on the result.
  for (let reload = 0; reload < 2; reload++) {
    await page.reload();
    await tally(page).toBe('Ada 1 – 1 Bea');
    expect(await page.getByRole('heading', { name: 'Bea wins' }).count()).toBe(1);
  }
  const ending = panel(page, 'End of the frame');
  await ending.getByRole('button', { name: 'Replay' }).click();
  await status(page).toContain('slow motion');
  await letBallsStop(page);

  await ending.getByRole('button', { name: 'Share' }).click();
  const links = [
    await page.getByLabel('The whole game').inputValue(),
    await page.getByLabel('The last shot').inputValue(),
  ];
  const { text } = await downloadBy(page, 'Save the game as a file', scratchFolder().path);
  expect(JSON.parse(text).names).toEqual(['Bea', 'Ada']);
  for (const link of links) {
    await watchToTheEnd(page, link);
    await status(page).toContain('Bea wins');
  }

  await page.goto('#/8ball');
  await button(page, 'Rematch').click();
  await status(page).toContain('Ada: open table');
});

test('a shared break is part of its match, and has its foul', async (context) => {
  const page = await sitDown(context, { setup: { rack: 1 }, options: OPTIONS });
  await strike(page, [-0.48, 0.3]);
  await letBallsStop(page);
  await button(page, 'Share').click();
  await watchToTheEnd(page, await page.getByLabel('The last shot').inputValue());
  await expect.poll(() => page.locator('.pool-status').innerText()).toMatch(/Bea: open table, 2 shots.*Foul/s);
});

test('Practice and a match wait for each other, also over a reload', async (context) => {
  const page = await sitDown(context, { setup: ON_THE_BLACK, tally: [3, 2], options: OPTIONS });
  const match = await savedGame(page);
  await page.keyboard.type('mp');
  await status(page).toContain('Practice');
  await page.clock.runFor(200);
  await strike(page, [0.3, 0], 0.8);
  const practice = await savedGame(page);
  await page.clock.resume();
  await page.reload();
  await status(page).toContain('Practice');

  await button(page, 'Menu').click();
  await button(page, /2 Player.*3 – 2/).click();
  await status(page).toContain('Bea: on black');
  await page.reload();
  await status(page).toContain('Bea: on black');
  expect((await savedGame(page)).state).toEqual(match.state);
  await page.keyboard.type('mp');
  await status(page).toContain('Practice');
  expect((await savedGame(page)).state).toEqual(practice.state);
});

test('an imported frame keeps its own opponent, from this version or the first', async (context) => {
  const page = await sitDown(context);
  const folder = scratchFolder();
  const openSaves = async () => {
    await page.goto('#/');
    await button(page, 'Your saves').click();
  };
  await page.clock.resume();
  await openSaves();
  const { path } = await downloadBy(page, 'Export', folder.path);
  // That release stored no score for a first match against the computer.
  const items = {
    '8ball.game': stored({ elapsed: 0, record: { format: 1, game: '8ball', setup: { rack: 5 }, moves: [] } }),
  };
  const first = folder.write('first.json', JSON.stringify({ kind: 'coverdisk-saves', format: 1, items }));

  for (const file of [path, first]) {
    await page.goto('#/8ball');
    await untilPhase(page, 'aiming');
    await page.keyboard.type('m2');
    await page.getByText('Player 2').first().waitFor();
    await openSaves();
    expect(await importSaves(page, file)).toContain('Imported');
    await page.goto('#/8ball');
    await page.getByText('Computer').first().waitFor();
  }
});

test("Sheep's wins and last game outlive a reload, the next round and a change of players", async (context) => {
  const { page } = await openArcade(context, SMALL_WINDOW);
  const { record, end } = GOLDEN.find(({ record, end }) => record.setup.players === 4 && end.winners.length === 1)!;
  const moves = [...record.moves.slice(0, -1), { tick: end.tick - 1 }];
  const seats = ['Ada', 'Bea', 'Cy', 'Di'].map((name) => ({ kind: 'keys', isAssisted: false, name }));
  await page.goto('#/sheep?setup');
  await seat(page, 'keys', 'keys', 'keys', 'keys');
  for (const [at, { name }] of seats.entries()) await page.getByLabel(`Player ${at + 1}'s name`).fill(name);
  await page.goto('#/');
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    'coverdisk.sheep.game': JSON.stringify(stored({ record: { ...record, moves }, elapsed: 0 })),
    'coverdisk.sheep.table': JSON.stringify(stored({ levelName: 'Pen', seats })),
  });
  await page.goto('#/sheep');
  await button(page, /^Resume/).click();
  const rows = async () => (
    await panel(page, 'Result').waitFor(),
    panel(page, 'Result').getByRole('row').allInnerTexts()
  );
  const result = await rows();
  expect(result[1]).toMatch(/\s1$/);
  await page.reload();
  expect(await rows()).toEqual(result);

  await button(page, /^Play again/).click();
  await page.reload();
  await button(page, 'Players and level').click();
  async function wins() {
    await button(page, 'More').click();
    const text = await page.getByText('They stand at').innerText();
    await page.keyboard.press('Escape');
    return text;
  }
  const before = await wins();
  expect(before.match(/\d/g)!.sort()).toEqual(['0', '0', '0', '1']);
  await page.getByLabel(`Seat ${before.match(/\d/g)!.indexOf('0') + 1}`).selectOption('hard');
  expect(await wins()).toBe(before);
  await button(page, 'Last game').click();
  await page.getByRole('slider').waitFor();
  expect(await page.getByLabel('Seat').locator('option').allTextContents()).toEqual(
    expect.arrayContaining(['Ada', 'Di']),
  );

  await page.keyboard.press('Escape');
  await button(page, 'More').click();
  await button(page, 'Clear wins').click();
  await button(page, 'Clear').click();
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Party cup' }).waitFor();
  expect(await button(page, 'Clear wins').count()).toBe(0);
});
