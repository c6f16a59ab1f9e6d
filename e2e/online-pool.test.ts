import { setImmediate } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { replay } from '../src/core/rules/replay.ts';
import { unwrap } from '../src/core/result.ts';
import { play, type PoolFrame } from '../src/games/eight-ball/frame.ts';
import { eightBall } from '../src/games/eight-ball/game.ts';
import { shotAt, toward } from '../src/games/eight-ball/testing/shots.ts';
import { along, directionTo, rounded } from '../src/games/eight-ball/vectors.ts';
import type { PoolNews } from '../src/protocol/games/eight-ball.ts';
import { pointsFor } from '../src/server/eight-ball/match.ts';
import { speedAt } from '../src/web/eight-ball/state/speed-bar.ts';
import { addPage, launchBrowser } from './support/browser.ts';
import { hostAs, joinAs, onHomeNetwork } from './support/online.ts';
import { button, mapOf, phaseOf, status } from './support/pool-player.ts';
import { startPostgres } from './support/postgres.ts';
import { startServer } from './support/product.ts';
import { startRedis } from './support/redis.ts';
import { RoomClient } from './support/room-client.ts';

/** Small, since Chromium draws both tables with no GPU. */
const WINDOW = { viewport: { width: 600, height: 440 } };
const TRIES = 600;
const NAMES = ['<img src=x onerror=f()>', '<b>Bo</b> &amp; "Co"'] as const;

/** The break is to pass the turn, so that both pages play. After that, the more of one's own balls go down, the better. */
function worthOf(before: PoolFrame, after: PoolFrame) {
  const { turn } = before.standing;
  const { standing, lastShot } = after;
  if (standing.winner !== null) return standing.winner === turn ? 100 : -100;
  if (lastShot!.foul || standing.status === 'choosing') return -1;
  if (before.lastShot === null) return Number(standing.turn !== turn);
  return standing.turn === turn ? pointsFor(after, turn) : 0;
}

/** Points at the best of many pixels, and pulls the cue right back, since full power is the same on any machine. */
async function lineUp(page: Page, frame: PoolFrame) {
  const { pixelOf, reachable } = await mapOf(page);
  const { white, ...others } = frame.balls;
  const tries = [];
  for (const ball of Object.values(others)) {
    // A long search must not keep the spectator from answering the server's pings.
    await setImmediate();
    for (let left = Math.ceil(TRIES / Object.keys(others).length); left > 0; left--) {
      const point = toward(ball, 137.5 * left, 0.01 + 0.01 * (left % 5));
      const shot = shotAt(rounded(reachable(point)), speedAt(1));
      const after = play(frame, shot);
      tries.push({ point, shot, worth: after.ok ? worthOf(frame, after.value) : -Infinity });
    }
  }
  const { point, shot } = tries.reduce((best, each) => (each.worth > best.worth ? each : best));
  await page.mouse.move(...pixelOf(point));
  await page.mouse.down();
  await page.mouse.move(...pixelOf(along(point, directionTo(point, white), 0.6)));
  return shot;
}

/** A click hurries the balls, and does nothing once they have stopped. */
async function hurry(page: Page) {
  const { pixelOf } = await mapOf(page);
  await expect.poll(() => page.mouse.click(...pixelOf([-0.8, 0.4])).then(() => phaseOf(page))).toBe('aiming');
}

async function reload(page: Page) {
  await status(page).toContain('Your turn');
  const scoreboard = () => page.locator('.pool-player').allInnerTexts();
  const before = await scoreboard();
  await page.reload();
  await expect.poll(scoreboard).toEqual(before);
}

test('two pages on two servers play pool by link to the black, through a reload, and both show the score', async (context) => {
  const [redis, postgres] = await Promise.all([startRedis(context), startPostgres(context)]);
  const flags = ['--redis', redis.url, '--database', postgres.url];
  const [first, second, browser] = await Promise.all([startServer(flags), startServer(flags), launchBrowser(context)]);
  const host = await addPage(browser, onHomeNetwork(first.url), WINDOW);
  const friend = await addPage(browser, onHomeNetwork(second.url), WINDOW);
  const pages = [host, friend] as const;

  await host.goto('#/8ball');
  expect(await host.evaluate('isSecureContext')).toBe(false);
  await button(host, 'Friend').click();
  const link = await hostAs(host, NAMES[0]);
  await host.getByRole('radio', { name: 'None' }).check();
  await joinAs(friend, link, NAMES[1]);
  await status(host).toContain('Your turn');
  await status(friend).toContain(`${NAMES[0]}: open table`);

  const spectator = new RoomClient<PoolNews>('Cy');
  await spectator.join(second.url, { kind: '8ball', code: link.slice(-4) });
  onTestFinished(() => spectator.call.hangUp());
  const greeting = await expect
    .poll(() => spectator.news[0]?.type)
    .toBe('frame')
    .then(() => spectator.news[0]!);
  const { record } = greeting as Extract<PoolNews, { type: 'frame' }>;
  let frame = unwrap(replay(eightBall, record)).state;

  const shots = [];
  while (frame.standing.winner === null) {
    const striker = pages[frame.standing.turn];
    if (shots.length === 2) await reload(striker);
    await status(striker).toContain('Your turn');
    const shot = await lineUp(striker, frame);
    await expect.poll(() => spectator.news).toContainEqual({ type: 'aim', pose: shot });
    await striker.mouse.up();
    await expect
      .poll(() => spectator.news)
      .toContainEqual(expect.objectContaining({ number: shots.length, move: shot }));
    await Promise.all(pages.map(hurry));
    shots.push(shot);
    frame = unwrap(play(frame, shot));
  }

  const { winner } = frame.standing;
  const [name, points] = [NAMES[winner], pointsFor(frame, winner)];
  for (const [player, page] of pages.entries()) {
    const ending = await page.getByRole('region', { name: 'End of the frame' }).innerText();
    expect(ending).toContain(player === winner ? 'You win' : `${name} wins`);
    expect(ending).toContain(`${name} cleared up`);
    expect(ending).toContain(`${points} points for ${name}`);
  }
  for (const [place, { url }] of [first, second].entries()) {
    await expect
      .poll(async () => (await fetch(`${url}api/scores/8ball`)).json())
      .toMatchObject([{ name, score: points }]);
    const page = pages[place]!;
    await page.goto((await page.getByRole('link', { name: 'Scores' }).getAttribute('href'))!);
    expect(await page.getByRole('row').filter({ hasText: name }).locator('.score-points').last().innerText()).toBe(
      `${points}`,
    );
  }

  await host.locator('a[href^="#/8ball?watch="]').first().click();
  await expect.poll(() => host.getByRole('slider').getAttribute('max')).toBe(String(shots.length));
  expect(await host.locator('.pool-player bdi').nth(winner).innerText()).toBe(name);
});
