// Text as people save it. Every file that Coverdisk reads comes through here.
import { decodeCp437 } from './cp437.ts';

const DOS_END_OF_FILE = '\x1a';
const SNIFFED_BYTES = 64;

/** The byte order of UTF-16 text, from its mark or from the zero half of its ASCII characters. */
export function utf16OrderOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (even === 0 && odd > head.length / 4) return 'utf-16le';
  if (odd === 0 && even > head.length / 4) return 'utf-16be';
  return undefined;
}

function decode(bytes: Uint8Array): string {
  const order = utf16OrderOf(bytes);
  // A DOS tool adds its Ctrl-Z as one byte, also to UTF-16.
  if (order) return new TextDecoder(order).decode(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeCp437(bytes);
  }
}

/** Reads UTF-8, UTF-16 or code page 437, and drops a byte-order mark and a last Ctrl-Z. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  let end = text.trimEnd().length;
  if (text[end - 1] !== DOS_END_OF_FILE) return text;
  while (text[end - 1] === DOS_END_OF_FILE) end--;
  return text.slice(0, end);
}

/** Splits at CR LF, LF or CR. Spaces at line ends and blank lines at the end are dropped. */
export function splitLines(text: string): string[] {
  const body = text.trimEnd();
  return body === '' ? [] : body.split(/\r\n|\n|\r/).map((line) => line.trimEnd());
}

export const readLines = (bytes: Uint8Array): string[] => splitLines(decodeText(bytes));

/** Drops control codes and changes of writing direction, so that a user's text cannot steer a terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');

/** A user's text, made safe and short enough for a message. */
export function quote(text: string, most = 40): string {
  const shown = printable(text.slice(0, most));
  return `"${shown}${text.length > most ? '…' : ''}"`;
}

/** "a, b or c" */
export function listOf(words: readonly string[], last: 'or' | 'and' = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

/** "1 move", "2 moves" */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
