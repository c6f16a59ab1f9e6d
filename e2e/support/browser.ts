import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, type TestContext } from 'vitest';
import { startServer } from './product.ts';
import { needProgram } from './programs.ts';

export const WIDE: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE: BrowserContextOptions = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Chromium takes this name for 127.0.0.1, but treats it as a home network's plain HTTP: no clipboard, no worker. */
export const HOME_HOST = 'arcade.test';

const FEATURES_OFF = [
  // The address bar's pop-ups are web pages, which cost each new window a second of CPU though nobody sees them.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last list, so this one repeats what these tests need from Playwright's.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

function startChromium(context: Pick<TestContext, 'skip'>) {
  const executablePath =
    process.env.CHROMIUM ?? needProgram(context, ['chromium', 'chromium-browser', 'google-chrome'], 'chromium');
  // No other name is looked up, so Chromium can reach none of its own services.
  const hosts = `MAP ${HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
  const args = ['--disable-gpu', '--disable-quic', `--host-resolver-rules=${hosts}`];
  return chromium.launch({ executablePath, args: [...args, `--disable-features=${FEATURES_OFF.join()}`] });
}

export async function launchBrowser(context: Pick<TestContext, 'skip'>) {
  const browser = await startChromium(context);
  onTestFinished(() => browser.close());
  return browser;
}

/** As `launchBrowser`, but every test of the file gets the same one. */
export function shareBrowser() {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return (context: Pick<TestContext, 'skip'>) => (browser ??= startChromium(context));
}

/** A test that reads the page without waiting fails now and then on a busy machine, and always with this lag. */
async function delayRequests(page: Page, latency: number) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  const conditions = { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 };
  await devTools.send('Network.emulateNetworkConditions', conditions);
}

/**
 * A blank page with storage of its own. The test fails if the page throws, logs an error or calls another site.
 * Errors that match `expected` are let through. It fills no offline cache, unless `device` allows service workers.
 */
export async function addPage(browser: Browser, url: string, device = WIDE, expected?: RegExp) {
  const page = await (await browser.newContext({ serviceWorkers: 'block', ...device, baseURL: url })).newPage();
  if (process.env.LAG_MS) await delayRequests(page, Number(process.env.LAG_MS));
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(url)) faults.push(`It called ${request.url()}`);
  });
  onTestFinished(async () => {
    await page.context().close();
    expect(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
  });
  return page;
}

/** As `addPage`, in a Chromium of its own. */
export async function openPage(context: Pick<TestContext, 'skip'>, url: string, device = WIDE, expected?: RegExp) {
  return addPage(await launchBrowser(context), url, device, expected);
}

/** A real server, and a blank page for it: go on with `page.goto('#/13out')`. */
export async function openArcade(context: Pick<TestContext, 'skip'>, device = WIDE) {
  const server = await startServer();
  return { server, page: await openPage(context, server.url, device) };
}
