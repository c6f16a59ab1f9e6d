import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import sirv from 'sirv';
import { refusalAnswer, type Answer, type Route } from './route.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

function send(response: ServerResponse, { status, type, body }: Answer): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

/** A request through a proxy comes from this machine too, but its player does not. */
function isFromThisMachine({ socket, headers }: IncomingMessage): boolean {
  const isLoopback = /^(::1|(::ffff:)?127\..*)$/.test(socket.remoteAddress ?? '');
  const isLocalName = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(headers.host ?? '');
  return isLoopback && isLocalName && !headers.forwarded && !headers['x-forwarded-for'];
}

async function answerFrom(routes: readonly Route[], request: IncomingMessage): Promise<Answer | undefined> {
  const [path = '', query] = (request.url ?? '').split('?');
  for (const route of routes) {
    const parts = route.path.exec(path)?.slice(1).map(decodeURIComponent);
    if (parts)
      return route.answer({ parts, query: new URLSearchParams(query), isFromThisMachine: isFromThisMachine(request) });
  }
  return undefined;
}

/** Answers the routes, and else serves the built page from `pageFolder`. */
export function requestListener(routes: readonly Route[], pageFolder: string, log: Logger): RequestListener {
  // sirv lists the folder once and serves nothing else, so no path can reach another file.
  const servePage = sirv(pageFolder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const isNamedByHash = path.startsWith('/assets/');
      response.setHeader('cache-control', isNamedByHash ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('content-security-policy', POLICY);
    response.setHeader('x-content-type-options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('allow', 'GET, HEAD');
      return send(response, refusalAnswer(405, 'Everything here is read only.'));
    }
    try {
      const answer = await answerFrom(routes, request);
      if (answer) send(response, answer);
      else servePage(request, response, () => send(response, refusalAnswer(404, 'There is nothing at this address.')));
    } catch (error) {
      if (error instanceof URIError) return send(response, refusalAnswer(400, 'This address has a broken % escape.'));
      log.error(error, 'A request failed.');
      send(response, refusalAnswer(500, 'The server met a fault of its own.'));
    }
  };
  return (request, response) => void serve(request, response);
}
