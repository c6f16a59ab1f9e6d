import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { listen } from './listening.ts';
import { addressOf, pageFiles } from './requests.ts';

async function servePage(content: string) {
  const folder = mkdtempSync(join(tmpdir(), 'coverdisk-test-'));
  const path = join(folder, 'index.html');
  writeFileSync(path, content);
  const serve = pageFiles(folder);
  const opened: Readable[] = [];
  const server = createServer((request, response) => {
    response.on('pipe', (file) => opened.push(file));
    serve(request, response, () => response.end());
  });
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const [url] = unwrap(await listen(server, { host: '127.0.0.1', port: 0, flag: '--port', scheme: 'http' }));
  return { url: url!, path, opened };
}

test('a range that runs backwards gets the whole file', async () => {
  const { url } = await servePage('the page');
  expect(await (await fetch(url, { headers: { range: 'bytes=5-2' } })).text()).toBe('the page');
});

test('a file that a new build has removed fails that request alone', async () => {
  const { url, path } = await servePage('the page');
  rmSync(path);
  await expect(fetch(url)).rejects.toThrow('fetch failed');
  writeFileSync(path, 'the same');
  expect(await (await fetch(url)).text()).toBe('the same');
});

test('a dropped download closes its file', async () => {
  const { url, opened } = await servePage('x'.repeat(2 ** 25));
  const request = get(url);
  await once(request, 'response');
  request.destroy();
  await expect.poll(() => opened.map(({ destroyed }) => destroyed), { timeout: 10_000 }).toEqual([true]);
});

test.for([
  ['203.0.113.7', '203.0.113.7'],
  ['203.0.113.7:5120', '203.0.113.7'],
  ['192.0.2.1, 203.0.113.7:5120', '203.0.113.7'],
  ['2001:db8::7', '2001:db8::7'],
  ['[2001:db8::7]', '2001:db8::7'],
  ['[2001:db8::7]:5120', '2001:db8::7'],
  ['unknown', '127.0.0.1'],
])('X-Forwarded-For: %s is %s, from a trusted proxy alone', ([header, address]) => {
  const request = { socket: { remoteAddress: '127.0.0.1' }, headersDistinct: { 'x-forwarded-for': [header] } } as never;
  expect([addressOf(request, true), addressOf(request, false)]).toEqual([address, '127.0.0.1']);
});
