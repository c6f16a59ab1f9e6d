// Each node in play listens on a local socket in the door's folder `nodes`, which only the door's user can enter.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseJson } from '../../core/text/json.ts';
import { namesIn } from '../../host/files.ts';
import { errorCode } from '../../host/system-error.ts';
import type { Charset } from '../../terminal/ansi/charset.ts';

export type NodeStatus = {
  /** The id of its process. */
  readonly node: number;
  readonly name: string;
  readonly game: string;
  readonly activity: string;
  readonly minutesLeft: number | null;
  readonly startedAt: string;
  readonly faults: readonly string[];
};

/** Both ends are the door's user, so each trusts the other's messages. Bytes go as Latin-1 text. */
export type ToNode =
  | { readonly kind: 'status' }
  | { readonly kind: 'watch'; readonly rows: number; readonly charset: Charset }
  | { readonly kind: 'keys'; readonly rows: number; readonly bytes: string }
  | { readonly kind: 'shell-ended' };

export type ToConsole =
  | { readonly kind: 'status'; readonly status: NodeStatus }
  | { readonly kind: 'screen'; readonly bytes: string }
  | { readonly kind: 'shell' };

/** The shortest limit on a socket's path, which is that of macOS. */
const LONGEST_PATH_BYTES = 103;

export const nodesFolder = (doorFolder: string): string => join(doorFolder, 'nodes');
export const socketFile = (doorFolder: string, node: number): string => join(nodesFolder(doorFolder), `${node}.sock`);

export const nodesIn = (doorFolder: string): number[] =>
  namesIn(nodesFolder(doorFolder)).flatMap((name) => (/^\d+\.sock$/.test(name) ? [parseInt(name)] : []));

/** Calls `use`, which must bind, connect or close at once, with an address for the node's socket. */
export function withAddress<T>(doorFolder: string, node: number, use: (address: string) => T): T {
  const path = socketFile(doorFolder, node);
  // On Windows the file only marks the node, and the socket is a named pipe.
  if (process.platform === 'win32') {
    return use(`\\\\.\\pipe\\coverdisk-${createHash('sha256').update(path.toLowerCase()).digest('hex')}`);
  }
  if (Buffer.byteLength(path) <= LONGEST_PATH_BYTES) return use(path);
  const before = process.cwd();
  process.chdir(nodesFolder(doorFolder));
  try {
    return use(`./${node}.sock`);
  } finally {
    process.chdir(before);
  }
}

/** Undefined for a node that has gone. The socket of one that was killed is cleared away. */
export async function reachNode(doorFolder: string, node: number): Promise<Socket | undefined> {
  try {
    const socket = withAddress(doorFolder, node, (address) => connect(address));
    await once(socket, 'connect');
    return socket.on('error', () => {});
  } catch (error) {
    const isDead = errorCode(error) === (process.platform === 'win32' ? 'ENOENT' : 'ECONNREFUSED');
    if (isDead) rmSync(socketFile(doorFolder, node), { force: true });
    return undefined;
  }
}

/** Settles when the message has left, or can no longer leave. */
export const send = (socket: Socket, message: ToNode | ToConsole): Promise<void> =>
  new Promise((sent) => socket.write(`${JSON.stringify(message)}\n`, () => sent()));

export function onMessage<Message extends ToNode | ToConsole>(socket: Socket, take: (message: Message) => void): void {
  createInterface({ input: socket })
    .on('error', () => {})
    .on('line', (line) => {
      const message = parseJson(line);
      if (message.ok && message.value) take(message.value as Message);
    });
}
