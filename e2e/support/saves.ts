import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** With "Your saves" open: imports a file, and gives what the dialog then says. */
export async function importSaves(page: Page, path: string) {
  const outcome = () => page.locator('.saves-outcome').innerText();
  const before = await outcome();
  await page.locator('input[type=file]').setInputFiles(path);
  await expect.poll(outcome).not.toBeOneOf([before, 'Checking…']);
  return outcome();
}
