// A record's setup and moves, from JSON.
import * as z from 'zod/mini';
import { LIMITS, MEBIBYTE } from '../../core/limits.ts';
import { numberFrom, oneOf, parseWith, wholeNumber } from '../../core/parse.ts';
import { DONE, explain, refuse, type Result } from '../../core/result.ts';
import { LAST_TICK, type TickMove } from '../../core/rules/ticks.ts';
import { BUILT_IN_LEVELS } from './built-in-levels.ts';
import type { Controls } from './craft.ts';
import { parseLevel } from './level.ts';
import { SHEEP_NUMBER, SHEEP_TIME, type Scoring, type Trial } from './scoring.ts';

export const MOST_PLAYERS = 4;

type Opening = {
  readonly seed: number;
  readonly players: number;
  /** The text of a `.lvl` file. */
  readonly level: string;
};

/** Of a game that ends with a sheep. */
export type GameSetup = Scoring & Opening;
export type TrialSetup = Trial & Opening;
export type SheepSetup = GameSetup | TrialSetup;

export type SheepMove = TickMove<Controls>;

const levelText = z
  .string('"level" must be the text of a .lvl file.')
  .check(z.maxLength(LIMITS.levelBytes, `"level" is over the limit of ${LIMITS.levelBytes / MEBIBYTE} MiB.`));

export const levelField: z.ZodMiniType<string> = z._default(levelText, BUILT_IN_LEVELS[0].text);

export function checkLevel(text: string): Result<void> {
  const level = parseLevel(text);
  // The line is the level's own, and must not pass for a line of the record's file.
  return level.ok ? DONE : refuse(explain(level, 'In "level"'));
}

export const SHEEP_MODES = ['2001', 'party'] as const;

const modeShape = z.object({ mode: z.optional(oneOf('mode', [...SHEEP_MODES, 'trial'] as const)) });

const trialShape = z.object({
  mode: z.literal('trial'),
  seed: wholeNumber('seed', 0),
  players: z._default(z.literal(1, 'A trial has 1 player.'), 1),
  level: levelField,
});

const setupShape = z.object(
  {
    seed: wholeNumber('seed', 0),
    players: wholeNumber('players', 1, MOST_PLAYERS),
    level: levelField,
    sheepTime: z._default(wholeNumber('sheepTime', SHEEP_TIME.least, SHEEP_TIME.most), SHEEP_TIME.usual),
    sheepNumber: z._default(wholeNumber('sheepNumber', SHEEP_NUMBER.least, SHEEP_NUMBER.most), SHEEP_NUMBER.usual),
  },
  'A setup is an object with "seed" and "players".',
);

export function parseSetup(raw: unknown): Result<SheepSetup> {
  const mode = parseWith(modeShape, raw);
  const setup = mode.ok && mode.value.mode === 'trial' ? parseWith(trialShape, raw) : parseWith(setupShape, raw);
  if (!setup.ok) return setup;
  if (!mode.ok) return mode;
  if (mode.value.mode === 'party') return refuse('This record has party rules, and only the 2001 game fits here.');
  const level = checkLevel(setup.value.level);
  return level.ok ? setup : level;
}

export const tickField: z.ZodMiniType<number> = wholeNumber('tick', 0, LAST_TICK);
const MOVE_FAULT = 'A move is an object such as {"tick":120,"player":0,"steer":-1,"thrust":1}.';
const bareTick = z.object({ tick: tickField }, MOVE_FAULT);

export const controlChange: z.ZodMiniType<Extract<SheepMove, Controls>> = z.object(
  {
    tick: tickField,
    player: wholeNumber('player', 0, MOST_PLAYERS - 1),
    steer: numberFrom('steer', -1, 1),
    thrust: numberFrom('thrust', -1, 1),
  },
  MOVE_FAULT,
);

export function parseMove(raw: unknown): Result<SheepMove> {
  const setsControls =
    typeof raw === 'object' && raw !== null && ('player' in raw || 'steer' in raw || 'thrust' in raw);
  return setsControls ? parseWith(controlChange, raw) : parseWith(bareTick, raw);
}
