// Files as people save them: UTF-8, or UTF-16 with a byte-order mark. Apart from text.ts, which the front page loads.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ok, type Result } from '../result.ts';
import { parseJson } from './json.ts';
import { decodeStrictly } from './text.ts';

const CTRL_Z = 0x1a;

/** A DOS tool ends a file with Ctrl-Z, and adds it as one byte to UTF-16 too. */
const withoutOddCtrlZ = (bytes: Uint8Array): Uint8Array =>
  bytes.length % 2 === 1 && bytes.at(-1) === CTRL_Z ? bytes.subarray(0, -1) : bytes;

export function withoutCtrlZ(text: string): string {
  const body = text.trimEnd();
  let end = body.length;
  while (body.charCodeAt(end - 1) === CTRL_Z) end--;
  return end === body.length ? text : body.slice(0, end);
}

/** For files with remarks, where a stray byte does no harm. It becomes `UNREADABLE`. */
export const decodeText = (bytes: Uint8Array): string => withoutCtrlZ(legacyHookDecode(withoutOddCtrlZ(bytes)));

/** For files in which every character counts, such as a record with its players' names. */
export function decodeExactly(bytes: Uint8Array): Result<string> {
  const text = decodeStrictly(withoutOddCtrlZ(bytes), getBOMEncoding(bytes) ?? 'utf-8');
  return text.ok ? ok(withoutCtrlZ(text.value)) : text;
}

export function parseJsonFile(bytes: Uint8Array): Result<unknown> {
  const text = decodeExactly(bytes);
  return text.ok ? parseJson(text.value) : text;
}
