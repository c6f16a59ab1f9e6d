import { pino, type Logger } from 'pino';

type Entry = { readonly msg: string; readonly err?: { readonly stack?: string } };

/** Writes to standard error: sentences for a person, or a line of JSON each for a program. */
export function openLog(isJson: boolean): Logger {
  const { stderr } = process;
  // The games matter more than a log whose reader has gone.
  stderr.on('error', () => {});
  const write = (line: string): void => {
    if (isJson) return void stderr.write(line);
    const { msg, err } = JSON.parse(line) as Entry;
    stderr.write(`${msg}\n${err?.stack ? `${err.stack}\n` : ''}`);
  };
  const formatters = { level: (level: string): object => ({ level }) };
  return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters }, { write });
}
