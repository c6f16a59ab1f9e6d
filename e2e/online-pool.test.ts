import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { replay } from '../src/core/rules/replay.ts';
import { unwrap } from '../src/core/result.ts';
import { play, type PoolFrame } from '../src/games/eight-ball/frame.ts';
import { eightBall } from '../src/games/eight-ball/game.ts';
import type { PoolNews } from '../src/protocol/games/eight-ball.ts';
import { pointsFor } from '../src/server/eight-ball/frame-scores.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { hostAs, joinAs, onHomeNetwork } from './support/online.ts';
import { hurry, lineUp, POOL_WINDOW } from './support/pool-online.ts';
import { button, status } from './support/pool-player.ts';
import { startPostgres } from './support/postgres.ts';
import { startServer } from './support/product.ts';
import { startRedis } from './support/redis.ts';
import { RoomClient } from './support/room-client.ts';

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
  const [first, second, browser] = await Promise.all([startServer(flags), startServer(flags), sharedBrowser(context)]);
  const host = await addPage(browser, onHomeNetwork(first.url), POOL_WINDOW);
  const friend = await addPage(browser, onHomeNetwork(second.url), POOL_WINDOW);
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
    const shot = await lineUp(striker, frame, worthOf);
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
