import { closeSync, fstatSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import type { GameRecord } from '../core/rules/record.ts';
import { DONE, explain, refuse, type Result } from '../core/result.ts';
import { fileFault } from '../host/system-error.ts';

function append(path: string, text: string): Result<void> {
  const fault = (why: string): Result<void> =>
    refuse(explain(refuse(`${why} Games cannot be recorded: see --record.`), path));
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'a');
    const written = writeSync(descriptor, text);
    if (written === Buffer.byteLength(text)) return DONE;
    // Half a line would spoil the next game's too.
    ftruncateSync(descriptor, fstatSync(descriptor).size - written);
    return fault('Its disk is full.');
  } catch (error) {
    return fault(fileFault(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Makes the file if it is missing, so that a wrong path is found before anyone plays. */
export const checkRecordFile = (path: string): Result<void> => append(path, '');

/** One write to a file opened for appending, so that the lines of nodes that finish at once never mix. */
export const appendRecord = (path: string, record: GameRecord): Result<void> =>
  append(path, `${JSON.stringify(record)}\n`);
