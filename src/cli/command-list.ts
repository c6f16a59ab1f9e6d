import type { Command } from 'commander';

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
    name: 'check',
    summary: 'Say how a file is read, or what is wrong with it.',
    load: () => import('./commands/check.ts'),
  },
  { name: 'replay', summary: 'Replay records and give the verdict.', load: () => import('./commands/replay.ts') },
  { name: 'solve', summary: 'Solve deals of Peanuts! or 13 Out.', load: () => import('./commands/solve.ts') },
  { name: 'match', summary: 'Play computer players against each other.', load: () => import('./commands/match.ts') },
];
