import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Walled in and full of bubbles, so any driving at all pops some. */
export const PEN = '6 6 60\n222222\n211112\n211112\n211112\n211112\n222222\n';
export const SMALL_WINDOW = { viewport: { width: 720, height: 540 } };

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const panel = (page: Page, name: string) => page.getByRole('region', { name });

/** The first seats get these kinds, and the rest are emptied. */
export async function seat(page: Page, ...kinds: string[]) {
  for (let number = 4; number > kinds.length; number--) await page.getByLabel(`Seat ${number}`).selectOption('');
  for (const [at, kind] of kinds.entries()) await page.getByLabel(`Seat ${at + 1}`).selectOption(kind);
}

/** Waits for one whole second of play, or more. */
export async function letTimePass(page: Page) {
  const clock = () => page.locator('[role=timer]').textContent();
  // The first change of the clock may come on the very next tick.
  for (let change = 0; change < 2; change++) {
    const before = await clock();
    await expect.poll(clock).not.toBe(before);
  }
}

/** The record that the page saved when it last paused. */
export const savedRecord = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('coverdisk.sheep.series')!).data.current.record);

/** A player's controls when the page last paused. */
export async function lastControls(page: Page, player: number) {
  return (await savedRecord(page)).moves.findLast((move: { player?: number }) => move.player === player);
}

export async function downloadBy(page: Page, name: string, folder: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return { path, text: readFileSync(path, 'utf8') };
}

export const dropFile = (page: Page, name: string, text: string) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );

/** Plugs in a simulated gamepad with its stick and buttons held so, or with null unplugs it. */
export const setGamepad = (page: Page, pad: { index: number; stick?: number; pressed?: number[] } | null) =>
  page.evaluate(async (held) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ value: Number(held?.pressed?.includes(at) ?? false) }));
    const pads = held ? [{ index: held.index, connected: true, axes: [held.stick ?? 0, 0], buttons }] : [];
    Object.assign(navigator, { getGamepads: () => pads });
    // The page polls once a frame.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }, pad);

/** The record is in a result's Share dialog. */
export async function saveRecord(page: Page, folder: string) {
  await button(page, 'Share').click();
  const saved = await downloadBy(page, 'Save record', folder);
  await page.keyboard.press('Escape');
  return saved;
}
