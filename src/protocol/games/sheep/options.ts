// What the host of a Sheep room chooses.
import * as z from 'zod/mini';
import { clockFace } from '../../../core/session/clock.ts';
import { parseWith } from '../../../core/parse.ts';
import { DONE, explain, ok, refuse, type Result } from '../../../core/result.ts';
import { listOf, printable, quote } from '../../../core/text/text.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { BUILT_IN_LEVELS } from '../../../games/sheep/built-in-levels.ts';
import { GRID, parseLevel } from '../../../games/sheep/level.ts';
import {
  isTrial,
  SHEEP_NUMBER,
  SHEEP_TIME,
  sheepTick,
  TRIAL_TICKS,
  type Range,
  type Scoring,
  type Terms,
  type Trial,
} from '../../../games/sheep/scoring.ts';

/**
 * The text reaches each page during the countdown, within a player's 10 kB a second. A bot's search for a route may
 * cover every grid square, within a tick that other rooms are waiting on.
 */
export const LARGEST_SHARED = { kibibytes: 20, side: 256, gridSquares: 4096, nameLength: 40 } as const;

export const ONLINE_SHEEP_TIME: Range = { ...SHEEP_TIME, most: 600 };
/** A game in which nobody has popped a sheep is stopped this long after Sheep Time. */
export const OVERTIME_SECONDS = 300;

export const lastTickOf = (terms: Terms): number =>
  isTrial(terms) ? TRIAL_TICKS : sheepTick(terms) + OVERTIME_SECONDS * TICKS_PER_SECOND;

type LevelChoice = {
  /** The level's name. */
  readonly level: string;
  /** The `.lvl` file of a shared level. A built-in one has none. */
  readonly text?: string;
};

export type SheepOptions = Scoring & LevelChoice;
export type TrialOptions = Trial & LevelChoice;

function onlineRange(name: string, { least, most, usual }: Range): z.ZodMiniType<number> {
  const why = `Online, ${name} must be a whole number from ${least} to ${most}.`;
  const fits = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most;
  return z._default(z.number(why).check(z.refine(fits, why)), usual);
}

const optionsShape = z.object(
  {
    level: z._default(z.string('"level" must be the name of a level.'), BUILT_IN_LEVELS[0].name),
    text: z.nullish(z.string('"text" must be the text of a .lvl file.')),
    sheepTime: onlineRange('Sheep Time', ONLINE_SHEEP_TIME),
    sheepNumber: onlineRange('the Sheep Number', SHEEP_NUMBER),
  },
  'The options of Sheep are an object with "level", "sheepTime" and "sheepNumber".',
);

function checkShared(text: string): Result<void> {
  const { kibibytes, side, gridSquares } = LARGEST_SHARED;
  if (new TextEncoder().encode(text).length > kibibytes * 1024) {
    return refuse(`A level played online may be at most ${kibibytes} KiB of text.`);
  }
  const level = parseLevel(text);
  if (!level.ok) return level;
  const { width, height, cells } = level.value;
  if (Math.max(width, height) > side) {
    return refuse(`A level played online may be at most ${side} squares a side, and this is ${width}×${height}.`);
  }
  const squares = cells.filter((cell) => cell === GRID).length;
  if (squares <= gridSquares) return DONE;
  return refuse(`A level played online may have at most ${gridSquares} grid squares, and this has ${squares}.`);
}

/** Fills in the defaults. The text of a built-in level becomes its name. */
export function parseSheepOptions(raw: unknown): Result<SheepOptions> {
  const parsed = parseWith(optionsShape, raw ?? {});
  if (!parsed.ok) return parsed;
  const { level, text, ...scoring } = parsed.value;
  const isShared = typeof text === 'string';
  const builtIn = BUILT_IN_LEVELS.find((each) => (isShared ? each.text === text : each.name === level));
  if (builtIn) return ok({ level: builtIn.name, ...scoring });
  if (!isShared) {
    return refuse(
      `No built-in level is called ${quote(level)}. Choose ${listOf(BUILT_IN_LEVELS.map(({ name }) => name))}.`,
    );
  }
  const name = Array.from(printable(level).trim()).slice(0, LARGEST_SHARED.nameLength).join('') || 'Untitled';
  const fits = checkShared(text);
  return fits.ok ? ok({ level: name, text, ...scoring }) : refuse(explain(fits, `The level ${quote(name)}`));
}

export const levelTextOf = ({ level, text }: LevelChoice): string =>
  text ?? BUILT_IN_LEVELS.find(({ name }) => name === level)!.text;

export const EASY_BOTS = 'A game with bots is ranked only if they are hard.';
export const SHARED_SCREEN = 'Players who share a screen are not ranked.';

/** Why a game with these options goes on no table, or undefined if it does. */
export function whyUnranked({ text, sheepTime, sheepNumber }: SheepOptions): string | undefined {
  if (text !== undefined) return 'Only games on a built-in level are ranked.';
  if (sheepTime === SHEEP_TIME.usual && sheepNumber === SHEEP_NUMBER.usual) return undefined;
  return `Only games with a Sheep Time of ${SHEEP_TIME.usual} and a Sheep Number of ${SHEEP_NUMBER.usual} are ranked.`;
}

export function describeSheepOptions(options: SheepOptions): string {
  const { level, text, sheepTime, sheepNumber } = options;
  const place = text === undefined ? level : `${level} (a shared level)`;
  const ranking = whyUnranked(options) ? ', unranked' : '';
  return `${place}, Sheep Time ${clockFace(sheepTime)}, Sheep Number ${sheepNumber}${ranking}`;
}
