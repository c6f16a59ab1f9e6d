// The console's first screen: who is in the door.
import { once } from 'node:events';
import { counted } from '../../core/text/text.ts';
import type { Look } from '../../terminal/ansi/charset.ts';
import { cutToFit, Screen } from '../../terminal/ansi/screen.ts';
import { drawAlert, drawHeading, drawMenuBar, NOTE_ROW } from '../../terminal/screens/widgets.ts';
import { themeOf } from '../../terminal/screens/theme.ts';
import { nodesIn, onMessage, reachNode, send, type NodeStatus, type ToConsole } from './sockets.ts';

/** The key for each row. */
export const NODE_KEYS = [...'123456789ABCDEFGHI'];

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
  `${node.padEnd(9)}${cutToFit(name, 24).padEnd(26)}${game.padEnd(10)}${activity.padEnd(16)}${left}`;

export const NODE_HEADINGS = inColumns('NODE', 'CALLER', 'GAME', 'NOW', 'TIME LEFT');

export const nodeRow = ({ node, name, game, activity, minutesLeft }: NodeStatus): string =>
  inColumns(String(node), name, game, activity, minutesLeft === null ? 'no limit' : `${minutesLeft} min`);

export function drawNodeList(bbs: string, nodes: readonly NodeStatus[], look: Look): Screen {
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
