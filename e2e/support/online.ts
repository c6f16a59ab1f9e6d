// The steps that every online game shares, in the page.
import type { Page } from 'playwright-core';
import { HOME_HOST } from './browser.ts';

/** The same server, as a friend on a home network would call it. */
export const onHomeNetwork = (url: string) => url.replace('127.0.0.1', HOME_HOST);

/** In the lobby, gives the host a name and reads the link. */
export async function hostAs(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.locator('.room-seats').getByText(name).waitFor();
  return page.getByLabel('Link for a friend').inputValue();
}

/** Follows a link for the first time. Only its hash counts, so the page calls its own server. */
export async function joinAs(page: Page, link: string, name: string) {
  await page.goto(new URL(link).hash);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
}
