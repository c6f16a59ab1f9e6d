import { openPage } from '../browser.ts';
import { WINDOW, type OpenBrowser } from './driver.ts';

export const openChromium: OpenBrowser = async (context, url) => {
  // The test reads the errors itself, as it does in the other browsers.
  const page = await openPage(context, url, { viewport: WINDOW, serviceWorkers: 'allow' }, /^(?!It called)/);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    key: (key, way) => page.keyboard[way](key),
    async drag(...points) {
      for (const [index, point] of points.entries()) {
        await page.mouse.move(...point);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    errors: () => errors,
  };
};
