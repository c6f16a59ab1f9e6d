// The sysop's console: a list of the nodes in play, and a window on any one of them.
import { once } from 'node:events';
import { nodeTimers } from '../../host/timers.ts';
import type { Look } from '../../terminal/ansi/charset.ts';
import { KeyReader } from '../../terminal/ansi/keys.ts';
import { ScreenPainter } from '../../terminal/ansi/painter.ts';
import type { OwnTerminal } from '../lines/own-terminal.ts';
import { onMessage, reachNode, send, nodesIn, type NodeStatus, type ToConsole } from './sockets.ts';
import { counted } from '../../core/text/text.ts';
import { cutToFit, padToFit, Screen } from '../../terminal/ansi/screen.ts';
import { drawAlert, drawHeading, drawMenuBar, NOTE_ROW } from '../../terminal/screens/widgets.ts';
import { themeOf } from '../../terminal/screens/theme.ts';

// The console's first screen: who is in the door.

/** The key for each row. */
const NODE_KEYS = [...'123456789ABCDEFGHI'];

/** A node that is stopped must not stop the list. */
const ANSWER_MS = 3000;

async function askStatus(doorFolder: string, node: number): Promise<NodeStatus[]> {
  const socket = await reachNode(doorFolder, node);
  if (!socket) return [];
  const answers: NodeStatus[] = [];
  onMessage<ToConsole>(socket, (message) => {
    if (message.kind === 'status') answers.push(message.status);
    socket.destroy();
  });
  socket.setTimeout(ANSWER_MS, () => socket.destroy());
  void send(socket, { kind: 'status' });
  await once(socket, 'close').catch(() => {});
  return answers;
}

/** The earliest caller first. */
export async function listNodes(doorFolder: string): Promise<NodeStatus[]> {
  const answers = await Promise.all(nodesIn(doorFolder).map((node) => askStatus(doorFolder, node)));
  return answers.flat().sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
}

const inColumns = (node: string, name: string, game: string, activity: string, left: string): string =>
  `${node.padEnd(9)}${padToFit(name, 24)}  ${game.padEnd(10)}${activity.padEnd(16)}${left}`;

export const NODE_HEADINGS = inColumns('NODE', 'CALLER', 'GAME', 'NOW', 'TIME LEFT');

export const nodeRow = ({ node, name, game, activity, minutesLeft }: NodeStatus): string =>
  inColumns(String(node), name, game, activity, minutesLeft === null ? 'no limit' : `${minutesLeft} min`);

function drawNodeList(bbs: string, nodes: readonly NodeStatus[], look: Look): Screen {
  const theme = themeOf(look);
  const screen = new Screen(theme.text);
  drawHeading(screen, "The sysop's console", cutToFit(bbs, 48), theme);
  if (nodes.length === 0) screen.centre(11, ['Nobody is in the door. Callers show here as they come.', theme.quiet]);
  else screen.write(6, 2, [NODE_HEADINGS, theme.quiet]);
  for (const [index, node] of nodes.slice(0, NODE_KEYS.length).entries()) {
    screen.write(3, 3 + index, [`${NODE_KEYS[index]}  `, theme.key], [nodeRow(node), theme.strong]);
  }
  const more = nodes.length - NODE_KEYS.length;
  if (more > 0) screen.write(6, NOTE_ROW - 1, [`${counted(more, 'node')} more: see --list and --node.`, theme.quiet]);
  if (nodes.some(({ faults }) => faults.length > 0)) {
    drawAlert(screen, NOTE_ROW, 'A node cannot save something. Run this with --list for the cause.', theme);
  }
  const watch = nodes.length > 0 ? [["A caller's key", 'Watch'] as const] : [];
  drawMenuBar(screen, theme, ...watch, ['Q', 'Quit']);
  return screen;
}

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
