import { expect, test } from 'vitest';
import { shotAt } from '../src/games/eight-ball/testing/shots.ts';
import type { PoolNews } from '../src/protocol/games/eight-ball.ts';
import { faultsOn } from './support/audit.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { joinAs } from './support/online.ts';
import { button, phaseOf, status } from './support/pool-player.ts';
import { startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';

const MISS = shotAt([-0.7, 0.01], 0.01);

test('a player goes away, finds the frame in the menu, and sees the shot and the reaction that they missed', async (context) => {
  const [server, browser] = await Promise.all([startServer(), sharedBrowser(context)]);
  const ada = new RoomClient<PoolNews>('Ada');
  const room = await ada.open(server.url, '8ball', { shotSeconds: 0 });
  await ada.join(server.url, room);
  const page = await addPage(browser, server.url, { viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });
  const faults: string[] = [];
  await joinAs(page, `${server.url}/#/8ball?room=${room.code}`, 'Bob');
  await status(page).toContain('Ada');
  await button(page, 'React').click();
  faults.push(...(await faultsOn(page, 'pool over days, reactions')));
  await button(page, 'Good luck!').click();
  await expect.poll(() => page.locator('.pool-bubbles').innerText()).toBe('Bob: Good luck!');
  await button(page, 'New').click();
  await page.waitForURL(/#\/8ball$/);

  expect((await ada.ask({ type: 'move', number: 0, move: MISS })).ok).toBe(true);
  expect((await ada.ask({ type: 'react', reaction: 'oops' })).ok).toBe(true);
  await ada.askRoom({ type: 'leave' });
  await page.getByRole('link', { name: 'Home' }).click();
  const awaited = page.getByRole('link', { name: 'Your move Against Ada' });
  expect(await awaited.getAttribute('href')).toBe(`#/8ball?room=${room.code}`);
  await page.goBack();
  await button(page, 'Menu').click();
  const row = page.getByRole('link', { name: 'Ada Your move' });
  await row.waitFor();
  faults.push(...(await faultsOn(page, 'pool over days, menu')));
  await row.click();
  await status(page).toContain('While you were away');
  await expect.poll(() => page.locator('.pool-bubbles').innerText()).toBe('Ada: Oops.');
  await status(page).toContain('Your turn');
  faults.push(...(await faultsOn(page, 'pool over days, table')));

  await page.reload();
  await status(page).toContain('Your turn');
  expect([await phaseOf(page), await page.locator('.pool-bubbles').innerText(), faults]).toEqual(['aiming', '', []]);
});
