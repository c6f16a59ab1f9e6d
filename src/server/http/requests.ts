import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import type { Readable } from 'node:stream';
import type { Logger } from 'pino';
import sirv from 'sirv';
import { isLoopbackName } from '../../protocol/rooms/messages.ts';
import { parseOwnJson } from '../../core/text/json.ts';
import { SERVER_LIMITS } from '../limits/limits.ts';
import { answerTo, refusalAnswer, deny, grant, type HttpAnswer, type HttpRoute, type RouteVerdict } from './route.ts';

/** sirv lists the folder once and serves nothing else, so no path can reach another file. */
export function pageFiles(
  folder: string,
): (request: IncomingMessage, response: ServerResponse, onMissing: () => void) => void {
  const serve = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const isNamedByHash = path.startsWith('/assets/');
      response.setHeader('cache-control', isNamedByHash ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response, onMissing) => {
    // sirv throws at a range that runs backwards, and no file of the page is large enough to need one.
    delete request.headers.range;
    // It neither closes a file whose download is dropped, nor expects one that a new build has removed.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      if (response.destroyed) file.destroy();
      else response.once('close', () => file.destroy());
    });
    serve(request, response, onMissing);
  };
}

type RequestSetup = {
  readonly routes: readonly HttpRoute[];
  readonly pageFolder: string;
  readonly trustsProxy: boolean;
  readonly log: Logger;
};

const POLICY = [
  "default-src 'self'",
  // This allows WebAssembly, which draws Sheep, and no other way of making code.
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

function send(response: ServerResponse, { status, type, body, headers }: HttpAnswer): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store', ...headers }).end(body);
}

function wrongMethod(routes: readonly HttpRoute[]): HttpAnswer {
  const allow = routes.map(({ method }) => method ?? 'GET, HEAD').join(', ') || 'GET, HEAD';
  return { ...refusalAnswer(405, `This address takes only ${allow}.`), headers: { allow } };
}

/** A request through a proxy comes from this machine too, but its player does not. */
function isFromThisMachine({ socket, headers }: IncomingMessage): boolean {
  const isLoopback = /^(::1|(::ffff:)?127\..*)$/.test(socket.remoteAddress ?? '');
  return isLoopback && isLoopbackName(headers.host ?? '') && !headers.forwarded && !headers['x-forwarded-for'];
}

/** A proxy adds the address that it saw last. What comes before that is the caller's own word. */
export function addressOf({ socket, headersDistinct }: IncomingMessage, trustsProxy: boolean): string {
  const last = trustsProxy ? headersDistinct['x-forwarded-for']?.at(-1)?.split(',').at(-1)?.trim() : undefined;
  // Some proxies add the port: 203.0.113.7:5120, or [2001:db8::7]:5120.
  const told = last?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return told && isIP(told) ? told : (socket.remoteAddress ?? '');
}

/** Another site's page cannot send this content type without leave, which is never given. */
function readJsonBody(request: IncomingMessage, messageBytes: number): Promise<RouteVerdict<unknown>> {
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
    return Promise.resolve(deny(415, 'Send this as application/json.'));
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= messageBytes) chunks.push(chunk);
      else resolve(deny(413, `This request is larger than ${messageBytes / 1024} KiB, which is the most allowed.`));
    });
    request.on('end', () => {
      const json = parseOwnJson(Buffer.concat(chunks));
      resolve(json.ok ? json : deny(400, json.why));
    });
    request.on('error', () => resolve(deny(400, 'This request was cut short.')));
  });
}

async function answerFrom(setup: RequestSetup, request: IncomingMessage): Promise<HttpAnswer | undefined> {
  const [path = '', query] = (request.url ?? '').split('?');
  const isReading = request.method === 'GET' || request.method === 'HEAD';
  const here = setup.routes.filter((route) => route.path.test(path));
  const route = here.find(({ method }) => (method ? method === request.method : isReading));
  if (!route) return isReading && here.length === 0 ? undefined : wrongMethod(here);
  const address = addressOf(request, setup.trustsProxy);
  const most = route.admit?.(address) ?? grant(SERVER_LIMITS.messageBytes);
  if (!most.ok) return answerTo(most);
  const body = isReading ? undefined : await readJsonBody(request, most.value);
  if (body?.ok === false) return refusalAnswer(body.status, body.why);
  return route.answer({
    parts: route.path.exec(path)!.slice(1).map(decodeURIComponent),
    query: new URLSearchParams(query),
    body: body?.value,
    address,
    isFromThisMachine: isFromThisMachine(request),
  });
}

/** Answers the routes, and else serves the built page from `pageFolder`. */
export function requestListener(setup: RequestSetup): RequestListener {
  const { pageFolder, log } = setup;
  const servePage = pageFiles(pageFolder);

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('content-security-policy', POLICY);
    response.setHeader('x-content-type-options', 'nosniff');
    try {
      const answer = await answerFrom(setup, request);
      if (answer) send(response, answer);
      else servePage(request, response, () => send(response, refusalAnswer(404, 'There is nothing at this address.')));
    } catch (error) {
      if (error instanceof URIError) return send(response, refusalAnswer(400, 'This address has a broken % escape.'));
      log.error(error, 'A request failed.');
      if (response.headersSent) response.destroy();
      else send(response, refusalAnswer(500, 'The server met a fault of its own.'));
    }
  };
  return (request, response) => void serve(request, response);
}
