import { existsSync, statSync, type Stats } from 'node:fs';
import { join, parse, resolve, sep } from 'node:path';
import { ok, refuse, type Result } from '../../core/result.ts';
import { listOf } from '../../core/text/text.ts';
import { findAnyCase, namesIn } from '../../host/files.ts';
import { DROPFILE_FORMATS, formatNamed } from './read.ts';

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Follows a path as DOS would: in any letter case, and with either slash. */
export function findAsDos(folder: string, written: string): string | undefined {
  const exact = resolve(folder, written);
  if (existsSync(exact)) return exact;
  const path = resolve(folder, written.replaceAll('\\', '/'));
  const { root } = parse(path);
  let found: string | undefined = root;
  for (const name of path.slice(root.length).split(sep)) {
    if (found === undefined) break;
    // A folder may let the door pass through it and not list it.
    found = existsSync(join(found, name)) ? join(found, name) : findAnyCase(found, name);
  }
  return found;
}

/** The path itself, or a folder's newest drop file: an older one may be an earlier caller's. */
export function dropfileAt(path: string): Result<string> {
  if (!statOf(path)?.isDirectory()) return ok(path);
  const writtenAt = (file: string): number => statOf(file)?.mtimeMs ?? 0;
  const files = namesIn(path).flatMap((name) => (formatNamed(name) ? [join(path, name)] : []));
  const [newest] = files.sort((a, b) => writtenAt(b) - writtenAt(a));
  if (newest) return ok(newest);
  return refuse(
    `This folder holds no drop file. The door reads ${listOf(DROPFILE_FORMATS.map(({ title }) => title))}.`,
  );
}
