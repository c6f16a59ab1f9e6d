// Pool's daily clearance, from the date and on a server, and its "Beat my game" links.
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { seeded } from '../src/core/rules/random.ts';
import { replay } from '../src/core/rules/replay.ts';
import { clearance } from '../src/games/eight-ball/clearance/game.ts';
import { tryTable } from '../src/games/eight-ball/clearance/par.ts';
import { shotsIn } from '../src/games/eight-ball/clearance/rules.ts';
import { start } from '../src/games/eight-ball/frame.ts';
import { eightBall } from '../src/games/eight-ball/game.ts';
import { SKILLS } from '../src/games/eight-ball/opponent/levels.ts';
import { CLEARANCE_ROOM, type ClearanceNews } from '../src/protocol/games/clearance.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { startPlainHost } from './support/plain-host.ts';
import { CLEARANCE_DAY, clearanceInPar } from './support/pool-clearance.ts';
import { TAP } from './support/pool-moves.ts';
import { button, mapOf, phaseOf, plan, runUntil, shoot, status, untilPhase } from './support/pool-player.ts';
import { coverdisk, startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';

const SMALL = { viewport: { width: 800, height: 600 } };

const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`coverdisk.${name}`) ?? '{}').data, key);

const store = (page: Page, key: string, data: unknown) =>
  page.evaluate(
    ([name, text]) => localStorage.setItem(name!, text!),
    [`coverdisk.${key}`, JSON.stringify({ version: 1, data })],
  );

/** With no server, the classic control, and a clock that stands at noon of the day. */
async function visitor(context: TestContext, url: string) {
  const page = await addPage(await sharedBrowser(context), url, SMALL, /404/);
  await page.clock.install({ time: `${CLEARANCE_DAY}T11:00Z` });
  await page.goto('#/');
  await store(page, '8ball.options', { control: 'classic' });
  await store(page, 'cards.player', 'Ada');
  await page.reload();
  return page;
}

async function stopClock(page: Page) {
  await untilPhase(page, 'aiming');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.clock.runFor(200);
}

async function strike(page: Page, aim: readonly [number, number], level: number) {
  await page.mouse.click(...(await mapOf(page)).pixelOf(aim));
  await shoot(page, level);
}

const BALLS = { white: [0.05, 0.2], black: [0, 0.36] };
const ON_THE_BLACK = { balls: { ...BALLS, yellow1: [0.6, -0.2] }, colours: ['red', 'yellow'] };

async function potTheBlack(page: Page) {
  const { aim, level } = plan(start(unwrap(eightBall.parseSetup(ON_THE_BLACK))), (await mapOf(page)).reachable);
  await strike(page, aim, level);
}

async function beatLinkOf(page: Page) {
  await page.clock.resume();
  await page.locator('.overlay').getByRole('button', { name: 'Share' }).click();
  return page.getByLabel('Link to beat').inputValue();
}

test('with no server the table comes from the date, outlives a reload, counts, and makes a ghost', async (context) => {
  const { url } = await startPlainHost();
  const page = await visitor(context, url);
  await page.goto('#/8ball?daily');
  await status(page).toContain('Shot 1 · par 8');
  await stopClock(page);
  await strike(page, [0.3, 0.3], 0.02);
  await status(page).toContain('Foul, +1: no ball was hit.');
  await page.clock.resume();
  await page.reload();
  await status(page).toContain('Shot 3 · par 8');
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('heading', { name: 'Not cleared' }).waitFor();
  expect(await stored(page, 'today.results')).toEqual({
    [CLEARANCE_DAY]: { '8ball': { words: '6 balls left', merit: -6, isLate: false, isRanked: false } },
  });

  // A second try has only the black left, after a foul.
  const record = { ...clearanceInPar(), setup: { balls: BALLS, par: 8 }, moves: [TAP] };
  await store(page, '8ball.tries', { [CLEARANCE_DAY]: { record, isOver: false } });
  await page.reload();
  await stopClock(page);
  await potTheBlack(page);
  await page.getByRole('heading', { name: 'Cleared in 3' }).waitFor();
  expect(await stored(page, '8ball.clearances')).toEqual({ [CLEARANCE_DAY]: { par: 8, shots: 3 } });
  const link = await beatLinkOf(page);
  expect(await page.getByLabel('Your result').inputValue()).toContain('3 shots, par 8\n❌🎱\n');

  const friend = await visitor(context, url);
  await friend.goto(link);
  expect(await friend.locator('.pool-pace').innerText()).toMatch(/Ada\s+3 shots/);
  await stopClock(friend);
  await potTheBlack(friend);
  await friend.getByRole('heading', { name: 'You beat Ada' }).waitFor();
  await friend.clock.resume();
  await friend.goto(link.slice(0, -9));
  await friend.getByText('This link is cut short or damaged.').waitFor();
  expect([await stored(friend, 'today.results'), await stored(friend, '8ball.series')]).toEqual([undefined, undefined]);
});

test('a frame against the computer makes a link, in which a friend meets the same table and opponent', async (context) => {
  const { url } = await startPlainHost();
  const page = await visitor(context, url);
  await store(page, '8ball.game', { elapsed: 0, record: { format: 1, game: '8ball', setup: ON_THE_BLACK, moves: [] } });
  await store(page, '8ball.match', { mode: 'match', tally: [0, 0], computer: 'medium' });
  await page.goto('#/8ball');
  await stopClock(page);
  await potTheBlack(page);
  const link = await beatLinkOf(page);
  expect(await page.getByLabel('Your result').inputValue()).toContain('I beat the computer (medium) in 1 shot.');

  const friend = await visitor(context, url);
  await friend.goto(link);
  await friend.getByText('Ada won in 1 shot from here.').waitFor();
  await stopClock(friend);
  await strike(friend, [-0.3, 0.1], 0.02);
  const movesKept = async () =>
    Object.values<{ record: { moves: [] } }>(await stored(friend, '8ball.tries'))[0]!.record.moves.length;
  await runUntil(friend, async () => (await movesKept()) > 1);
  expect(await stored(friend, '8ball.series')).toBeUndefined();
  await friend.clock.resume();
  await friend.goto('#/');
  expect(await friend.locator('.continue a').getAttribute('href')).toBe(new URL(link).hash);
});

test('a ranked try outlives a SIGKILL, is listed in shots, and stays secret for its day', async (context) => {
  const first = await startServer();
  const { url, folder } = first;
  const tab = new RoomClient<ClearanceNews>('Ada');
  onTestFinished(() => tab.call?.hangUp());
  const page = await addPage(await sharedBrowser(context), url, SMALL, /ERR_CONNECTION|WebSocket|403|503/);
  await page.goto('#/');
  await store(page, 'player', tab.token);
  await store(page, '8ball.options', { control: 'classic' });
  await page.reload();
  await page.goto('#/8ball?daily');
  await status(page).toContain('Shot 1 · par');
  await status(page).toContain('Your ranked try.');
  expect(await button(page, 'Share').count()).toBe(0);
  await page.keyboard.press('Space');
  await untilPhase(page, 'timing');
  // A press before the bar has begun to rise only starts it again.
  await expect
    .poll(() => page.keyboard.press('Space').then(() => phaseOf(page)), { interval: 1000 })
    .not.toBe('timing');
  await status(page).toMatch(/Shot [23] · par/);

  // The rest is played as from another device, so the page does not see the end.
  await page.goto('#/');
  first.child.kill('SIGKILL');
  await first.exit;
  await startServer(['--port', new URL(url).port], folder);
  await tab.join(url, await tab.open(url, CLEARANCE_ROOM, {}));
  await expect.poll(() => tab.news.at(-1)?.record.moves.length).toBe(1);
  const gameNow = () => unwrap(replay(clearance, tab.news.at(-1)!.record)).state;
  const { shots } = tryTable(gameNow().frame.balls, SKILLS.medium, seeded(1));
  for (const [at, move] of shots.entries()) unwrap(await tab.ask({ type: 'move', number: at + 1, move }));
  const [count, { day }] = [shotsIn(gameNow()), tab.news.at(-1)!];

  await page.goto('#/8ball?daily');
  await page.getByText(`Your ranked try: ${count} shots, par`).waitFor();
  await expect
    .poll(() => page.locator('.challenge-standings').innerText())
    .toMatch(new RegExp(`Shots[^]*\\b${count}\\b`));
  await expect.poll(() => stored(page, '8ball.clearances')).toMatchObject({ [`${day} ranked`]: { shots: count } });
  const listed = coverdisk('scores', '8ball', '--day', day, '--dir', folder.path).stdout;
  expect(listed).toMatch(new RegExp(`shots\\n +1 +Ada +${count} `));
  const [row] = await (await fetch(`${url}api/scores/8ball?day=${day}`)).json();
  expect((await fetch(`${url}api/records/${row.id}`)).status).toBe(403);

  await button(page, 'Practise it').click();
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await button(page, 'Share').click();
  await expect.poll(() => page.getByText('Your result is copied').or(page.getByLabel('Your result')).count()).toBe(1);
  expect(await page.getByText('Beat my game').count()).toBe(0);
});
