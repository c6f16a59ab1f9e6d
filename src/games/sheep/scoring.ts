import { TICKS_PER_SECOND } from '../../core/rules/ticks.ts';

export const FARM_ANIMALS = ['donkey', 'cow', 'pig'] as const;
export type Animal = (typeof FARM_ANIMALS)[number] | 'sheep';

export type Scoring = {
  /** Seconds until sheep can appear. */
  readonly sheepTime: number;
  /** From then on, one new bubble in this many holds a sheep. */
  readonly sheepNumber: number;
};

/** One craft against the clock. It has no sheep, and a fall costs only time. */
export type Trial = { readonly mode: 'trial' };

/** How a game is scored, and how it ends. */
export type Terms = Scoring | Trial;

export const isTrial = (terms: Terms): terms is Trial => 'mode' in terms && terms.mode === 'trial';

/** Leaves out any other fields. */
export const termsOf = (terms: Terms): Terms =>
  isTrial(terms) ? { mode: 'trial' } : { sheepTime: terms.sheepTime, sheepNumber: terms.sheepNumber };

export const TRIAL_SECONDS = 60;
export const TRIAL_TICKS = TRIAL_SECONDS * TICKS_PER_SECOND;

export type Range = { readonly least: number; readonly most: number; readonly usual: number };

export const SHEEP_TIME: Range = { least: 5, most: 3600, usual: 180 };
export const SHEEP_NUMBER: Range = { least: 1, most: 100, usual: 10 };

export const SHEEP_POINTS = 1000;
export const FALL_POINTS = -1000;
export const USUAL_POINTS = 100;

export const sheepTick = (terms: Terms): number => (isTrial(terms) ? Infinity : terms.sheepTime * TICKS_PER_SECOND);

export const fallPoints = (terms: Terms): number => (isTrial(terms) ? 0 : FALL_POINTS);

// The 2001 manual, "Options": points are scaled so that neither a longer game nor rarer sheep means a higher score.
export const earlyPoints = ({ sheepTime }: Scoring): number =>
  Math.round((USUAL_POINTS * SHEEP_TIME.usual) / sheepTime);
export const latePoints = ({ sheepNumber }: Scoring): number => Math.round(SHEEP_POINTS / sheepNumber);

export function pointsFor(animal: Animal, tick: number, terms: Terms): number {
  if (isTrial(terms)) return USUAL_POINTS;
  if (animal === 'sheep') return SHEEP_POINTS;
  return tick < sheepTick(terms) ? earlyPoints(terms) : latePoints(terms);
}

export function leadersOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, player) => (score === best ? [player] : []));
}
