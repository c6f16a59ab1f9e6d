// The `ini` package gives no line numbers and passes over bad lines in silence, and our messages need both.
import { ok, type Result } from '../result.ts';
import { decodeText } from './decode.ts';
import { listOf, NOT_UTF8, quote, splitLines, UNREADABLE } from './text.ts';

/** One setting: where it stands, and how its value is read. */
export type IniSetting<T> = {
  readonly section: string;
  readonly name: string;
  /** Completes "It must be …". */
  readonly expects: string;
  readonly read: (text: string) => T | undefined;
};

export type IniSchema<Values> = { readonly [Key in keyof Values]: IniSetting<Values[Key]> };

export type IniReading<Values> = {
  /** The settings that the file gives a good value. */
  readonly values: Partial<Values>;
  readonly lines: Partial<Record<keyof Values, number>>;
  /** A sentence for each line that was not used. */
  readonly warnings: readonly string[];
};

const MOST_WARNINGS = 20;

const fold = (text: string): string => text.toLowerCase().replace(/\s/g, '');

export function wholeNumberSetting(section: string, name: string, least: number, most: number): IniSetting<number> {
  return {
    section,
    name,
    expects: `a whole number from ${least} to ${most}`,
    read(text) {
      const value = /^\+?\d+(\.0+)?$/.test(text) ? Number(text) : NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}

/** `choices` maps each spelling in the file to its value. Letter case and spaces do not matter. */
export function choiceSetting<T>(section: string, name: string, choices: Readonly<Record<string, T>>): IniSetting<T> {
  return {
    section,
    name,
    expects: listOf(Object.keys(choices)),
    read: (text) => Object.entries(choices).find(([spelling]) => fold(spelling) === fold(text))?.[1],
  };
}

function valueIn(text: string): string {
  const value = text.replace(/(^|\s);.*|\s#.*/, '').trim();
  return /^(["']).*\1$/.test(value) ? value.slice(1, -1) : value;
}

export function readIni<Values>(bytes: Uint8Array, schema: IniSchema<Values>): Result<IniReading<Values>> {
  const texts = splitLines(decodeText(bytes));
  if (!texts.ok) return texts;

  const keys = Object.keys(schema) as (keyof Values)[];
  const values: Partial<Values> = {};
  const lines: Partial<Record<keyof Values, number>> = {};
  let section = '';

  /** Takes one line in, and says what is wrong with it, if anything. */
  function take(text: string, line: number): string | undefined {
    const heading = /^\[([^\]]*)\]/.exec(text)?.[1];
    if (heading !== undefined) {
      section = heading;
      const sections = [...new Set(keys.map((key) => `[${schema[key].section}]`))];
      if (sections.some((known) => fold(known) === fold(`[${heading}]`))) return undefined;
      return `${quote(text)} is no known section. Use ${listOf(sections)}.`;
    }
    const equals = text.indexOf('=');
    if (equals < 0) return `${quote(text)} is not "name = value", and is not used.`;
    const name = text.slice(0, equals).trim();
    const named = keys.filter((key) => fold(schema[key].name) === fold(name));
    const key = named.find((each) => fold(schema[each].section) === fold(section));
    if (key === undefined) {
      const homes = named.map((each) => `[${schema[each].section}]`);
      if (homes.length > 0) return `${quote(name)} is not used here. It belongs under ${listOf(homes)}.`;
      return `${quote(name)} is no known setting. Use ${listOf([...new Set(keys.map((each) => schema[each].name))])}.`;
    }
    const setting = schema[key];
    const written = valueIn(text.slice(equals + 1));
    const value = setting.read(written);
    if (value === undefined) return `${setting.name} must be ${setting.expects}, so ${quote(written)} is not used.`;
    const earlier = lines[key];
    values[key] = value;
    lines[key] = line;
    return earlier === undefined ? undefined : `${setting.name} is set again, and replaces line ${earlier}.`;
  }

  const warnings = texts.value.flatMap((text, index) => {
    const trimmed = text.trim();
    const fault = trimmed === '' || /^[;#]/.test(trimmed) ? undefined : take(trimmed, index + 1);
    return fault ? [`Line ${index + 1}: ${fault}${text.includes(UNREADABLE) ? ` ${NOT_UTF8}` : ''}`] : [];
  });
  const more = warnings.splice(MOST_WARNINGS).length;
  if (more > 0) warnings.push(`${more} more lines are not used.`);
  return ok({ values, lines, warnings });
}
