// In Draw 1 every talon card is always in reach, so it can wait there until another card needs it. Playing one is
// therefore a promise that the very next step uses it. That spares the search every pointless subset of the talon.
import { LEVELS, rankIn, suitIn } from './codes.ts';

export const NO_PROMISE = 0;
const FIRST_SUIT_PROMISE = 1 + LEVELS;

export function promiseOf(code: number, goesUp: boolean): number {
  if (!goesUp) return 1 + (code >> 1);
  return rankIn(code) === 12 ? NO_PROMISE : FIRST_SUIT_PROMISE + suitIn(code);
}

/** A card that went up is used by the next of its suit. One in the columns takes a card, or a run off its twin. */
export function keeps(promise: number, code: number, goesUp: boolean, isInColumns: boolean): boolean {
  if (promise === NO_PROMISE) return true;
  if (promise >= FIRST_SUIT_PROMISE) return goesUp && suitIn(code) === promise - FIRST_SUIT_PROMISE;
  const level = promise - 1;
  return goesUp ? isInColumns && code >> 1 === level : ((code >> 1) + 1) % LEVELS === level;
}
