// The sysop's console: a list of the nodes in play, and a window on any one of them.
import { once } from 'node:events';
import { nodeTimers } from '../../host/timers.ts';
import type { Look } from '../../terminal/ansi/charset.ts';
import { KeyReader } from '../../terminal/ansi/keys.ts';
import { ScreenPainter } from '../../terminal/ansi/painter.ts';
import type { OwnTerminal } from '../lines/own-terminal.ts';
import { drawNodeList, listNodes, NODE_KEYS } from './node-list.ts';
import { onMessage, reachNode, send, type NodeStatus, type ToConsole } from './sockets.ts';

type SysopConsole = {
  readonly terminal: OwnTerminal;
  readonly look: Look;
  readonly folder: string;
  readonly bbs: string;
};

const REFRESH_MS = 1000;

/** Settles when the sysop leaves or the call ends. */
export async function watchNode({ terminal, look, folder }: SysopConsole, node: number): Promise<void> {
  const socket = await reachNode(folder, node);
  if (!socket) return;
  let shell = Promise.resolve();
  onMessage<ToConsole>(socket, (message) => {
    if (message.kind === 'screen') void terminal.write(Buffer.from(message.bytes, 'latin1'));
    else if (message.kind === 'shell') shell = terminal.shell().then(() => send(socket, { kind: 'shell-ended' }));
  });
  void send(socket, { kind: 'watch', rows: terminal.rows(), charset: look.charset });
  terminal.listen({
    receive: (bytes) =>
      void send(socket, { kind: 'keys', rows: terminal.rows(), bytes: Buffer.from(bytes).toString('latin1') }),
    hangUp: () => socket.destroy(),
  });
  await once(socket, 'close').catch(() => {});
  // A caller who leaves meanwhile must not pull the sysop out of the shell.
  await Promise.race([shell, terminal.down]);
}

/** Gives undefined when the sysop quits. */
function pickNode({ terminal, look, folder, bbs }: SysopConsole): Promise<number | undefined> {
  return new Promise((picked) => {
    let nodes: readonly NodeStatus[] | undefined;
    let isOpen = true;
    let cancelRefresh: (() => void) | undefined;
    const painter = new ScreenPainter(
      terminal,
      () => nodes && { screen: drawNodeList(bbs, nodes, look), charset: look.charset },
    );
    const close = (node?: number): void => {
      isOpen = false;
      cancelRefresh?.();
      painter.finish({ hasHungUp: true });
      picked(node);
    };
    const refresh = async (): Promise<void> => {
      nodes = await listNodes(folder);
      painter.paint();
      if (isOpen) cancelRefresh = nodeTimers.after(REFRESH_MS, () => void refresh());
    };
    const reader = new KeyReader(nodeTimers, (key) => {
      const status = nodes?.[NODE_KEYS.indexOf(key)];
      if (status || key === 'Q' || key === 'interrupt') return close(status?.node);
      if (key === 'redraw') painter.forget();
      painter.paint();
    });
    terminal.listen({ receive: (bytes) => reader.feed(bytes), hangUp: close });
    void refresh();
  });
}

export async function runConsole(sysop: SysopConsole): Promise<void> {
  for (let node = await pickNode(sysop); node !== undefined; node = await pickNode(sysop)) await watchNode(sysop, node);
}
