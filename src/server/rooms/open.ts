// Starts Colyseus on the arcade's HTTP server.
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { pipeline, type Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { format } from 'node:util';
import { connect } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { WebSocket } from 'ws';
import { SERVER_LIMITS } from '../limits/limits.ts';
import type { Cluster } from './cluster.ts';
import { Directory, localRoom, type DirectorySetup } from './directory.ts';
import { GuardedSocket } from './guarded-socket.ts';

// A page's socket may reach any server. One that does not have the room passes the bytes on to the one that does.

/** A request with this header is never passed on again, so two servers that disagree cannot loop. */
const FORWARDED = 'x-coverdisk-forwarded';

const isForwarded = (request: IncomingMessage): boolean => FORWARDED in request.headers;

function turnAway(socket: Duplex): void {
  const why = 'This address takes no upgrade. Ask in plain HTTP/1.1.\n';
  const head = `HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: ${why.length}\r\n\r\n`;
  socket.end(head + why, () => socket.destroy());
}

/** `peer` is a host and port that a server has put in Redis. It never comes from the request. */
function forward(request: IncomingMessage, socket: Duplex, head: Buffer, peer: string): void {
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

type RoomsSetup = Omit<DirectorySetup, 'isClusterUp'> & {
  readonly server: HttpServer;
  readonly cluster: Cluster | undefined;
  /** The host and port at which the cluster's other servers reach this one. */
  readonly peerAddress: string;
};

type Rooms = { readonly directory: Directory; close(): Promise<void> };

const SOCKET_PATH = /^\/[\w-]+\/([A-Za-z0-9]+)\?sessionId=([\w-]+)$/;
const CLOSING_PATIENCE_MS = 1500;

/** Colyseus logs a stack for every page that comes late or hangs up badly, which is no fault of the server's. */
function quietLogger(log: Logger): object {
  const write = (...parts: unknown[]): void => log.debug(format(...parts));
  return { debug: write, trace: write, info: write, warn: write, error: write };
}

function hasReservationHere({ url = '' }: IncomingMessage): boolean {
  const [, code = '', session = ''] = SOCKET_PATH.exec(url) ?? [];
  return localRoom(code)?.hasReservedSeat(session) ?? false;
}

/** A server that runs alone has no directory to ask. */
async function passOn(
  directory: Directory | undefined,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): Promise<void> {
  socket.on('error', () => socket.destroy());
  const [, code] = SOCKET_PATH.exec(request.url ?? '') ?? [];
  const found = code === undefined || isForwarded(request) ? undefined : await directory?.find(code);
  const peer = found?.ok ? found.value.publicAddress : undefined;
  if (peer) forward(request, socket, head, peer);
  else turnAway(socket);
}

export async function openRooms({ server, cluster, peerAddress, ...setup }: RoomsSetup): Promise<Rooms> {
  // Colyseus expects Node 22, which has this built in.
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  const maxPayload = SERVER_LIMITS.messageBytes;
  const transport = new WebSocketTransport({ noServer: true, WebSocket: GuardedSocket, maxPayload, pingInterval: 0 });
  const shared = cluster && { presence: cluster.presence, publicAddress: peerAddress };
  new Server({ ...shared, transport, logger: quietLogger(setup.log), greet: false, gracefullyShutdown: false });
  await matchMaker.onReady;
  const isClusterUp = cluster?.isUp ?? (() => true);
  const directory = new Directory({ ...setup, isClusterUp });
  await Promise.all([matchMaker.accept(), setup.journals.start()]);

  // The decision is made once, because Colyseus uses the reservation up as it takes the socket.
  const taken = new WeakSet<IncomingMessage>();
  server.on('upgrade', (request, socket, head) => {
    if (hasReservationHere(request)) taken.add(request);
    else passOn(cluster && directory, request, socket, head).catch(() => socket.destroy());
  });
  transport.attachToServer(server, { filter: (request) => taken.has(request) });

  return {
    directory,
    async close() {
      // Colyseus would first wait for Redis, which may be down, so the players are told before it is asked.
      const stopped = directory.suspendAll().then(() => matchMaker.gracefullyShutdown());
      await Promise.race([stopped, sleep(CLOSING_PATIENCE_MS, undefined, { ref: false })]);
      transport.shutdown();
      await Promise.all(setup.kinds.map(async (kind) => kind.close?.()));
    },
  };
}
