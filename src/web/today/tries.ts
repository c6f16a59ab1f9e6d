// The ranked tries whose end this browser has not seen. The front page reads this, so it imports no game.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { mergeByKey } from '../../core/storage/merge-by-key.ts';
import { keptSignal } from '../storage/storage.ts';
import { noteChallenge } from './results.ts';

const trySchema = z.object({
  day: z.string(),
  /** By the page's own clock, the server will have ended the game by then. */
  endsBy: z.number(),
  /** The result, if the player does no more. Null until the game is known to have begun. */
  standing: z.nullable(z.object({ words: z.string(), merit: z.number() })),
});

export type OpenTry = Readonly<z.infer<typeof trySchema>>;

/** By game. */
export const openTries: Signal<Readonly<Record<string, OpenTry>>> = keptSignal<Readonly<Record<string, OpenTry>>>({
  key: 'today.tries',
  label: 'ranked tries in play',
  schema: z.record(z.string(), trySchema),
  fallback: {},
  merge: (here, incoming) =>
    mergeByKey(here, incoming, (mine, theirs) => (theirs.endsBy > mine.endsBy ? theirs : mine)),
});

export function setOpenTry(game: string, open: OpenTry | undefined): void {
  const { [game]: before, ...others } = openTries.peek();
  if (JSON.stringify(before) !== JSON.stringify(open)) openTries.value = open ? { ...others, [game]: open } : others;
}

export const isTryInPlay = (game: string): boolean => (openTries.value[game]?.endsBy ?? 0) > Date.now();

/** A try that ran out while its page was closed keeps the streak too. */
export function noteLapsedTries(): void {
  for (const [game, { day, endsBy, standing }] of Object.entries(openTries.peek()))
    if (standing && endsBy <= Date.now()) noteChallenge(game, day, { ...standing, isLate: false, isRanked: true });
}
