import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/result.ts';
import { listOf, printable } from '../../core/text/text.ts';
import { readLimited } from '../../host/files.ts';
import { FILE_KINDS } from '../file-kinds.ts';
import { print, printJson, printRefusal } from '../output.ts';

type Options = { readonly as?: string; readonly json?: boolean };

const KIND_NAMES = FILE_KINDS.map(({ kind }) => kind);

function fieldLines([name, value]: [string, unknown]): string[] {
  const show = (each: unknown): string => printable(typeof each === 'string' ? each : JSON.stringify(each));
  return Array.isArray(value)
    ? [`  ${name}:`, ...value.map((each) => `    ${show(each)}`)]
    : [`  ${name}: ${show(value)}`];
}

async function check(path: string, { as, json }: Options): Promise<void> {
  const name = basename(path);
  const fileKind = FILE_KINDS.find(({ kind, names }) => (as ? kind === as : names.test(name)));
  if (!fileKind) {
    const why = `Its name does not tell what kind of file it is. Add --as with ${listOf(KIND_NAMES)}.`;
    return printRefusal(refuse(why), { source: path, json });
  }
  const bytes = readLimited(path, fileKind.limit ?? LIMITS.otherFileBytes);
  const reading = bytes.ok ? fileKind.read(bytes.value, name) : bytes;
  if (!reading.ok) return printRefusal(reading, { source: path, json });

  const { fields, warnings = [] } = reading.value;
  const warned = warnings.length > 0 ? { warnings } : {};
  if (json) return printJson({ ok: true, kind: fileKind.kind, ...fields, ...warned });
  await print(
    [`${printable(path)} is read as ${fileKind.title}.`, ...Object.entries(fields).flatMap(fieldLines)].join('\n'),
  );
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a drop file, GAME.CFG, a level, an INI file or a record')
    .addOption(new Option('--as <kind>', "the file's kind, where its name does not tell").choices(KIND_NAMES))
    .option('--json', 'print one JSON object')
    .addHelpText('after', '\nExample:\n  coverdisk check maze.lvl')
    .action(check);
}
