// What the player has done in each day's challenges. The front page reads this, so it imports no game.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { mergeByKey } from '../../core/storage/merge-by-key.ts';
import { keptSignal } from '../storage/storage.ts';

const resultSchema = z.object({
  /** A few words for the front page: "52 in 4:10", "7 shots, par 6". */
  words: z.string(),
  /** Of two results of one challenge, the higher is the better. */
  merit: z.number(),
  /** The game began after its day had ended. */
  isLate: z.boolean(),
  isRanked: z.boolean(),
});

export type ChallengeResult = Readonly<z.infer<typeof resultSchema>>;

/** By day, and then by game. */
export type ChallengeResults = Readonly<Record<string, Readonly<Record<string, ChallengeResult>>>>;

/** A result on its own day outranks a late one, and a ranked try outranks practice, which has seen the cards. */
function resultThatStands(first: ChallengeResult, second: ChallengeResult): ChallengeResult {
  if (first.isLate !== second.isLate) return first.isLate ? second : first;
  if (first.isRanked !== second.isRanked) return first.isRanked ? first : second;
  return second.merit > first.merit ? second : first;
}

const joined = (here: ChallengeResults, incoming: ChallengeResults): ChallengeResults =>
  mergeByKey(here, incoming, (mine, theirs) => mergeByKey(mine, theirs, resultThatStands));

export const challengeResults: Signal<ChallengeResults> = keptSignal<ChallengeResults>({
  key: 'today.results',
  label: 'daily results',
  schema: z.record(z.string(), z.record(z.string(), resultSchema)),
  fallback: {},
  merge: joined,
});

/** For every challenge that is played to an end, won or not. Noting the same result again changes nothing. */
export function noteChallenge(game: string, day: string, result: ChallengeResult): void {
  const before = challengeResults.peek()[day]?.[game];
  if (!before || resultThatStands(before, result) !== before)
    challengeResults.value = joined(challengeResults.peek(), { [day]: { [game]: result } });
}

/** By game, the day of the challenge that the player last began. It is in play until it has a result. */
export const begunChallenges: Signal<Readonly<Record<string, string>>> = keptSignal<Readonly<Record<string, string>>>({
  key: 'today.begun',
  label: 'note of which daily challenges are in play',
  schema: z.record(z.string(), z.string()),
  fallback: {},
  merge: (here, incoming) => ({ ...incoming, ...here }),
});

/** For the player's first move in a challenge, or any later one. */
export function noteChallengeBegun(game: string, day: string): void {
  if (begunChallenges.peek()[game] !== day) begunChallenges.value = { ...begunChallenges.peek(), [game]: day };
}
