// Games that are played beside the player's own: each day's clearance, and each game from a friend's link.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { parseRecord, type GameRecord } from '../../../core/rules/record.ts';
import { mergeByKey } from '../../../core/storage/merge-by-key.ts';
import { keptSignal } from '../../storage/storage.ts';

/** The one that was played least lately makes way. */
const MOST_KEPT = 40;

const trySchema = z.object({
  /** It is read when it is wanted. */
  record: z.looseObject({ moves: z.array(z.unknown()) }),
  isOver: z.boolean(),
  isLate: z.optional(z.boolean()),
  /** What a friend's link holds, so that the front page can lead back to it. */
  packed: z.optional(z.string()),
});

type KeptTries = Readonly<Record<string, Readonly<z.infer<typeof trySchema>>>>;

/** By a day, or by `beat` and the end of a link. */
const tries: Signal<KeptTries> = keptSignal<KeptTries>({
  key: '8ball.tries',
  label: '8 Ball daily tables and friends’ games',
  schema: z.record(z.string(), trySchema),
  fallback: {},
  merge: (here, incoming) =>
    mergeByKey(here, incoming, (mine, theirs) =>
      theirs.record.moves.length > mine.record.moves.length ? theirs : mine,
    ),
});

export type KeptTry = Omit<KeptTries[string], 'record'> & { readonly record: GameRecord };

export function keptTry(key: string): KeptTry | undefined {
  const kept = tries.peek()[key];
  const record = parseRecord(kept?.record);
  return kept && record.ok ? { ...kept, record: record.value } : undefined;
}

export function keepTry(key: string, kept: KeptTry): void {
  const others = Object.entries(tries.peek()).filter(([other]) => other !== key);
  const record = { ...kept.record, moves: [...kept.record.moves], at: undefined };
  tries.value = { ...Object.fromEntries(others.slice(1 - MOST_KEPT)), [key]: { ...kept, record } };
}

/** Packed text ends in a checksum, so this much of its end tells one link from another. */
const keyOfLink = (packed: string): string => `beat ${packed.slice(-12)}`;

export const answerTo = (packed: string): GameRecord | undefined => keptTry(keyOfLink(packed))?.record;

/** The player's own game against the ghost in a link. */
export function keepAnswer(packed: string, record: GameRecord, isOver: boolean): void {
  keepTry(keyOfLink(packed), { record, isOver, packed: isOver ? undefined : packed });
}
