// WebKit's WebDriver can neither read the console nor run a script before the page's own. So this proxy adds one.
import { once } from 'node:events';
import { createServer, request as ask } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Runs in the page. */
function reportErrors() {
  const report = (error: unknown) => void navigator.sendBeacon('/page-error', String(error));
  addEventListener('error', ({ message, target }) => report(message ?? (target as Element).outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  document.addEventListener('securitypolicyviolation', ({ violatedDirective }) => report(violatedDirective));
  console.error = (...parts) => report(parts.join(' '));
}

/** Serves what `url` serves, with the same headers, and lists the errors of its pages. */
export async function startErrorProxy(url: string) {
  const errors: string[] = [];
  const server = createServer((request, response) => {
    if (request.url === '/report-errors.js') {
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(`(${String(reportErrors)})()`);
    } else if (request.url === '/page-error') {
      void text(request).then((error) => (errors.push(error), response.end()));
    } else {
      const options = { method: request.method, path: request.url, headers: { ...request.headers } };
      delete options.headers['accept-encoding'];
      const forwarded = ask(url, options, (answer) => {
        void buffer(answer).then((body) => {
          const isPage = answer.headers['content-type']?.startsWith('text/html');
          delete answer.headers['content-length'];
          response.writeHead(answer.statusCode!, answer.headers);
          response.end(isPage ? String(body).replace('<head>', '$&<script src="/report-errors.js"></script>') : body);
        });
      });
      request.pipe(forwarded.on('error', () => response.destroy()));
    }
  });
  server.on('upgrade', ({ method, url: path, headers }, page) => {
    const { hostname, port } = new URL(url);
    const line = connect(Number(port), hostname);
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    line.write(`${method} ${path} HTTP/1.1\r\n${fields.join('')}\r\n`);
    pipeline(page, line, page, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, errors };
}
