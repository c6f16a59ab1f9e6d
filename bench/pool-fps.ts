// Frames a second while a break rolls, in Chromium with no GPU: npm run bench -- pool-frames
import type { BrowserContextOptions } from 'playwright-core';
import { framesPerSecond, withArcade } from './support/arcade.ts';

const DEVICES: Record<string, BrowserContextOptions> = {
  '1440x900': { viewport: { width: 1440, height: 900 } },
  '390x844 at 2x': { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
};
const SECONDS = 2.5;

for (const [name, device] of Object.entries(DEVICES)) {
  await withArcade(device, async (page) => {
    await page.goto('#/8ball');
    await page.locator('.pool-table').waitFor();
    for (const graphics of ['Modern', 'CGA', 'EGA', 'VGA']) {
      await page.keyboard.press('m');
      await page.getByRole('group', { name: 'Graphics' }).getByRole('button', { name: graphics }).click();
      await page.keyboard.press('p');
      await page.getByRole('button', { name: 'New', exact: true }).click();
      await page.getByText('Practice: 0 of 15').waitFor();
      await page.waitForTimeout(300);
      await page.keyboard.down('ArrowDown');
      const aiming = await framesPerSecond(page, 1.5);
      await page.keyboard.up('ArrowDown');
      await page.keyboard.press('Space');
      const rolling = await framesPerSecond(page, SECONDS);
      console.log(
        `${name}, ${graphics}: ${aiming.toFixed(1)} drawing the cue back, ${rolling.toFixed(1)} in the break`,
      );
    }
  });
}
