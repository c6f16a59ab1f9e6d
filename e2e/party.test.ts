// An evening on one screen and three phones, over plain HTTP as at home.
import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { faultsOn } from './support/audit.ts';
import { addPage, PHONE, resizeWindow, sharedBrowser } from './support/browser.ts';
import { drawSeldom } from './support/few-redraws.ts';
import { joinAs, onHomeNetwork } from './support/online.ts';
import { coverdisk, startServer } from './support/product.ts';

const TELEVISION = { viewport: { width: 1280, height: 720 } };
const AN_EVENT = { timeout: 180_000 };
const OUTAGE_ERRORS = /Failed to load resource|WebSocket/;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const press = (page: Page, name: string | RegExp) => button(page, name).last().click();
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name }).first();

async function openParty(chromium: Browser, url: string, ...names: string[]) {
  async function add(device: object) {
    const page = await addPage(chromium, onHomeNetwork(url), { ...device, reducedMotion: 'reduce' }, OUTAGE_ERRORS);
    await drawSeldom(page, 250);
    return page;
  }
  const screen = await add(TELEVISION);
  await screen.goto('./');
  await screen.getByRole('link', { name: 'Party' }).click();
  await screen.getByRole('img', { name: 'A QR code of the link' }).waitFor();
  async function join(name: string) {
    const phone = await add(PHONE);
    await joinAs(phone, screen.url(), name);
    return phone;
  }
  const phones: Page[] = [];
  for (const name of names) {
    phones.push(await join(name));
    await screen.locator('.party-seats').getByText(name, { exact: true }).waitFor();
  }
  return { screen, phones, join };
}

/** Audits a page at the two usual sizes, and gives it its own back. */
async function audit(page: Page, name: string) {
  const size = page.viewportSize()!;
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/own/${name}.png` });
  expect.soft(await faultsOn(page, `Party, ${name}`)).toEqual([]);
  await resizeWindow(page, size);
}

test('a screen and three phones play all three events to the podium', async (context) => {
  const server = await startServer();
  const { screen, phones } = await openParty(await sharedBrowser(context), server.url, 'Ann', 'Bo', 'Cy');
  const [ann, bo, cy] = phones as [Page, Page, Page];
  await press(bo, 'Fox');
  await button(cy, 'Bo').waitFor();
  expect(await button(cy, 'Bo').isDisabled()).toBe(true);
  expect(await button(bo, 'Start the party').count()).toBe(0);

  await press(screen, 'Change');
  await press(screen, 'Remove event 5, Sheep');
  await press(screen, 'Remove event 3, Sheep');
  await screen.getByRole('radio', { name: '3', exact: true }).click();
  await ann.getByText('3 events').waitFor();
  await audit(screen, 'options');
  await screen.keyboard.press('Escape');
  await audit(screen, 'lobby');
  await audit(ann, 'own lobby');
  await press(ann, 'Start the party');

  async function hold(name: string) {
    await press(screen, 'Wait');
    await ann.getByText('when the host is ready').waitFor();
    await audit(screen, name);
    await audit(ann, `own ${name}`);
  }
  async function learn(event: string) {
    await heading(screen, event).waitFor();
    await screen.locator('.party-picture svg').first().waitFor();
    await hold(`lesson of ${event}`);
    for (const phone of phones) await press(phone, 'Ready');
  }

  await learn('Sheep');
  await ann.getByRole('img', { name: 'Drag here to fly' }).waitFor();
  expect(await ann.locator('canvas').count()).toBe(0);
  await press(ann, /^Dash/);
  await bo.reload();
  await bo.getByRole('img', { name: 'Drag here to fly' }).waitFor();
  await audit(screen, 'Sheep');
  await audit(ann, 'own Sheep');
  await heading(screen, 'Standings').waitFor(AN_EVENT);
  await hold('standings');
  const points = await screen.locator('.party-table').innerText();

  // A held stage starts its clock again after a restart, so the host holds it once more.
  server.child.kill('SIGKILL');
  await server.exit;
  await startServer(['--port', new URL(server.url).port], server.folder);
  await screen.getByText(/The Peanuts race in \d/).waitFor();
  expect(await screen.locator('.party-table').innerText()).toBe(points);

  await learn('The Peanuts race');
  await button(ann, 'Give up').waitFor();
  await audit(screen, 'race');
  await audit(ann, 'own race');
  for (const phone of phones) {
    await press(phone, 'Give up');
    await phone.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  }
  await press(screen, 'Go on');

  await learn('Killer');
  const won = heading(screen, /wins?!$/).and(screen.locator('.party-title'));
  for (let shots = 0; !(await won.isVisible());) {
    for (const phone of phones) {
      const cue = phone.locator('.killer-shoot[aria-disabled="false"]');
      if (!(await cue.isVisible())) continue;
      if (shots++ === 0) {
        await audit(screen, 'Killer');
        await audit(phone, 'own Killer');
      }
      // The shot clock may run out first on a busy machine, which costs the same life.
      await cue.tap({ timeout: 2000 }).catch(() => {});
    }
    await screen.waitForTimeout(300);
  }

  expect((await screen.locator('.party-podium .party-name').allInnerTexts()).toSorted()).toEqual(['Ann', 'Bo', 'Cy']);
  expect(await screen.getByRole('list', { name: 'Awards' }).getByRole('listitem').count()).toBeGreaterThan(0);
  const own = /\d+ points/.exec(await bo.locator('.party-place').innerText())![0];
  expect(await screen.locator('.party-podium li', { hasText: 'Bo' }).innerText()).toContain(own);
  await audit(screen, 'podium');
  await audit(ann, 'own podium');
  await press(bo, 'Share');
  expect(await bo.getByLabel('Your result').inputValue()).toMatch(new RegExp(`Bo: ${own}\\n[^]*/#/$`));
  await press(screen, /The room/);
  for (const event of ['1. Sheep', '2. The Peanuts race', '3. Killer']) {
    const [download] = await Promise.all([screen.waitForEvent('download'), press(screen, event)]);
    const file = server.folder.write(download.suggestedFilename(), readFileSync(await download.path(), 'utf8'));
    expect(coverdisk('replay', file, '--json').json()).toMatchObject([{ ok: true, winners: expect.any(Array) }]);
  }
  await screen.keyboard.press('Escape');
  await press(ann, 'Play again');
  await screen.getByText('Event 1 of 3').waitFor();
});

test('the host removes a player and locks the room, and others play at the screen or far away', async (context) => {
  const server = await startServer();
  const { screen, phones, join } = await openParty(await sharedBrowser(context), server.url, 'Ann', 'Rude');
  const [ann, rude] = phones as [Page, Page];
  await press(screen, 'Remove Rude');
  await press(screen, 'Remove');
  await rude.getByText('The host has removed you').waitFor();
  await press(screen, 'Join with the keyboard');
  await screen.getByText('Keys 1').waitFor();
  await screen.reload();
  await screen.locator('.party-seats li', { hasText: 'Sofa 1' }).getByText('Keys 1').waitFor();

  await press(ann, /The room/);
  await ann.getByLabel('Lock the room').click();
  await heading(screen, 'The room is locked').waitFor();
  await (await join('Late')).getByText('The host has locked this room.').waitFor();
  await ann.keyboard.press('Escape');
  await ann.getByLabel('No, show the game here').click();
  await ann.reload();
  await press(ann, 'Start the party');
  await press(ann, 'Ready');
  await press(screen, 'Ready');
  await ann.locator('canvas').first().waitFor();

  await press(screen, /The room/);
  await press(screen, 'Skip this event');
  await press(screen, 'Skip');
  await ann.getByText('Sheep was skipped').waitFor();
  await screen.goBack();
  await heading(screen, 'Coverdisk').waitFor();
  await screen.goForward();
  await press(screen, /The room/);
  const players = screen.getByRole('dialog').locator('.party-list .party-name');
  expect(await players.allInnerTexts()).toEqual(['Ann', 'Sofa 1', 'Bot 3', 'Bot 4']);
});
