// A web host that knows nothing of Coverdisk, with the built page in a sub-folder.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const BUILT_PAGE = fileURLToPath(new URL('../../dist/web', import.meta.url));

const FOLDER = '/~ada/old%20games/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

type Files = ReadonlyMap<string, Buffer>;

export function builtFiles(): Files {
  const names = readdirSync(BUILT_PAGE, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => !['', '.br', '.gz'].includes(extname(name)));
  return new Map(files.map((name) => [name, readFileSync(join(BUILT_PAGE, name))]));
}

/** As a later build would be: each script has a new name, and the service worker a new version. */
export function nextVersion(files: Files): Files {
  const renamed = (text: string) =>
    text
      .replaceAll(/(\w-[\w-]{8})(?<!service-worker)\.js\b/g, '$1-next.js')
      .replace(/version:"(?=[0-9a-f]{16}")/, '$&next');
  return new Map(
    [...files].map(([name, bytes]) => [
      renamed(name),
      /\.(js|html)$/.test(name) ? Buffer.from(renamed(bytes.toString())) : bytes,
    ]),
  );
}

/** Set `files` to upload another version in place of this one. */
export async function startPlainHost() {
  const server = createServer((request, response) => {
    const path = request.url!.split('?')[0]!;
    const name = path.slice(FOLDER.length) || 'index.html';
    const bytes = path.startsWith(FOLDER) ? host.files.get(name) : undefined;
    const type = bytes ? (TYPES[extname(name)] ?? 'application/octet-stream') : 'text/html';
    response.writeHead(bytes ? 200 : 404, { 'content-type': type }).end(bytes ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    files: builtFiles(),
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    stop: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.stop);
  return host;
}
