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

/** What a game's INI file in the server's folder says, on its way. It is undefined where there is no such file. */
export type ServerIni = Promise<FileDefaults | undefined>;

export async function fetchServerIni(game: string): ServerIni {
  const answer = parseWith(defaultsAnswer, await fetchFromServer('defaults'));
  return answer.ok ? answer.value[game] : undefined;
}

/**
 * Lays the file's settings over a game's options, if they have changed since this browser last read them.
 * So the latest change wins, whether it was made in the file or in the options.
 */
export async function adoptIni<Options>(
  game: string,
  ini: ServerIni,
  options: Signal<Options>,
  schema: z.ZodMiniType<Options>,
): Promise<void> {
  const found = await ini;
  if (!found || stampsSeen.value[game] === found.stamp) return;
  stampsSeen.value = { ...stampsSeen.value, [game]: found.stamp };
  if (found.warnings.length > 0) notify(`${found.file}: ${found.warnings.join('\n')}`, found.file);
  const merged = parseWith(schema, { ...options.peek(), ...found.settings });
  if (merged.ok) options.value = merged.value;
}
