// What comes from outside the page: a level in a link, and a level or a record in a file.
import { decodeText, parseJsonFile } from '../../../core/text/decode.ts';
import { LIMITS } from '../../../core/limits.ts';
import { explain, refuse, type Result } from '../../../core/result.ts';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { bytesOf } from '../../ui/forms/files.tsx';
import { linkTo, packText, unpackText } from '../../share/links.ts';
import { notify, notifyIfRefused } from '../../ui/notices.tsx';
import { dropQuery } from '../../app/route.ts';
import { adoptLevel } from './levels.ts';
import { recordingOf } from './recording.ts';
import type { Recording } from './round.ts';

export const linkToLevel = async ({ name, text }: NamedLevel): Promise<string> =>
  linkTo('sheep', { name, level: await packText(text) });

/** Adopts the level in a link, if there is one. */
export async function openLink(query: URLSearchParams): Promise<void> {
  const packed = query.get('level');
  if (packed === null) return;
  dropQuery();
  const text = await unpackText(packed, LIMITS.levelBytes);
  const adopted = text.ok ? adoptLevel({ name: query.get('name') ?? 'Shared level', text: text.value }) : text;
  if (!adopted.ok) notify(explain(adopted, text.ok ? 'The level in this link' : undefined));
}

async function read(file: File): Promise<Result<Recording | string>> {
  const [, name = '', extension] = /^(.*)\.(lvl|txt|json)$/is.exec(file.name) ?? [];
  if (!extension) return refuse('Sheep opens a level, NAME.lvl, or the record of a game, NAME.json.');
  const isRecord = extension.toLowerCase() === 'json';
  const bytes = await bytesOf(file, isRecord ? LIMITS.recordBytes : LIMITS.levelBytes);
  if (!bytes.ok) return bytes;
  if (!isRecord) return adoptLevel({ name, text: decodeText(bytes.value) });
  const json = parseJsonFile(bytes.value);
  return json.ok ? recordingOf(json.value) : json;
}

/** Gives a game to watch, or the name of a level that is now chosen. A bad file gets a notice. */
export async function openFile(file: File): Promise<Recording | string | undefined> {
  const opened = await notifyIfRefused(
    read(file).then((found) => (found.ok ? found : refuse(explain(found, file.name)))),
  );
  return opened.ok ? opened.value : undefined;
}
