// A page's socket may reach any server. One that does not have the room passes the bytes on to the one that does.
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { SERVER_LIMITS } from '../limits/limits.ts';

/** A request with this header is never passed on again, so two servers that disagree cannot loop. */
const FORWARDED = 'x-coverdisk-forwarded';

export const isForwarded = (request: IncomingMessage): boolean => FORWARDED in request.headers;

export function turnAway(socket: Duplex): void {
  const why = 'This address takes no upgrade. Ask in plain HTTP/1.1.\n';
  const head = `HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: ${why.length}\r\n\r\n`;
  socket.end(head + why, () => socket.destroy());
}

/** `peer` is a host and port that a server has put in Redis. It never comes from the request. */
export function forward(request: IncomingMessage, socket: Duplex, head: Buffer, peer: string): void {
  const { hostname, port } = new URL(`tcp://${peer}`);
  const onward = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port), noDelay: true });
  // The room's server pings far more often than this.
  onward.setTimeout(2 * SERVER_LIMITS.silenceMs, () => onward.destroy());
  const headers = ['host', 'connection', 'upgrade', 'sec-websocket-key', 'sec-websocket-version'].map(
    (name) => `${name}: ${String(request.headers[name] ?? '')}`,
  );
  onward.write([`GET ${request.url} HTTP/1.1`, ...headers, `${FORWARDED}: 1`, '', ''].join('\r\n'));
  onward.write(head);
  pipeline(socket, onward, socket, () => {
    onward.destroy();
    socket.destroy();
  });
}
