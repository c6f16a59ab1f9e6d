import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CLEARING, EASY_CARDS } from '../src/games/peanuts/race/testing/easy-deal.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { addPage, PHONE, sharedBrowser, WIDE } from './support/browser.ts';
import { chooseFromMenu, pileOf, playMoves, useOptions } from './support/card-player.ts';
import {
  callFromXterm,
  installSshClient,
  plinkCommand,
  stackDeck,
  startLines,
  telnetCommand,
} from './support/lines.ts';
import { hostAs, joinAs } from './support/online.ts';
import { coverdisk, startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';
import { dropFile, setGamepad } from './support/sheep.ts';
import { callProgram } from './support/terminal.ts';

const CLEARING_KEYS = 'fs'.repeat(CLEARING.length);

async function openRace(page: Page, name: string) {
  await useOptions(page);
  await page.goto('#/peanuts');
  await chooseFromMenu(page, 'Game', 'Race a friend');
  const link = await hostAs(page, name);
  return { link, code: link.slice(-4) };
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const resultsOn = (page: Page) => page.locator('.race-result li').allInnerTexts();

test('a telnet caller finishes a race against a page, which replays and saves it', async (context) => {
  stackDeck(EASY_CARDS, 'worker');
  const server = await startLines();
  const page = await addPage(await sharedBrowser(context), server.url, { ...WIDE, reducedMotion: 'reduce' });
  const { code } = await openRace(page, 'Ann');
  const caller = callFromXterm(context, telnetCommand(context, server.telnetPort));
  await caller.see('Who is calling?');
  caller.type('Walter\rj', 'aeio\r');
  await caller.see('There is no room "AEIO"');
  caller.type('\x7f'.repeat(4), code.toLowerCase(), '\r');
  await caller.see('The host starts the game.');
  await press(page, 'Start');

  await playMoves(page, CLEARING.slice(0, 3), ['drag']);
  await caller.see('Ann        8');
  caller.type('fs', 'ny');
  await page.getByText('11 cards left, 2nd try').waitFor();
  caller.type(CLEARING_KEYS);
  await caller.see('PEANUTS! for Walter');
  await page.getByText('Last minute!').waitFor();
  await playMoves(page, CLEARING.slice(3), ['keys']);
  await caller.see('Walter wins');
  await page.getByRole('heading', { name: 'Walter wins' }).waitFor();
  expect(await resultsOn(page)).toEqual([
    expect.stringMatching(/1st\s+Walter\s+PEANUTS!/),
    expect.stringMatching(/2nd\s+Ann\s+PEANUTS!/),
  ]);

  await press(page, 'Watch the race');
  await page.keyboard.press('End');
  await expect.poll(() => pileOf(page, 'JC')).toBe('F');
  await press(page, 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save record')]);
  const record = readFileSync(await download.path(), 'utf8');
  const file = scratchFolder().write('race.json', record);
  expect(coverdisk('replay', file, '--json').json()).toMatchObject([{ ok: true, game: 'race', winners: [1] }]);
  expect(coverdisk('check', file).status).toBe(0);
  await page.keyboard.press('Escape');
  await press(page, 'Back');

  caller.type('\r');
  await press(page, 'Accept the rematch');
  await caller.see('CARDS LEFT');
  caller.type('qy');
  await caller.see('Q Leave');
  caller.type('qy');
  await caller.see('Hello, Walter');

  await page.goto('#/peanuts');
  await page.getByRole('button', { name: 'Game menu' }).waitFor();
  await dropFile(page, 'race.json', record);
  await page.getByRole('group', { name: 'Replay controls' }).waitFor();
  await page.keyboard.press('End');
  await page.getByText('Walter wins.').waitFor();
  expect(server.output.stderr).toBe('');
});

test('an SSH caller opens a race, and an RLogin caller joins it and gets their table back', async (context) => {
  stackDeck(EASY_CARDS, 'worker');
  const folder = scratchFolder();
  const server = await startLines(folder);
  const { key } = coverdisk('bbs', 'add', 'The Cave', '--dir', folder.path, '--json').json()[0];
  const host = callFromXterm(context, installSshClient(context, 'Nora')('ssh', server.sshPort, 'arcade'));
  await host.see('Hello, Nora');
  host.type('j\r');
  await host.see('Friends join with the code');
  const code = /Room (\w{4})/.exec(host.terminal.text)![1]!;
  async function callByRlogin() {
    const caller = callProgram(plinkCommand(context, server.rloginPort, key, 'Ann', 'ansi'));
    await caller.see('Race or party');
    caller.type('j', code, '\r');
    return caller;
  }
  const first = await callByRlogin();
  await host.see('Ann');
  host.type('\r');
  await first.see('CARDS LEFT');
  first.type(CLEARING_KEYS.slice(0, 10));
  await expect.poll(() => host.terminal.text).toMatch(/Ann.* 6/);
  first.child.kill('SIGKILL');

  const again = await callByRlogin();
  await again.see('CARDS LEFT');
  again.type(CLEARING_KEYS.slice(10));
  await host.see('Last minute! PEANUTS! for Ann');
  host.type('qy');
  await again.see('Enter Rematch');
  server.child.kill('SIGTERM');
  await host.see('The server is stopping');
  expect([await server.exit, server.output.stderr]).toEqual([[0, null], '']);
});

test('a race outlives a reload and a SIGKILL', async (context) => {
  stackDeck(EASY_CARDS, 'worker');
  const first = await startServer();
  const chromium = await sharedBrowser(context);
  const lostServer = /ERR_CONNECTION|WebSocket|status of 503|ERR_EMPTY/;
  const ann = await addPage(chromium, first.url, { ...WIDE, reducedMotion: 'reduce' }, lostServer);
  const bob = await addPage(chromium, first.url, { ...PHONE, reducedMotion: 'reduce' }, lostServer);
  const { link } = await openRace(ann, 'Ann');
  await useOptions(bob);
  await joinAs(bob, link, 'Bob');
  await press(ann, 'Start');
  await playMoves(bob, CLEARING.slice(0, 4), ['finger-drag']);
  await ann.getByText('7 cards left').waitFor();
  await bob.reload();
  await playMoves(bob, CLEARING.slice(4, 6), ['finger-drag']);
  await ann.getByText('5 cards left').waitFor();

  first.child.kill('SIGKILL');
  await first.exit;
  await bob.getByText('Connecting again').waitFor();
  await startServer(['--port', new URL(first.url).port], first.folder);
  for (const page of [ann, bob]) await page.getByText('Connecting again').waitFor({ state: 'hidden' });
  await playMoves(bob, CLEARING.slice(6), ['one-tap']);
  await bob.getByText('The others have their last minute.').waitFor();
  await press(ann, 'Give up');
  await ann.getByRole('dialog').press('y');
  await bob.getByRole('heading', { name: 'Bob wins' }).waitFor();
  expect((await resultsOn(bob))[1]).toMatch(/2nd\s+Ann\s+11 cards left/);
});

test('a telnet caller at a party wins its race, and sits out Killer', async (context) => {
  stackDeck(EASY_CARDS, 'worker');
  const server = await startLines();
  const screen = new RoomClient('Screen');
  const room = await screen.open(server.url, 'party', { events: ['race', 'killer'], players: 2 });
  await screen.join(server.url, room);
  const caller = callFromXterm(context, telnetCommand(context, server.telnetPort));
  await caller.see('Who is calling?');
  caller.type('Walter\rj', room.code, '\r');
  await caller.see('Enter Start');
  caller.type('\r');
  await caller.see('Enter Ready');
  caller.type('\r');
  await caller.see('Start again');
  caller.type(CLEARING_KEYS);
  await caller.see('After The Peanuts race');
  expect(caller.terminal.text).toMatch(/1st +Walter/);
  caller.type('\r');
  await caller.see('Next: Killer');
  caller.type('\r');
  await caller.see('Killer is being played');
  expect(caller.terminal.text).toContain('Watch the big screen');
  expect(server.output.stderr).toBe('');
});

test("a keyboard and a gamepad race side by side on a party's screen", async (context) => {
  stackDeck(EASY_CARDS, 'worker');
  const server = await startServer();
  const screen = await addPage(await sharedBrowser(context), server.url, { ...WIDE, reducedMotion: 'reduce' });
  async function pressOnPad(button: number) {
    for (const pressed of [[button], []]) await setGamepad(screen, { index: 0, pressed });
  }
  await useOptions(screen);
  await screen.goto('#/party');
  await press(screen, 'Join with the keyboard');
  await pressOnPad(0);
  await screen.getByText('Sofa 2').first().waitFor();
  await press(screen, 'Change');
  await press(screen, 'Remove event 1, Sheep');
  await screen.keyboard.press('Escape');
  await press(screen, 'Start the party');
  await screen.getByRole('img', { name: /Be first to empty/ }).waitFor();
  await press(screen, 'Ready');
  await screen.getByText('W plays its card').waitFor();
  const lanes = screen.getByRole('list', { name: 'The race' }).getByRole('listitem');

  // The second column's Ace goes up, and then the draw pile's.
  for (const button of [15, 15, 0, 14, 14, 0]) await pressOnPad(button);
  await lanes.nth(1).getByText('10 cards left').waitFor();
  expect(await screen.locator('[data-card="AD"][data-pile="F"]').count()).toBe(1);
  for (const _ of CLEARING) await screen.keyboard.press('w');
  await lanes.nth(0).getByText('PEANUTS!').waitFor();
  for (const button of [14, 0]) await pressOnPad(button);
  await lanes.nth(1).getByText('11 cards left, 2nd try').waitFor();
});
