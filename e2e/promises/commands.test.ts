import { Command, type Argument, type Option } from 'commander';
import { test } from 'vitest';
import { bin } from '../../package.json';
import { COMMANDS } from '../../src/cli/program.ts';
import { defaultDataFolder } from '../../src/host/data-folder.ts';
import { expectAsPromised } from './promise.ts';

const setOf = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, true]));

const valuesOf = ({ defaultValue, argChoices }: Argument | Option) => ({
  default: defaultValue === defaultDataFolder() ? '(the data folder)' : defaultValue,
  choices: argChoices && setOf(argChoices),
});

/** What a script relies on. One more required flag or argument would break it, so those must stay as they are. */
function usageOf(command: Command): [string, unknown][] {
  const name = command.parent ? `${command.parent.name()} ${command.name()}` : command.name();
  const { options, registeredArguments, commands } = command;
  const required = {
    arguments: registeredArguments.filter((each) => each.required).length,
    flags: options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
  };
  return [
    [name, { required }],
    ...registeredArguments.map((each, at): [string, unknown] => [
      `${name} argument ${at + 1}`,
      { ...valuesOf(each), repeats: each.variadic || undefined },
    ]),
    ...options.map((each): [string, unknown] => [
      `${name} ${each.long}`,
      { needsValue: each.required, short: each.short, ...valuesOf(each) },
    ]),
    ...commands.flatMap(usageOf),
  ];
}

test('every program, command, argument and flag is still there, with its default and its choices', async () => {
  const usage: [string, unknown][] = [['programs', setOf(Object.keys(bin))]];
  for (const { name, load } of COMMANDS) {
    const command = new Command(name);
    (await load()).define(command);
    usage.push(...usageOf(command));
  }
  expectAsPromised('commands', Object.fromEntries(usage));
});
