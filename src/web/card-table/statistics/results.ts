// A player's results, with one entry for each deal however often it is restarted.

export type DealResult = {
  readonly deal: number;
  /** The best finish so far. Absent until the deal is won. */
  readonly best?: { readonly score: number; readonly moves: number; readonly ms: number };
};

/** A deal keeps its place, and its best finish: the highest score, and then the fastest. */
export function withResult(results: readonly DealResult[], result: DealResult): readonly DealResult[] {
  const index = results.findIndex(({ deal }) => deal === result.deal);
  if (index < 0) return [...results, result];
  const [old, next] = [results[index]!.best, result.best];
  const isBetter = next && (!old || next.score > old.score || (next.score === old.score && next.ms < old.ms));
  return isBetter ? results.with(index, result) : results;
}

export type Summary = {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly fastestMs: number | undefined;
  /** A deal that was not won scores 0. */
  readonly meanScore: number | undefined;
};

/** The deal that is still in play is no loss yet, so it is left out. */
export function summarise(all: readonly DealResult[], inPlay: number | undefined): Summary {
  const results = all.filter(({ deal, best }) => best || deal !== inPlay);
  const wins = results.flatMap(({ best }) => best ?? []);
  let [streak, longestStreak] = [0, 0];
  for (const { best } of results) {
    streak = best ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    played: results.length,
    won: wins.length,
    streak,
    longestStreak,
    fastestMs: wins.length > 0 ? wins.reduce((least, { ms }) => Math.min(least, ms), Infinity) : undefined,
    meanScore: results.length > 0 ? wins.reduce((sum, { score }) => sum + score, 0) / results.length : undefined,
  };
}
