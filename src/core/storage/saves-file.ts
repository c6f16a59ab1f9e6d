// All that a browser keeps, as one file.
import * as z from 'zod/mini';
import { parseJson } from '../text/json.ts';
import { parseWith, wholeNumber } from '../parse.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Texts } from './safe-store.ts';

const KIND = 'coverdisk-saves';
const FORMAT = 1;
const MOST_ITEMS = 2000;
const NOT_SAVES = 'This is not a file of Coverdisk saves. Choose one that Export made.';

const head = z.object({ kind: z.literal(KIND, NOT_SAVES), format: wholeNumber('format', 1) }, NOT_SAVES);
const body = z.object({ items: z.record(z.string(), z.unknown(), 'Its "items" are missing.') });

/** What is stored as a JSON object can be read as one in the file. Anything else travels as a string, unchanged. */
function itemOf(text: string): unknown {
  const json = parseJson(text);
  return json.ok && text.startsWith('{') && JSON.stringify(json.value) === text ? json.value : text;
}

export function writeSavesFile(texts: Texts, exported: string): string {
  const items = Object.fromEntries([...texts].map(([key, text]) => [key, itemOf(text)]));
  return `${JSON.stringify({ kind: KIND, format: FORMAT, exported, items })}\n`;
}

export function readSavesFile(text: string): Result<Texts> {
  const json = parseJson(text);
  if (!json.ok) return text.includes(KIND) ? json : refuse(NOT_SAVES);
  const file = parseWith(head, json.value);
  if (!file.ok) return file;
  if (file.value.format > FORMAT) return refuse('A newer version exported this file: update Coverdisk.');
  const saves = parseWith(body, json.value);
  if (!saves.ok) return saves;
  const items = Object.entries(saves.value.items);
  if (items.length === 0) return refuse('There is nothing in this file.');
  if (items.length > MOST_ITEMS) return refuse('A file of saves may hold at most 2,000 items.');
  return ok(new Map(items.map(([key, item]) => [key, typeof item === 'string' ? item : JSON.stringify(item)])));
}
