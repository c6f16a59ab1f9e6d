import { applyMove, scoreOf, statusOf, tableOf, type Layout } from '../layout.ts';
import { legalMoves } from '../legal.ts';

/** The best score by every legal move of the real rules, with no pruning at all. 0 if the game cannot be finished. */
export function bestByBruteForce(start: Layout, mostLayouts: number) {
  const seen = new Set<string>();
  let best = 0;
  for (const waiting = [start]; waiting.length > 0 && best < 52;) {
    const layout = waiting.pop()!;
    const key = [
      ...layout.columns.map(String).sort(),
      layout.reserve.length,
      layout.reserveFaceUp,
      layout.stock,
      layout.waste,
    ].join('|');
    if (seen.has(key)) continue;
    if (seen.add(key).size > mostLayouts) return undefined;
    if (statusOf(layout) === 'finished') best = Math.max(best, scoreOf(layout));
    waiting.push(
      ...legalMoves(tableOf(layout))
        .map((move) => applyMove(layout, move))
        .reverse(),
    );
  }
  return best;
}
