import type { Outcome } from '../../../core/rules/rules.ts';
import { listOf } from '../../../core/text/text.ts';
import { scoreWords } from './wording.ts';

export type SheepVerdict = { readonly headline: string; readonly sentence: string };

/** Says who got the sheep and who won, since the two need not be the same. Time runs out only online, and in a trial. */
export function verdictOf(
  { scores, winners }: Outcome,
  shepherd: number | null,
  names: readonly string[],
): SheepVerdict {
  const points = scoreWords(Math.max(...scores));
  if (scores.length === 1 && shepherd === null)
    return { headline: 'Time!', sentence: `${names[0]} finished with ${points}.` };
  if (scores.length === 1)
    return { headline: 'Baa!', sentence: `${names[0]} got the sheep, and finished with ${points}.` };
  const victors = listOf(
    winners.map((player) => names[player]!),
    'and',
  );
  const caught = shepherd === null ? 'Time ran out with no sheep popped' : `${names[shepherd]} got the sheep`;
  const hasShepherdWon = shepherd !== null && winners.includes(shepherd);
  const link = hasShepherdWon || shepherd === null ? 'and' : 'but';
  if (winners.length > 1)
    return { headline: 'A tie!', sentence: `${caught}, ${link} ${victors} share the win with ${points}.` };
  const won = hasShepherdWon ? `${caught} and won` : `${caught}, ${link} ${victors} won`;
  return { headline: `${victors} wins!`, sentence: `${won} with ${points}.` };
}
