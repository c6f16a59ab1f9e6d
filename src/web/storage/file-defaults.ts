import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { parseWith } from '../../core/parse.ts';
import { defaultsAnswer, type FileDefaults } from '../../protocol/defaults.ts';
import { fetchFromServer } from '../app/server.ts';
import { notify } from '../ui/notices.tsx';
import { keptSignal } from './storage.ts';

const stampsSeen = keptSignal({
  key: 'file-stamps',
  label: 'note of which INI files were read',
  schema: z.record(z.string(), z.string()),
  fallback: {},
  merge: (here, incoming) => ({ ...here, ...incoming }),
});

const settingsShape = z.record(z.string(), z.unknown());

/** For each file, the settings that it last gave, and the options that they replaced. */
const adoptions = keptSignal({
  key: 'file-settings',
  label: 'note of which options came from INI files',
  schema: z.record(z.string(), z.object({ given: settingsShape, replaced: settingsShape })),
  fallback: {},
  merge: (here, incoming) => ({ ...here, ...incoming }),
});

type FileSettings = FileDefaults['settings'];

const NO_FILE: FileDefaults = { file: '', stamp: '', settings: {}, warnings: [] };

/** What a game's INI file in the server's folder says, on its way. It is undefined if no server answers. */
export type ServerIni = Promise<FileDefaults | undefined>;

export async function fetchServerIni(game: string): ServerIni {
  const answer = parseWith(defaultsAnswer, await fetchFromServer('defaults'));
  return answer.ok ? (answer.value[game] ?? NO_FILE) : undefined;
}

/**
 * Lays a file's settings over a game's options. One that the file gave last time and gives no more goes back to what it
 * was, unless the player has changed it since. So what a faulty file caused goes when it is mended.
 */
export function adoptSettings<Options extends FileSettings>(
  source: string,
  given: FileSettings,
  options: Signal<Options>,
  schema: z.ZodMiniType<Options>,
): void {
  const [now, last] = [options.peek(), adoptions.peek()[source]];
  const isUntouched = ([name]: [string, unknown]): boolean =>
    JSON.stringify(now[name]) === JSON.stringify(last!.given[name]);
  const own = { ...now, ...Object.fromEntries(Object.entries(last?.replaced ?? {}).filter(isUntouched)) };
  const merged = parseWith(schema, { ...own, ...given });
  if (!merged.ok) return;
  options.value = merged.value;
  noteAdoption(source, given, own);
}

function noteAdoption(source: string, given: FileSettings, own: FileSettings): void {
  const replaced = Object.fromEntries(Object.entries(own).filter(([name]) => name in given));
  adoptions.value = { ...adoptions.peek(), [source]: { given, replaced } };
}

/**
 * Adopts the server's file if it has changed since this browser last read it. So the latest change wins, whether it was
 * made in the file or in the options.
 */
export async function adoptIni<Options extends FileSettings>(
  game: string,
  ini: ServerIni,
  options: Signal<Options>,
  schema: z.ZodMiniType<Options>,
  usual: Partial<Options> = {},
): Promise<void> {
  const found = await ini;
  const isNoted = game in adoptions.peek();
  if (!found || (found === NO_FILE && !isNoted)) return;
  if (stampsSeen.peek()[game] === found.stamp) {
    // Version 0.1.0 kept no note of what a file replaced.
    if (!isNoted) noteAdoption(game, found.settings, usual);
    return;
  }
  stampsSeen.value = { ...stampsSeen.value, [game]: found.stamp };
  if (found.warnings.length > 0) notify(`${found.file}: ${found.warnings.join('\n')}`, found.file);
  adoptSettings(game, found.settings, options, schema);
}
