// A server with telnet, SSH and RLogin on loopback, and the system's own clients to call it with.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { vi, type TestContext } from 'vitest';
import { DECK, type Pile } from '../../src/games/patience/cards.ts';
import { numberedDeal } from '../../src/games/patience/deal.ts';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { ScoreDatabase } from '../../src/scores/database/database.ts';
import { startServer } from './product.ts';
import { needProgram } from './programs.ts';
import { callOnTerminal, shellLine } from './terminal.ts';

/** A caller's deal is secret, so a test that must win one loads the dice of the servers that it starts next. */
export function stackDeck(deal: number | Pile, dealer: 'main thread' | 'worker' = 'main thread') {
  const left = [...DECK];
  const picks = (typeof deal === 'number' ? numberedDeal(deal) : deal).map((card) => {
    const index = left.indexOf(card);
    left.splice(index, 1);
    return index;
  });
  const dice = `if (require('node:worker_threads').isMainThread === ${dealer === 'main thread'}) {
    require('node:crypto').randomInt = (left) => ${JSON.stringify(picks)}.at(-left);
    require('node:module').syncBuiltinESMExports();
  }`;
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(scratchFolder().write('dice.cjs', dice))}`);
}

const DAY_MS = 86_400_000;

/** For tomorrow too, in case midnight comes. */
export async function storeDaily13Out(folder: string, deal: number) {
  const database = await ScoreDatabase.open(join(folder, 'scores.db'), 5000);
  for (const moment of [Date.now(), Date.now() + DAY_MS]) {
    const day = new Date(moment).toISOString().slice(0, 10);
    await database.offerDailyDeal({ game: '13out', day }, numberedDeal(deal).join(' '));
  }
  await database.close();
}

export async function startLines(folder = scratchFolder()) {
  const server = await startServer(['--telnet', '0', '--ssh', '0', '--rlogin', '0'], folder);
  const portOf = (scheme: string) => new RegExp(`${scheme}://127\\.0\\.0\\.1:(\\d+)`).exec(server.output.stdout)![1]!;
  return { ...server, telnetPort: portOf('telnet'), sshPort: portOf('ssh'), rloginPort: portOf('rlogin') };
}

export const callFromXterm = (context: TestContext, command: string[]) =>
  callOnTerminal(context, `TERM=xterm ${shellLine(command)}`, 'utf8');

/** With a home of its own, so that it reads nobody's .telnetrc. */
export const telnetCommand = (context: TestContext, port: string) => [
  'env',
  `HOME=${scratchFolder().path}`,
  needProgram(context, ['telnet'], 'telnet'),
  '127.0.0.1',
  port,
];

/** OpenSSH with a config, a key and known hosts of its own. It calls the server `arcade`, and trusts its first key. */
export function installSshClient(context: TestContext, name: string) {
  const find = (program: string) => needProgram(context, [program], 'openssh-client');
  const folder = scratchFolder();
  const key = join(folder.path, 'key');
  execFileSync(find('ssh-keygen'), ['-q', '-t', 'ed25519', '-N', '', '-C', '', '-f', key]);
  const settings = [
    'HostName 127.0.0.1',
    'HostKeyAlias arcade',
    `User ${name}`,
    `IdentityFile "${key}"`,
    'IdentitiesOnly yes',
    'IdentityAgent none',
    `UserKnownHostsFile "${join(folder.path, 'known_hosts')}"`,
    'GlobalKnownHostsFile /dev/null',
    'StrictHostKeyChecking accept-new',
  ];
  const config = folder.write('config', settings.join('\n'));
  return (program: 'ssh' | 'sftp', port: string, ...args: string[]) => [
    find(program),
    `-F${config}`,
    `-oPort=${port}`,
    ...args,
  ];
}

/** PuTTY takes the first and the last RLogin field only from a saved session. */
export function plinkCommand(context: TestContext, port: string, key: string, name: string, terminal: string) {
  const folder = scratchFolder();
  folder.write('sessions/door', `LocalUserName=${key}\nTerminalType=${terminal}\n`);
  const plink = needProgram(context, ['plink'], 'putty-tools');
  return ['env', `PUTTYDIR=${folder.path}`, plink, '-load', 'door', '-rlogin', '-P', port, '-l', name, '127.0.0.1'];
}
