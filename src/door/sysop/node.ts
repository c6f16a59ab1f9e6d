// A node's end of the sysop's console. The call draws the sysop's screen, so the console only passes bytes.
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { explain, refuse } from '../../core/result.ts';
import { errorCode, fileFault } from '../../host/system-error.ts';
import type { Call } from '../../terminal/call/call.ts';
import type { LineListener } from '../../terminal/call/line.ts';
import { CARD_GAMES } from '../../games/card-games.ts';
import { activityOf } from '../../terminal/screens/sysop.ts';
import { nodesFolder, nodesIn, onMessage, reachNode, send, socketFile, withAddress } from './sockets.ts';
import type { NodeStatus, ToNode } from './sockets.ts';

const OWNER_ONLY = 0o700;

function statusOf({ scene }: Call, faults: ReadonlySet<string>): NodeStatus {
  return {
    node: process.pid,
    name: scene.names.caller,
    game: CARD_GAMES[scene.navigation.game].title,
    activity: activityOf(scene),
    minutesLeft: scene.time.minutesLeft,
    startedAt: new Date(performance.timeOrigin).toISOString(),
    faults: [...faults],
  };
}

function answer(socket: Socket, call: Call, faults: ReadonlySet<string>): void {
  let listener: LineListener | undefined;
  let endShell: (() => void) | undefined;
  let rows = 0;
  socket.on('error', () => {}).on('close', () => listener?.hangUp());
  onMessage<ToNode>(socket, (message) => {
    if (message.kind === 'watch' || message.kind === 'keys') ({ rows } = message);
    if (message.kind === 'status') void send(socket, { kind: 'status', status: statusOf(call, faults) });
    else if (message.kind === 'keys') listener?.receive(Buffer.from(message.bytes, 'latin1'));
    else if (message.kind === 'shell-ended') endShell?.();
    else if (message.kind === 'watch') {
      const watched = call.attach({
        charset: message.charset,
        rows: () => rows,
        line: {
          listen: (given) => (listener = given),
          write: (bytes) => send(socket, { kind: 'screen', bytes: Buffer.from(bytes).toString('latin1') }),
        },
        shell() {
          void send(socket, { kind: 'shell' });
          return new Promise((ended) => (endShell = ended));
        },
      });
      void watched.then(() => socket.end());
    }
  });
}

function isRunning(node: number): boolean {
  try {
    return process.kill(node, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** So that killed nodes leave nothing behind, also on a BBS whose sysop never opens the console. */
async function sweep(doorFolder: string): Promise<void> {
  for (const node of nodesIn(doorFolder)) if (!isRunning(node)) (await reachNode(doorFolder, node))?.destroy();
}

export async function listenForSysop(
  doorFolder: string,
  call: Call,
  faults: Set<string>,
): Promise<{ close(): void } | undefined> {
  const [folder, file] = [nodesFolder(doorFolder), socketFile(doorFolder, process.pid)];
  const server = createServer((socket) => answer(socket, call, faults));
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
    // This fails on a folder that another user made, who could otherwise open the socket.
    chmodSync(folder, OWNER_ONLY);
    rmSync(file, { force: true });
    await sweep(doorFolder);
    withAddress(doorFolder, process.pid, (address) => server.listen(address));
    await once(server, 'listening');
    if (process.platform === 'win32') writeFileSync(file, '');
  } catch (error) {
    faults.add(explain(refuse(`${fileFault(error)} The sysop's console cannot reach this node.`), folder));
    return undefined;
  }
  server.on('error', () => {});
  return {
    close() {
      try {
        withAddress(doorFolder, process.pid, () => server.close());
        rmSync(file, { force: true });
      } catch {
        // The next node sweeps it away.
      }
    },
  };
}
