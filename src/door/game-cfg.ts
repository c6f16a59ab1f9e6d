// The six lines of the manual's "Configuration file".
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { readBbsLines } from './bbs-text.ts';
import { ok, refuseLine, type Result } from '../core/result.ts';
import { printable, quote } from '../core/text/text.ts';

// Registration is free. The number only ties a GAME.CFG to one board, as the 1993 one did.

export const UNREGISTERED = '000000000000';

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;
const LEAST = 100_000_000_000n;

/** Twelve digits from lines 1, 3 and 4. Sysops keep this number in their files, so the sum must never change. */
export function registrationNumber(door: string, bbs: string, sysop: string): string {
  const text = [door, bbs, sysop].map((line) => line.normalize().toLowerCase().replace(/\s+/g, ' ')).join('\n');
  let hash = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * FNV_PRIME);
  return String(LEAST + (hash % (9n * LEAST)));
}

export type GameCfg = {
  /** Line 2, as written. */
  readonly dropfile: string;
  readonly bbs: string;
  readonly sysop: string;
  readonly registered: boolean;
  /** Line 6. Where it disagrees with the drop file, the file wins. */
  readonly dropfileType: 1 | 2;
};

type Entries = Omit<GameCfg, 'registered'> & { readonly number: string };

export const DOOR_NAME = 'Peanuts!';
export const NOTE = '<--';
const NUMBER_LINE = 5;

const MEANINGS = [
  `the door's name, ${DOOR_NAME}`,
  'the path of the drop file',
  "the BBS's name",
  "the sysop's name",
  '12 zeros, or the registration number',
  '1 for a DOOR.SYS of 31 lines, or 2 for one of 52',
];

const withoutNote = (line: string): string => printable(line.split(NOTE)[0]!.replaceAll('\t', ' ')).trim();

/** Reads every line, but does not judge line 5. */
function readEntries(bytes: Uint8Array): Result<Entries> {
  const read = readBbsLines(bytes);
  if (!read.ok) return read;
  const lines = read.value.map(withoutNote);
  const [door = '', dropfile = '', bbs = '', sysop = '', number = '', type = ''] = lines;
  if (door !== '' && door !== DOOR_NAME) return refuseLine(1, `It must be ${DOOR_NAME}, and is ${quote(door)}.`);
  const gap = MEANINGS.findIndex((_, index) => !lines[index] && (index !== NUMBER_LINE - 1 || index >= lines.length));
  if (gap >= 0) {
    const state = gap < lines.length ? 'blank' : 'missing';
    return refuseLine(gap + 1, `This line is ${state}. It must give ${MEANINGS[gap]}.`);
  }
  if (type !== '1' && type !== '2') return refuseLine(6, `It must be ${MEANINGS[5]}, and is ${quote(type)}.`);
  return ok({ dropfile, bbs, sysop, number, dropfileType: type === '1' ? 1 : 2 });
}

export function readGameCfg(bytes: Uint8Array): Result<GameCfg> {
  const entries = readEntries(bytes);
  if (!entries.ok) return entries;
  const { dropfile, bbs, sysop, number, dropfileType } = entries.value;
  const registered = number === registrationNumber(DOOR_NAME, bbs, sysop);
  if (registered || number === UNREGISTERED) return ok({ dropfile, bbs, sysop, registered, dropfileType });
  return refuseLine(
    NUMBER_LINE,
    `${quote(number)} is neither 12 zeros nor the registration number for this BBS and sysop. ` +
      'Run "coverdisk register" on this file: it is free.',
  );
}

/** Changes text without knowing its encoding: line ends, notes and digits are ASCII in all that we read. */
function editAsAscii(bytes: Uint8Array, edit: (text: string) => string): Uint8Array {
  const order = getBOMEncoding(bytes) ?? 'utf-8';
  if (order === 'utf-8') return Buffer.from(edit(Buffer.from(bytes).toString('latin1')), 'latin1');
  const inOrder = (units: Buffer): Buffer => (order === 'utf-16be' ? units.swap16() : units);
  const size = bytes.length - (bytes.length % 2);
  const text = inOrder(Buffer.from(bytes.subarray(0, size))).toString('utf16le');
  return Buffer.concat([inOrder(Buffer.from(edit(text), 'utf16le')), bytes.subarray(size)]);
}

type Registered = { readonly bytes: Uint8Array; readonly bbs: string; readonly number: string };

/** The same file with the right number on line 5. Every other byte stays, that line's note too. */
export function registerGameCfg(bytes: Uint8Array): Result<Registered> {
  const entries = readEntries(bytes);
  if (!entries.ok) return entries;
  const { bbs, sysop } = entries.value;
  const number = registrationNumber(DOOR_NAME, bbs, sysop);
  const edit = (text: string): string => {
    const parts = text.split(/(\r\n|\n|\r)/);
    const index = (NUMBER_LINE - 1) * 2;
    const [entry = ''] = parts[index]!.split(NOTE);
    return parts.with(index, number + parts[index]!.slice(entry.trimEnd().length)).join('');
  };
  return ok({ bytes: editAsAscii(bytes, edit), bbs, number });
}
