import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { printable } from '../core/text/text.ts';
import { errorMessage } from '../host/system-error.ts';
import { EXIT_REFUSED, EXIT_USAGE, hidePasswords, printJson } from './output.ts';

type CommandEntry = {
  readonly name: string;
  readonly summary: string;
  /** Only the command that is called gets loaded, so the door starts fast. */
  readonly load: () => Promise<{ readonly define: (command: Command) => void }>;
};

export const COMMANDS: readonly CommandEntry[] = [
  { name: 'serve', summary: 'Serve the arcade to a browser (the default).', load: () => import('./commands/serve.ts') },
  { name: 'play', summary: 'Play a card game in this terminal.', load: () => import('./commands/play.ts') },
  {
    name: 'door',
    summary: 'Run Peanuts! or 13 Out as a BBS door for one caller.',
    load: () => import('./commands/door.ts'),
  },
  {
    name: 'init-door',
    summary: 'Set up a door, and print what to paste into the BBS.',
    load: () => import('./commands/init-door.ts'),
  },
  { name: 'register', summary: 'Register the door, which is free.', load: () => import('./commands/register.ts') },
  {
    name: 'sysop',
    summary: 'Watch, chat with and return the callers in a door.',
    load: () => import('./commands/sysop.ts'),
  },
  { name: 'scores', summary: 'Print the score tables.', load: () => import('./commands/scores.ts') },
  {
    name: 'status',
    summary: 'Show the state of a server and its database.',
    load: () => import('./commands/status.ts'),
  },
  { name: 'players', summary: 'List, rename, ban and unban players.', load: () => import('./commands/players.ts') },
  { name: 'bbs', summary: 'Add, list and remove the BBSes of a door server.', load: () => import('./commands/bbs.ts') },
  {
    name: 'check',
    summary: 'Say how a file is read, or what is wrong with it.',
    load: () => import('./commands/check.ts'),
  },
  { name: 'replay', summary: 'Replay records and give the verdict.', load: () => import('./commands/replay.ts') },
  { name: 'review', summary: 'Review frames of pool, shot by shot.', load: () => import('./commands/review.ts') },
  { name: 'solve', summary: 'Solve deals of Peanuts! or 13 Out.', load: () => import('./commands/solve.ts') },
  { name: 'match', summary: 'Play computer players against each other.', load: () => import('./commands/match.ts') },
];

const DEFAULT_COMMAND = 'serve';
const ROOT_FLAGS = ['-h', '--help', '-V', '--version'];

const newProgram = (name: string): Command =>
  new Command(name)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(hidePasswords(text).split('\n').map(printable).join('\n')) })
    .showHelpAfterError('Add --help to see how it is used.');

async function run(program: Command, args: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const isUsage = error instanceof CommanderError;
    const cause = hidePasswords(printable(errorMessage(error)));
    if (!isUsage)
      console.error(
        `Coverdisk met a fault of its own: ${cause}. Set COVERDISK_DEBUG=1 for the details, and please report it.`,
      );
    if (!isUsage && process.env.COVERDISK_DEBUG) console.error(error);
    if (args.includes('--json')) await printJson({ ok: false, error: cause });
    process.exitCode = isUsage ? EXIT_USAGE : EXIT_REFUSED;
  }
}

export async function runCoverdisk(given: readonly string[]): Promise<void> {
  const [first] = given;
  const namesNoCommand = first === undefined || (first.startsWith('-') && !ROOT_FLAGS.includes(first));
  const args = namesNoCommand ? [DEFAULT_COMMAND, ...given] : given;
  const called = args[0] === 'help' ? args[1] : args[0];

  const program = newProgram('coverdisk')
    .description('Four shareware games brought back whole: Peanuts!, 13 Out, PC 8 Ball Pool and Sheep.')
    .addHelpText('after', '\nExample:\n  coverdisk serve --port 8080');
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === called) (await load()).define(command);
  }
  await run(program, args);
}

/** Runs one command as a program with a name of its own. It brings `define`, so that the two load as one file. */
export async function runAlone(
  programName: string,
  commandName: string,
  define: (command: Command) => void,
  args: readonly string[],
): Promise<void> {
  const { summary } = COMMANDS.find(({ name }) => name === commandName)!;
  const program = newProgram(programName).description(summary);
  define(program);
  await run(program, args);
}
