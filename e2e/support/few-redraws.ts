import type { BrowserContext, Page } from 'playwright-core';

/** With no graphics card, sixty frames of Sheep a second take a whole core from a test that never looks at them. */
export const drawSeldom = (pages: Page | BrowserContext, everyMs: number) =>
  pages.addInitScript((ms) => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), ms);
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  }, everyMs);
