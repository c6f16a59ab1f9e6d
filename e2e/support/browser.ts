import { chromium, type Browser, type BrowserContextOptions, type Page, type ViewportSize } from 'playwright-core';
import { expect, onTestFinished, vi, type TestContext } from 'vitest';
import { atEndOfFile, onceAFile } from './end-of-file.ts';
import { drawSeldom } from './few-redraws.ts';
import { sharedServer, startServer } from './product.ts';
import { needProgram } from './programs.ts';

export const WIDE: BrowserContextOptions = { viewport: { width: 1200, height: 750 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE: BrowserContextOptions = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Chromium takes this name for 127.0.0.1, but treats it as a home network's plain HTTP: no clipboard, no worker. */
export const HOME_HOST = 'arcade.test';

export const PATIENCE_MS = 60_000;
const REDRAW_MS = 100;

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
  // The shell is the same engine with no browser around it, so a page costs far less.
  const programs = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const executablePath = process.env.CHROMIUM ?? needProgram(context, programs, 'chromium-headless-shell');
  // No other name is looked up, so Chromium can reach none of its own services.
  const hosts = `MAP ${HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
  const args = [
    '--disable-gpu',
    '--disable-quic',
    `--host-resolver-rules=${hosts}`,
    `--disable-features=${FEATURES_OFF.join()}`,
    // Nobody listens, so the sound threads need not wake a hundred times a second.
    '--audio-buffer-size=8192',
  ];
  return chromium.launch({ executablePath, args });
}

/** One Chromium serves all the tests of a file. */
export const sharedBrowser = onceAFile(async (context: Pick<TestContext, 'skip'>) => {
  const browser = await startChromium(context);
  atEndOfFile(() => browser.close());
  return browser;
});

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
  page.context().setDefaultTimeout(PATIENCE_MS);
  await drawSeldom(page.context(), REDRAW_MS);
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

/** As `addPage`, in the file's Chromium. */
export async function openPage(context: Pick<TestContext, 'skip'>, url: string, device = WIDE, expected?: RegExp) {
  return addPage(await sharedBrowser(context), url, device, expected);
}

/** A window that fills the screen cannot be resized, and the page may have asked for that a moment ago. */
export const resizeWindow = (page: Page, size: ViewportSize) =>
  vi.waitFor(async () => {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(size);
  }, PATIENCE_MS);

let serverForTest: typeof sharedServer = startServer;

/** Spares each test of this file the start of a server. It is for files whose tests post no score and take no name. */
export function shareServer() {
  serverForTest = sharedServer;
  atEndOfFile(() => (serverForTest = startServer));
}

/** A real server, and a blank page for it: go on with `page.goto('#/13out')`. */
export async function openArcade(context: Pick<TestContext, 'skip'>, device = WIDE) {
  const [server, browser] = await Promise.all([serverForTest(), sharedBrowser(context)]);
  return { server, page: await addPage(browser, server.url, device) };
}
