// Names, bans and linked devices, on running servers.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { ScoreStore } from '../src/scores/score-store.ts';
import { scoreOf } from '../src/scores/testing/scores.ts';
import { playerKey } from '../src/server/players.ts';
import { addPage, PHONE, sharedBrowser, WIDE } from './support/browser.ts';
import { playMoves } from './support/card-player.ts';
import { onHomeNetwork } from './support/online.ts';
import { coverdiskMeanwhile, startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';
import { button } from './support/sheep.ts';

test("the host's commands and a page's new name reach a room and the tables in play", async () => {
  const [ann, bo, folder] = [new RoomClient('Ann'), new RoomClient('ann'), scratchFolder()];
  new ScoreStore(folder.path).outbox.put(scoreOf(1, 'Ann', 40, { player: playerKey('web', ann.token) }));
  const { url } = await startServer([], folder);
  const players = (...args: string[]) => coverdiskMeanwhile('players', ...args, '--dir', folder.path, '--json');
  const table = async () =>
    ((await (await fetch(`${url}api/scores/peanuts`)).json()) as { name: string }[]).map(({ name }) => name);
  const seats = () => bo.roster!.seats.map(({ name }) => name);
  const room = await ann.open(url, '8ball');
  await ann.join(url, room);
  await bo.join(url, room);
  await expect.poll(seats).toEqual(['Ann', expect.stringMatching(/^ann #/)]);

  expect(await table()).toEqual(['Ann']);
  expect(await bo.post(url, 'player', { name: 'ANN' })).toMatchObject({ status: 400 });
  await ann.post(url, 'player', { name: '山田' });
  expect(await table()).toEqual(['山田']);
  await bo.post(url, 'player', { name: 'Ann' });
  await expect.poll(seats).toEqual(['山田', 'Ann']);

  expect(await players('rename', '山田', 'ann')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another player'),
  });
  expect((await players('ban', 'Nobody')).json()).toMatchObject([{ ok: false }]);
  expect((await players('rename', '山田', 'Yamada')).json()).toMatchObject([{ ok: true, name: 'Yamada' }]);
  await expect.poll(seats).toEqual(['Yamada', 'Ann']);
  await players('refuse', 'Sysop');
  await players('ban', playerKey('web', ann.token));
  await expect.poll(() => ann.farewell).toMatchObject({ why: expect.stringContaining('banned') });
  await expect.poll(table).toEqual([]);
  await expect(ann.open(url, '8ball')).rejects.toThrow('banned');
  await expect(ann.join(url, room)).rejects.toThrow('banned');
  expect(await bo.post(url, 'player', { name: 'The sysop' })).toMatchObject({ status: 400 });
  expect((await players('list')).json()).toMatchObject([
    { name: 'Ann', banned: false },
    { name: 'Yamada', banned: true, scores: 1 },
  ]);

  await players('unban', 'yamada');
  await ann.join(url, room);
  await expect.poll(table).toEqual(['Yamada']);
  for (const client of [ann, bo]) client.call.hangUp();
});

test('a linked phone is the same player, has no second try, and both devices end with the saves of both', async (context) => {
  const [server, browser] = await Promise.all([startServer(), sharedBrowser(context)]);
  const page = await addPage(browser, server.url, { ...WIDE, reducedMotion: 'reduce' }, /status of 400/);
  const phone = await addPage(
    browser,
    onHomeNetwork(server.url),
    { ...PHONE, reducedMotion: 'reduce' },
    /status of 40[03]/,
  );
  const stored = (device: Page) =>
    device.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => /^coverdisk\.(?!link)/.test(key))),
    );
  async function playOneMove(device: Page, address: string) {
    await device.goto(address);
    await device.locator('.card').first().waitFor();
    await playMoves(device, ['turn'], ['keys']);
    await device.getByRole('link', { name: 'Home' }).click();
  }
  await playOneMove(page, '#/13out?deal=617');
  await button(page, 'Your name').click();
  await page.getByRole('textbox').fill('Computer');
  await page.getByText('computer players').waitFor();
  await page.getByRole('textbox').fill('Ann');
  await button(page, 'Done').click();
  await page.goto('#/13out?daily');
  await button(page, 'Give up').click();
  await page.getByRole('dialog').press('y');
  await page.getByText('You are 1st').waitFor();
  await page.goto('#/');
  await button(page, 'Link a device').click();
  await button(page, 'Show a code').click();
  const code = await page.locator('.room-code').innerText();
  // An iPhone's browser is out of sight while its home-screen app takes the code.
  await page.goto('#/scores');

  await playOneMove(phone, '#/peanuts?deal=42');
  await button(phone, 'Link a device').click();
  await phone.getByRole('textbox').fill('BBBB-BBBB');
  await button(phone, 'Link this device').click();
  await phone.getByText('This code is wrong').waitFor();
  await phone.goto('#/scores');
  await phone.goto(`#/?link=${code}`);
  await button(phone, 'Link this device').dblclick();
  await phone.getByText('This device is now Ann').waitFor();
  await page.goto('#/');
  await page.getByText('The other device is linked').waitFor();
  const both = await stored(page);
  expect(await stored(phone)).toEqual(both);
  expect(Object.keys(both)).toEqual(expect.arrayContaining(['coverdisk.13out.series', 'coverdisk.peanuts.series']));

  await phone.goto('#/13out?ranked');
  await button(phone, 'Practise it').waitFor();
  await phone.getByText('You are 1st').waitFor();
});
