// Killer at a party, and in the replay viewer.
import { deflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { GameLog } from '../src/core/rules/game-log.ts';
import { houseBreak, killerShot } from '../src/games/eight-ball/killer/bot.ts';
import { killer } from '../src/games/eight-ball/killer/game.ts';
import { isBreakDue } from '../src/games/eight-ball/killer/rules.ts';
import { faultsOn } from './support/audit.ts';
import { addPage, PHONE, sharedBrowser } from './support/browser.ts';
import { joinAs } from './support/online.ts';
import { button, phaseOf } from './support/pool-player.ts';
import { startServer } from './support/product.ts';

const SMALL_SCREEN = { viewport: { width: 800, height: 450 } };

const headline = (page: Page) => expect.poll(() => page.locator('.killer-status strong').innerText());
const pictureOn = (page: Page) => page.locator('.pool-table').evaluate((table: HTMLCanvasElement) => table.toDataURL());

test('a phone’s aim and shot are seen on the screen, where a player shoots by keys', async (context) => {
  const [server, chromium] = await Promise.all([startServer(), sharedBrowser(context)]);
  const screen = await addPage(chromium, server.url, SMALL_SCREEN);
  await screen.route('**/api/rooms', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), options: { events: ['killer'], players: 2 } } }),
  );
  await screen.goto('#/party');
  await button(screen, 'Join with the keyboard').click();
  const phone = await addPage(chromium, server.url, PHONE);
  await joinAs(phone, screen.url(), 'Ann');
  await button(phone, 'Start the party').click();
  for (const page of [phone, screen]) await button(page, 'Ready').click();

  async function shootOnPhone() {
    await headline(phone).toBe('Your shot');
    await headline(screen).toBe('Ann to shoot');
    const before = await pictureOn(screen);
    await phone.locator('.pool-table').tap({ position: { x: 100, y: 100 } });
    await expect.poll(async () => (await pictureOn(screen)) !== before).toBe(true);
    await phone.reload();
    await button(phone, 'Power').tap();
    await phone.waitForTimeout(900);
    await button(phone, 'Shoot!').tap();
    await screen.locator('.killer-players [aria-current="true"]', { hasText: 'Sofa 1' }).waitFor();
    await phone.getByText(/^You (potted|hit)/).waitFor();
  }
  async function shootByKeys() {
    await headline(screen).toBe('Sofa 1 to shoot');
    await phone.getByText('You are next').waitFor();
    await screen.keyboard.press('ArrowLeft');
    await screen.keyboard.press('Space');
    await expect.poll(() => phaseOf(screen)).toBe('timing');
    await screen.waitForTimeout(900);
    await screen.keyboard.press('Space');
    await headline(screen).toBe('Ann to shoot');
  }

  await headline(screen).toMatch(/to shoot$/);
  const isPhoneFirst = await screen.getByText('Ann to shoot').isVisible();
  for (const shoot of isPhoneFirst ? [shootOnPhone, shootByKeys] : [shootByKeys, shootOnPhone]) await shoot();
  await screen.getByText('Round 2 of').waitFor();
});

test('the replay viewer shows a record to its winner', async (context) => {
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'WWWWWWWWWWWW'];
  const log = GameLog.start(killer, unwrap(killer.parseSetup({ players: 8, rack: 1 })), names);
  while (!log.outcome) {
    const { frame } = log.state;
    unwrap(log.play(isBreakDue(log.state) ? houseBreak(frame) : killerShot(frame, 'easy', log.steps.length)));
  }
  const [server, chromium] = await Promise.all([startServer(), sharedBrowser(context)]);
  const page = await addPage(chromium, server.url, SMALL_SCREEN);
  await page.goto(`#/8ball?watch=${deflateSync(JSON.stringify(log.record())).toString('base64url')}`);
  await headline(page).toBe('Ann to shoot');
  await page.keyboard.press('End');
  await headline(page).toContain(names[log.outcome.winners[0]!]);
  expect(await page.locator('.killer-lives svg:not(.lost)').count()).toBe(
    log.state.players.reduce((sum, { lives }) => sum + lives, 0),
  );
  expect(await faultsOn(page, 'Killer replay')).toEqual([]);
});
