// WebKitGTK has Safari's engine. It has no headless mode, so it draws on a virtual screen.
import { createRequire } from 'node:module';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { Command, Name } from 'selenium-webdriver/lib/command.js';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../src/host/testing/scratch-folder.ts';
import { needProgram } from '../programs.ts';
import { dragActions, keyActions, startProgram, WINDOW, type OpenBrowser } from './driver.ts';
import { startErrorProxy } from './error-proxy.ts';

// This module has no types.
const ports: { findFreePort(host: string): Promise<number> } = createRequire(import.meta.url)(
  'selenium-webdriver/net/portprober',
);

export const openWebKit: OpenBrowser = async (context, url) => {
  const program = needProgram(context, ['WebKitWebDriver'], 'webkit2gtk-driver');
  const xvfb = needProgram(context, ['Xvfb'], 'xvfb');
  const proxy = await startErrorProxy(url);
  const home = scratchFolder().path;
  const screen = startProgram(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1200x24'], home);
  const display = await screen.prints(/^(\d+)\n/m);

  const port = await ports.findFreePort('127.0.0.1');
  // With no graphics card, compositing by OpenGL is far slower than plain drawing.
  const env = { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  startProgram(program, ['--host=127.0.0.1', `--port=${port}`], home, env);
  const driverUrl = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${driverUrl}/status`)).ok).toBe(true);
  const capabilities = new Capabilities({ 'webkitgtk:browserOptions': { args: ['--automation'] } });
  const driver = WebDriver.createSession(new Executor(new HttpClient(driverUrl)), capabilities);
  await driver.manage().window().setRect(WINDOW);
  onTestFinished(() => driver.quit());

  const perform = (actions: object[]) => driver.execute(new Command(Name.ACTIONS).setParameter('actions', actions));
  return {
    goto: (address) => driver.get(address.replace(url, proxy.url)),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    key: (key, way) => perform(keyActions(key, way)),
    drag: (...points) => perform(dragActions(points)),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    errors: () => proxy.errors,
  };
};
