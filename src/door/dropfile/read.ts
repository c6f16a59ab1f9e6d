import { readBbsLines } from '../bbs-text.ts';
import { ok, refuseLine, type Result } from '../../core/result.ts';
import { printable } from '../../core/text/text.ts';
import { bbsdevDrp } from './bbsdev-drp.ts';
import { chainTxt } from './chain-txt.ts';
import { doorSys } from './door-sys.ts';
import { door32Sys } from './door32-sys.ts';
import { dorinfo } from './dorinfo.ts';
import type { Caller, DropfileFormat } from './format.ts';

export const DROPFILE_FORMATS: readonly DropfileFormat[] = [doorSys, door32Sys, dorinfo, chainTxt, bbsdevDrp];

export const formatNamed = (fileName: string): DropfileFormat | undefined =>
  DROPFILE_FORMATS.find(({ names }) => names.test(fileName));

/** A file whose name tells nothing is the manual's DOOR.SYS. */
export function readDropfile(
  bytes: Uint8Array,
  fileName: string,
  now = Date.now(),
): Result<Caller & { readonly format: string }> {
  const format = formatNamed(fileName) ?? doorSys;
  const read = readBbsLines(bytes);
  if (!read.ok) return read;
  const lines = read.value;
  if (lines.length < format.leastLines) {
    return refuseLine(
      lines.length + 1,
      `The file ends too soon: a ${format.title} has at least ${format.leastLines} lines. Check the BBS's drop file type.`,
    );
  }
  const caller = format.read((number) => printable(lines[number - 1] ?? '').trim(), now);
  return caller.ok ? ok({ format: format.id, ...caller.value }) : caller;
}
