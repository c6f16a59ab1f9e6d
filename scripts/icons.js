// Draws the app's icons from icon.svg. Run it after changing that: `node scripts/icons.js`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const folder = new URL('../src/web/public/', import.meta.url);
const INK = '#12131c';

/** `share` is the disk's part of the side. A mask may cut away all but the middle circle of 80%, and iOS rounds the corners. */
const ICONS = [
  { name: 'icon-192.png', side: 192, share: 1, ground: 'none' },
  { name: 'icon-512.png', side: 512, share: 1, ground: 'none' },
  { name: 'icon-maskable.png', side: 512, share: 9 / 16, ground: INK },
  { name: 'apple-touch-icon.png', side: 180, share: 32 / 45, ground: INK },
];

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const disk = readFileSync(new URL('icon.svg', folder), 'utf8');
for (const { name, side, share, ground } of ICONS) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: ${ground}">
       <div style="display: grid; width: ${side * share}px">${disk}</div>`,
  );
  await page.screenshot({ path: fileURLToPath(new URL(name, folder)), omitBackground: true });
}
await browser.close();
