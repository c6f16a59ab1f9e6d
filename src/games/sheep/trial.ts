// Each day's trial, and the bots' scores in it.
import { DAY_MS, startOfDay } from '../../core/days.ts';
import { nextBelow, seeded, SEEDS } from '../../core/rules/random.ts';
import { SHEEP_BOT_LEVELS, type SheepBotLevel } from './bots/bot.ts';
import { playMatch } from './bots/match.ts';
import { BUILT_IN_LEVELS, type NamedLevel } from './built-in-levels.ts';
import type { TrialSetup } from './setup.ts';

/** A level that is added later must not move a past day to another level. */
const TRIAL_LEVELS = 8;

const numberOf = (day: string): number => Math.abs(startOfDay(day) / DAY_MS);

export const levelOfDay = (day: string): NamedLevel => BUILT_IN_LEVELS[numberOf(day) % TRIAL_LEVELS]!;

/** A server gives a secret seed. Without one it comes from the date. */
export function trialOfDay(day: string, seed = nextBelow(seeded(numberOf(day)), SEEDS)): TrialSetup {
  return { mode: 'trial', seed, players: 1, level: levelOfDay(day).text };
}

export type TrialTarget = { readonly bot: SheepBotLevel; readonly score: number };

/** What each bot scores in this trial, from the easiest. */
export const targetsOf = (setup: TrialSetup): TrialTarget[] =>
  SHEEP_BOT_LEVELS.map((bot) => ({ bot, score: playMatch(setup, [bot]).world.scores[0]! }));
