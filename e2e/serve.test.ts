import { expect, test } from 'vitest';
import { coverdisk, startServer } from './support/product.ts';

test('the page has a content policy, and its scripts are compressed and cached by hash', async () => {
  const { url } = await startServer();
  const page = await fetch(url);
  expect([page.headers.get('content-security-policy'), page.headers.get('cache-control')]).toEqual([
    expect.stringContaining("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';"),
    'no-cache',
  ]);
  const { headers } = await fetch(new URL(/src="([^"]+)"/.exec(await page.text())![1]!, url));
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    expect.stringMatching(/gzip|br/),
    expect.stringContaining('immutable'),
  ]);
});

test('a wrong address or method gets a sentence, and the data folder is not served', async () => {
  const { url, folder } = await startServer();
  folder.write('private.txt', 'secret');
  const answers = await Promise.all([fetch(`${url}private.txt`), fetch(`${url}healthz`, { method: 'POST' })]);
  expect(answers.map(({ status }) => status)).toEqual([404, 405]);
  expect(await answers[0].json()).toEqual({ ok: false, error: expect.stringContaining('nothing at this address') });
});

test('a busy port or an unusable folder exits 1 and names the flag, and SIGINT stops cleanly', async () => {
  const { url, folder, child, exit } = await startServer();
  expect(coverdisk('--port', new URL(url).port, '--dir', folder.path)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/in use.*--port/),
  });
  expect(coverdisk('serve', '--dir', folder.write('file', ''))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--dir'),
  });
  child.kill('SIGINT');
  expect(await exit).toEqual([0, null]);
});
