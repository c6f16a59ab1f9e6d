import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Result } from '../core/result.ts';
import { decodeText, withoutCtrlZ } from '../core/text/decode.ts';
import { NOT_TEXT, splitLines } from '../core/text/text.ts';
import { decodeFromBbs } from '../terminal/ansi/charset.ts';

/** The lines of GAME.CFG or a drop file. Unlike other files, these may be in code page 437, and padded with NULs. */
export function readBbsLines(bytes: Uint8Array): Result<string[]> {
  const text = getBOMEncoding(bytes) ? decodeText(bytes) : withoutCtrlZ(decodeFromBbs(bytes));
  return text.slice(0, 2).includes('\0') ? { ...NOT_TEXT, line: 1 } : splitLines(text.replaceAll('\0', ''));
}
