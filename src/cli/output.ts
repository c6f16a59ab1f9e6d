import { explain, type Refusal } from '../core/result.ts';
import { printable } from '../core/text/text.ts';
import { errorCode, fileFault } from '../host/system-error.ts';

export const EXIT_REFUSED = 1;
export const EXIT_USAGE = 2;

/** For a message that quotes what was typed, as a URL in the wrong place. */
export const hidePasswords = (text: string): string =>
  text.replace(/(:\/\/[^\s:/@]*:)\S+@/g, '$1***@').replace(/(password=)[^\s&'"]+/gi, '$1***');

function endOnBrokenOutput(error: Error): void {
  // A reader that has seen enough, as `head` does, is no failure.
  if (errorCode(error) === 'EPIPE') process.exit();
  console.error(`Standard output: ${fileFault(error)}`);
  process.exit(EXIT_REFUSED);
}

/** Writes a line to standard output, and waits for a slow reader so that long output never piles up in memory. */
export async function print(line: string): Promise<void> {
  const { stdout } = process;
  if (!stdout.listeners('error').includes(endOnBrokenOutput)) stdout.on('error', endOnBrokenOutput);
  if (!stdout.write(`${line}\n`)) await new Promise((drained) => stdout.once('drain', drained));
}

export const printJson = (value: object): Promise<void> => print(JSON.stringify(value));

/** Tells the user what was refused and where, and makes the command exit 1. */
export async function printRefusal(
  refusal: Refusal,
  { source, json }: { source?: string; json?: boolean } = {},
): Promise<void> {
  process.exitCode = EXIT_REFUSED;
  const error = hidePasswords(printable(explain(refusal, source)));
  console.error(error);
  if (json) await printJson({ ok: false, error, line: refusal.line, move: refusal.move });
}

/** Shows how far long work has come, on a terminal only. An empty text clears the line. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
