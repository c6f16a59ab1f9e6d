// Who beat whom, in the same words for every game.
import { UNNAMED_SENDER } from './ghost.ts';

export type GameSummary = {
  /** A few words: "52 in 4:10", "7 shots". */
  readonly words: string;
  /** Higher is better. A later number counts only where the earlier ones are equal. */
  readonly merit: readonly number[];
};

export type GhostVerdict = {
  readonly result: 'won' | 'lost' | 'tied';
  /** For the result's title. */
  readonly headline: string;
  /** Both showings, for the player. */
  readonly detail: string;
  /** For the text that the player sends back. */
  readonly boast: string;
};

export function verdictAgainst(name: string, mine: GameSummary, theirs: GameSummary): GhostVerdict {
  const lead = mine.merit.map((merit, index) => merit - theirs.merit[index]!).find((gap) => gap !== 0) ?? 0;
  const detail = `You: ${mine.words}. ${name}: ${theirs.words}.`;
  const them = name === UNNAMED_SENDER ? name.toLowerCase() : name;
  const yours = `${name === UNNAMED_SENDER ? 'your' : `${name}’s`} game (${theirs.words})`;
  if (lead > 0) return { result: 'won', headline: `You beat ${them}`, detail, boast: `I beat ${yours}.` };
  if (lead < 0) return { result: 'lost', headline: `${name} wins`, detail, boast: `I did not beat ${yours}.` };
  return { result: 'tied', headline: `A tie with ${them}`, detail, boast: `I tied with ${yours}.` };
}
