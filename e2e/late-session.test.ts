import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { openPage } from './support/browser.ts';
import { cardOn, dragCard, pileOf } from './support/card-player.ts';

async function serveLateTable() {
  const root = 'src/web/card-table/testing';
  const config = {
    root,
    configFile: false,
    logLevel: 'warn',
    build: { outDir: scratchFolder().path, emptyOutDir: true },
  } as const;
  await build({ ...config, build: { ...config.build, rolldownOptions: { input: `${root}/late-table.html` } } });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  return server.resolvedUrls!.local[0]!;
}

test('the card table plays on a session that answers late', async (context) => {
  const page = await openPage(context, await serveLateTable());
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`late-table.html?setup=${JSON.stringify({ deal: 617, draw: 'straight3', rules: 'manual' })}`);
  const answer = async () => {
    await page.waitForFunction('waiting.length > 0');
    await page.evaluate('answer()');
  };
  const leftOf = async (card: string) => (await cardOn(page, card).boundingBox())!.x;

  // A wrong drop goes home without a word to the session.
  const home = await leftOf('KH');
  await dragCard(page, 'KH', 1);
  await page.getByText(/K♥ needs.*black Ace/).waitFor();
  expect(await leftOf('KH')).toBe(home);
  expect(await page.evaluate('waiting.length')).toBe(0);

  // A right one lands before its answer, and input goes on meanwhile.
  await dragCard(page, 'KH', 2);
  await page.keyboard.type(' dc');
  expect(await Promise.all(['KH', 'TH'].map((card) => pileOf(page, card)))).toEqual(['2', '4']);
  for (let request = 0; request < 3; request++) await answer();
  await expect
    .poll(() => Promise.all(['KH', '6S', 'TH'].map((card) => pileOf(page, card))))
    .toEqual(['2', 'waste', '3']);
  expect(await leftOf('KH')).toBe(await leftOf('AS'));
});
