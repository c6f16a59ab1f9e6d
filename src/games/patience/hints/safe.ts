/**
 * Whether a card can go to its foundation with no risk, because no card will ever need to lie on it. Each number is a
 * count of cards that are up: `own` in its suit, `twin` in the other suit of its colour, and `other` in whichever suit
 * of the other colour has fewer.
 */
export function isSafeUp(own: number, twin: number, other: number, buildsOnBase: boolean): boolean {
  // Where columns wrap, a base card can hold the highest card of all, and that is the last to go up.
  if (buildsOnBase && own === 0) return false;
  if (other >= own) return true;
  // The cards that could lie on it can go up themselves, and so can those that could lie on them.
  return other >= own - 1 && twin >= own - 2 && (!buildsOnBase || (own >= 2 && twin >= 1));
}
