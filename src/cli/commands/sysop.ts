import { accessSync, constants } from 'node:fs';
import { Option, type Command } from 'commander';
import { refuse } from '../../core/result.ts';
import { printable } from '../../core/text/text.ts';
import { readInstallation } from '../../door/startup-files.ts';
import { OwnTerminal, ownCharset } from '../../door/lines/own-terminal.ts';
import { runConsole, watchNode, listNodes, NODE_HEADINGS, nodeRow } from '../../door/sysop/console.ts';
import { nodesFolder } from '../../door/sysop/sockets.ts';
import { errorCode } from '../../host/system-error.ts';
import type { Charset } from '../../terminal/ansi/charset.ts';
import { charsetFlag, wholeNumberFlag } from '../flags.ts';
import { print, printJson, printRefusal } from '../output.ts';

type Options = { readonly node?: number; readonly list?: boolean; readonly json?: boolean; readonly charset?: Charset };

function isLockedOut(folder: string): boolean {
  try {
    accessSync(nodesFolder(folder), constants.R_OK | constants.X_OK);
    return false;
  } catch (error) {
    return errorCode(error) === 'EACCES';
  }
}

async function printNodes(folder: string, json = false): Promise<void> {
  const nodes = await listNodes(folder);
  if (!json) await print(nodes.length > 0 ? NODE_HEADINGS : 'Nobody is in the door.');
  for (const node of nodes) {
    if (json) await printJson({ ok: true, ...node });
    else await print([nodeRow(node), ...node.faults.map((fault) => `  ${printable(fault)}`)].join('\n'));
  }
}

async function sysop(path: string, { node, list, json, charset = ownCharset() }: Options): Promise<void> {
  const door = readInstallation(path);
  if (!door.ok) return printRefusal(door, { json });
  const { folder, config } = door.value;
  if (isLockedOut(folder)) {
    const why = 'Only the user that runs the door may reach its callers. Run this as that user.';
    return printRefusal(refuse(why), { source: nodesFolder(folder), json });
  }
  if (list || json || (node === undefined && !process.stdout.isTTY)) return printNodes(folder, json);
  if (node !== undefined && !(await listNodes(folder)).some((each) => each.node === node)) {
    return printRefusal(refuse(`Node ${node} is not in play. --list shows those that are.`));
  }
  const terminal = await OwnTerminal.open();
  const sysopView = { terminal, folder, bbs: config.bbs, look: { charset, colour: !process.env.NO_COLOR } };
  await (node === undefined ? runConsole(sysopView) : watchNode(sysopView, node)).finally(() => terminal.release());
  terminal.exit();
}

export function define(command: Command): void {
  command
    .argument('<GAME.CFG>', "the door's configuration file")
    .addOption(
      new Option('--node <number>', 'watch this node at once')
        .argParser(wholeNumberFlag(1, 2 ** 32))
        .conflicts(['list', 'json']),
    )
    .option('--list', 'print the nodes in play, and end')
    .option('--json', 'print them as JSON, a node a line')
    .addOption(charsetFlag('what this terminal shows (default: by the locale)'))
    .addHelpText('after', '\nExample:\n  coverdisk sysop /bbs/peanuts/GAME.CFG')
    .action(sysop);
}
