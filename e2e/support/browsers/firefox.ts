// Firefox speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian does not have.
import { createRequire } from 'node:module';
import type { Index as BidiConnection } from 'selenium-webdriver/bidi/index.js';
import { expect, vi, type TestContext } from 'vitest';
import { scratchFolder } from '../../../src/host/testing/scratch-folder.ts';
import { needProgram } from '../programs.ts';
import { dragActions, keyActions, startProgram, WINDOW, type BrowserDriver } from './driver.ts';

// The types declare a named export, but the class is the whole module.
const Connection: typeof BidiConnection = createRequire(import.meta.url)('selenium-webdriver/bidi');

/** With no names looked up and no proxy, Firefox can reach none of its own services. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.startup.page': 0,
};

/** With no graphics card and two cores, spare processes and sixty frames a second only slow the test. */
const FRUGAL = { 'dom.ipc.processPrelaunch.enabled': false, 'browser.newtab.preload': false, 'layout.frame_rate': 20 };

export async function openFirefox(
  context: Pick<TestContext, 'skip'>,
  _url: string,
  preferences: Record<string, boolean> = {},
): Promise<BrowserDriver> {
  const program = needProgram(context, ['firefox-esr', 'firefox'], 'firefox-esr');
  const profile = scratchFolder();
  const lines = Object.entries({ ...OFFLINE, ...FRUGAL, ...preferences }).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  profile.write('user.js', lines.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', profile.path, '--remote-debugging-port', '0'];
  const address = await startProgram(program, args, profile.path).prints(/BiDi listening on (\S+)\n/);

  const connection = new Connection(`${address}/session`);
  async function send<Answer>(method: string, params: object) {
    const reply = (await connection.send({ method, params })) as { type: string; message: string; result: Answer };
    if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }
  // Selenium gives a request 30 seconds. On a busy machine Firefox takes longer to start, and the session comes later.
  await send('session.new', { capabilities: {} }).catch((error: Error) => expect(error.message).toMatch('timed out'));
  const errors: string[] = [];
  connection.on('log.entryAdded', ({ level, text }) => level === 'error' && errors.push(text));
  await vi.waitFor(() => send('session.subscribe', { events: ['log.entryAdded'] }), { timeout: 90_000, interval: 500 });
  const tab = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { ...tab, viewport: WINDOW });

  return {
    goto: (url) => send('browsingContext.navigate', { ...tab, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { ...tab, wait: 'complete' }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send<{
        result: { value: string };
        exceptionDetails?: { text: string };
      }>('script.evaluate', { expression, target: tab, awaitPromise: false });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    key: (key, way) => send('input.performActions', { ...tab, actions: keyActions(key, way) }),
    drag: (...points) => send('input.performActions', { ...tab, actions: dragActions(points) }),
    screenshot: async () =>
      Buffer.from((await send<{ data: string }>('browsingContext.captureScreenshot', tab)).data, 'base64'),
    errors: () => errors,
  };
}
