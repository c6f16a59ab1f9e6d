import { ok, refuseLine, type Result } from '../../core/result.ts';
import type { Charset } from '../../terminal/ansi/charset.ts';

/** All that the door takes from a drop file. It never holds a password or a phone number. */
export type Caller = {
  readonly name: string;
  /** Null with no limit. */
  readonly minutesLeft: number | null;
  readonly ansi: boolean;
  /** Where the drop file says. */
  readonly charset?: Charset;
  /** The COM port's number and its speed. They are often untrue, so only a serial line on the command line uses them. */
  readonly comPort?: number;
  readonly baud?: number;
};

/** A drop file's line by its number, from 1: trimmed, with no control codes, and empty if it is missing. */
type Lines = (number: number) => string;

export type DropfileFormat = {
  /** The `format` that `check` prints. */
  readonly id: string;
  readonly title: string;
  /** The file's name gives its format. */
  readonly names: RegExp;
  readonly leastLines: number;
  /** `now` is in milliseconds since 1970. */
  readonly read: (line: Lines, now: number) => Result<Caller>;
};

/** The alias, or else the real name. */
export function nameOn(line: Lines, alias: number, real: number): Result<string> {
  const name = line(alias) || line(real);
  return name ? ok(name) : refuseLine(real, "It must give the caller's name, and is blank.");
}

/** Whole minutes. A blank or negative time is no limit. A refusal never quotes: a shifted line may be the password. */
export function minutesOn(line: Lines, number: number, unit: 'minutes' | 'seconds'): Result<number | null> {
  const text = line(number);
  if (text === '') return ok(null);
  if (!/^[+-]?\d+(\.\d*)?$/.test(text)) return refuseLine(number, `It must give the ${unit} left, as a number.`);
  const minutes = Math.floor(Number(text) / (unit === 'seconds' ? 60 : 1));
  return ok(minutes < 0 || !Number.isFinite(minutes) ? null : Math.abs(minutes));
}

/** The number in "COM2:" or "19200 BAUD,N,8,1". Hosts write 0 for none. */
export const numberIn = (text: string): number | undefined => Number(/\d{1,7}/.exec(text)?.[0]) || undefined;
