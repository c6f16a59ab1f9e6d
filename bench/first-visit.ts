// How soon a first visit reaches a card table that takes a move, on slow 4G.
// npm run bench -- first-visit [VISITS]
import type { Page } from 'playwright-core';
import { withArcade } from './support/arcade.ts';

/** The first is the line itself. The second charges each request for setting up a connection too. */
const LINES = {
  '150 ms, 1.6 Mbit/s': { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 },
  '563 ms, 1.44 Mbit/s': { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};
type Line = (typeof LINES)[keyof typeof LINES];

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs in the page. It picks the disk as soon as that shows, and notes when the dealt cards have been painted. */
function playAtOnce(game: string): void {
  const look = (): void => {
    document.querySelector<HTMLElement>(`a[href="#/${game}"]`)?.click();
    if (document.querySelector('.card')) requestAnimationFrame(() => performance.mark('playable'));
    else requestAnimationFrame(look);
  };
  look();
}

async function visit(page: Page, game: string, line: Line): Promise<{ ms: number; bytes: number }> {
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', line);
  await page.addInitScript(playAtOnce, game);
  await page.goto('');
  const mark = await page.waitForFunction(() => performance.getEntriesByName('playable')[0]?.startTime);
  await page.keyboard.press('Space');
  await page.waitForFunction((key) => localStorage.getItem(key)?.includes('"turn"'), `coverdisk.${game}.series`);
  return { ms: (await mark.jsonValue())!, bytes };
}

for (const game of ['13out', 'peanuts']) {
  for (const [name, line] of Object.entries(LINES)) {
    const visits: { ms: number; bytes: number }[] = [];
    for (let left = Number(process.argv[2] ?? 5); left > 0; left--)
      await withArcade(PHONE, async (page) => void visits.push(await visit(page, game, line)));
    visits.sort((a, b) => a.ms - b.ms);
    const [median, slowest] = [visits[visits.length >> 1]!, visits.at(-1)!];
    console.log(
      `${game}, ${name}: median ${Math.round(median.ms)} ms, slowest ${Math.round(slowest.ms)} ms, ${Math.round(median.bytes / 1000)} kB`,
    );
  }
}
