// A walk through the screens, which audits each one that it stops at.
import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';
import { faultsOn, ROOMY } from './audit.ts';
import { addPage } from './browser.ts';
import { drawSeldom } from './few-redraws.ts';
import { button } from './sheep.ts';

const STILL: BrowserContextOptions = { viewport: ROOMY, reducedMotion: 'reduce' };

/** A panel ignores a key that comes within half a second, unless the focus has been moved. An audit can be quicker. */
async function pressByKey(control: Locator) {
  if (await control.evaluate((element) => element.matches('.panel :focus'))) await control.page().waitForTimeout(550);
  await control.press('Enter');
}

/** Errors in the page that match `expected` are let through. */
export async function startTour(browser: Browser, url: string, expected?: RegExp) {
  const page = await addPage(browser, url, STILL, expected);
  await drawSeldom(page, 250);
  const faults: string[] = [];
  let part = '';

  /** Audits the page once it shows this text. */
  async function see(text: string | RegExp, name = String(text)) {
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    faults.push(...(await faultsOn(page, `${part}, ${name}`)));
  }

  /** Audits the dialog that is opening, and closes it. */
  async function seeDialog(name?: string) {
    const dialog = page.locator('dialog').last();
    const title = await dialog.locator('h2').innerText();
    const opened = (await dialog.elementHandle())!;
    await see(title, name);
    await page.keyboard.press('Escape');
    await opened.waitForElementState('hidden');
  }

  /** Presses each button by the keyboard, audits its dialog, and wants the focus back on the button. */
  async function seeDialogsOf(...buttons: string[]) {
    for (const name of buttons) {
      const opener = button(page, name).last();
      await pressByKey(opener);
      await seeDialog(name);
      if ((await opener.and(page.locator(':focus')).count()) === 0) faults.push(`${part}: ${name} has lost the focus`);
    }
  }

  /** Names the next part of the tour. With `stored`, the page loads afresh with just that in its storage. */
  async function visit(name: string, hash: string, stored?: Record<string, unknown>) {
    part = name;
    if (stored) await page.goto('about:blank');
    const storing =
      stored &&
      (await page.addInitScript((entries) => {
        localStorage.clear();
        for (const [key, data] of entries)
          localStorage.setItem(`coverdisk.${key}`, JSON.stringify({ version: 1, data }));
      }, Object.entries(stored)));
    await page.goto(`./${hash}`);
    await storing?.dispose();
  }

  const press = (name: string | RegExp) => pressByKey(button(page, name).last());
  return { page, faults, visit, press, see, seeDialog, seeDialogsOf };
}

export type Tour = Awaited<ReturnType<typeof startTour>>;
