import { chromium, type BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { startServer } from './product.ts';
import { needProgram } from './programs.ts';

export const WIDE: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE: BrowserContextOptions = { ...PHONE, viewport: { width: 844, height: 390 } };

/**
 * A blank page in the system's Chromium. The test fails if the page throws, logs an error or calls another site.
 * Errors that match `expected` are let through. It fills no offline cache, unless `device` allows service workers.
 */
export async function openPage(context: Pick<TestContext, 'skip'>, url: string, device = WIDE, expected?: RegExp) {
  const executablePath =
    process.env.CHROMIUM ?? needProgram(context, ['chromium', 'chromium-browser', 'google-chrome'], 'chromium');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const page = await (await browser.newContext({ serviceWorkers: 'block', ...device, baseURL: url })).newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(url)) faults.push(`It called ${request.url()}`);
  });
  onTestFinished(async () => {
    await browser.close();
    expect(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
  });
  return page;
}

/** A real server, and a blank page for it: go on with `page.goto('#/13out')`. */
export async function openArcade(context: Pick<TestContext, 'skip'>, device = WIDE) {
  const server = await startServer();
  return { server, page: await openPage(context, server.url, device) };
}
