import type { Command } from 'commander';
import { decodeExactly } from '../../core/text/decode.ts';
import { parseJson } from '../../core/text/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { verdictOn } from '../../core/rules/replay.ts';
import { ok, refuse, type Refusal, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import { identifyRecord } from '../../games/index.ts';
import { readLimited } from '../../host/files.ts';
import { streamLines } from '../../host/stream-lines.ts';
import { print, printJson, printRefusal } from '../output.ts';

type Options = { readonly json?: boolean; readonly trace?: boolean };

/** A record's text, with its line if it comes from a file of many. */
type Entry = { readonly text: string; readonly line?: number };

async function* entriesIn(path: string): AsyncGenerator<Result<Entry>> {
  if (!/\.(jsonl|ndjson)$/i.test(path)) {
    const bytes = readLimited(path, LIMITS.recordBytes);
    const text = bytes.ok ? decodeExactly(bytes.value) : bytes;
    yield text.ok ? ok({ text: text.value }) : text;
    return;
  }
  let isEmpty = true;
  for await (const entry of streamLines(path, LIMITS.recordBytes)) {
    isEmpty = false;
    yield entry;
  }
  if (isEmpty) yield refuse('This file holds no record.');
}

async function replayEntry(path: string, { text, line }: Entry, { json, trace }: Options): Promise<void> {
  const refused = (refusal: Refusal): Promise<void> =>
    printRefusal({ ...refusal, line: line ?? refusal.line }, { source: path, json });
  const raw = parseJson(text);
  const found = raw.ok ? identifyRecord(raw.value) : raw;
  if (!found.ok) return refused(found);
  const { game, record } = found.value;
  const verdict = verdictOn(game, record, { withTrace: trace });
  if (!verdict.ok) return refused(verdict);

  if (json) return printJson({ ok: true, game: game.id, ...verdict.value.report, trace: verdict.value.trace });
  const place = line === undefined ? path : `${path}, line ${line}`;
  await print(`${place}: ${game.title}, ${counted(record.moves.length, 'move')}. ${verdict.value.sentence}`);
  for (const step of verdict.value.trace ?? []) await print(`  ${JSON.stringify(step)}`);
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'a .json file with one record, or a .jsonl file with one a line')
    .option('--json', 'print one JSON object for each record')
    .option('--trace', 'add what happened on the way')
    .addHelpText('after', '\nExample:\n  coverdisk replay games.jsonl --json')
    .action(async (paths: string[], options: Options) => {
      for (const path of paths) {
        for await (const entry of entriesIn(path)) {
          await (entry.ok
            ? replayEntry(path, entry.value, options)
            : printRefusal(entry, { source: path, json: options.json }));
        }
      }
    });
}
