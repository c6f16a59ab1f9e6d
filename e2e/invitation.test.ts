// A link must work for the friend, and a page must say what to do when it cannot.
import { expect, test } from 'vitest';
import { openPage, WIDE } from './support/browser.ts';
import { hostAs } from './support/online.ts';
import { startServer } from './support/product.ts';

const REFUSAL = /status of (404|409)/;

test('on 127.0.0.1 the lobby says how to open the server up, and a wrong code or an old page gets its cause', async (context) => {
  const { url } = await startServer();
  const page = await openPage(context, url, WIDE, REFUSAL);
  await page.goto('#/8ball');
  await page.getByRole('button', { name: 'Play a friend' }).click();
  const link = await hostAs(page, '<b>Ann</b>');
  await page.getByText('npm start -- --lan').waitFor();
  expect(await page.getByRole('img', { name: 'A QR code of the link' }).count()).toBe(0);

  await page.goto('#/join');
  const join = async (code: string) => {
    await page.getByLabel('Room code').fill(code);
    await page.keyboard.press('Enter');
  };
  await join('aaaa');
  await page.getByText('no room "AAAA"').waitFor();
  await page.goto('#/8ball?room=JB.P');
  await page.getByText('no room code in "JB.P"').waitFor();
  await join(`Come and play (${link.toLowerCase()}&utm_source=chat).`);
  await page.locator('.room-seats').waitFor();
  await page.goto('#/');
  await page.goto(`${link}).`);
  await page.locator('.room-seats').getByText('<b>Ann</b>').waitFor();

  await page.route('**/api/rooms/*', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), version: 'index-old.js' } }),
  );
  await page.reload();
  await page.getByText('another version').waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await page.getByLabel('Link for a friend').waitFor();
});

test('with --lan the link has the network address, and a QR code', async (context) => {
  const { url, output } = await startServer(['--lan']);
  const network = /http:\/\/(?!127\.)\S+/.exec(output.stdout)?.[0];
  if (!network) return context.skip('This machine is on no network.');
  const page = await openPage(context, url);
  await page.goto('#/8ball');
  await page.getByRole('button', { name: 'Play a friend' }).click();
  const link = await hostAs(page, 'Ann');
  expect(link.slice(0, -4)).toBe(`${network}#/8ball?room=`);
  await page.getByRole('img', { name: 'A QR code of the link' }).waitFor();
});
