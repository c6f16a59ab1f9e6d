// The player's best at each daily table. Only those are stored, so two browsers' statistics merge without loss.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { mergeByKey } from '../../../core/storage/merge-by-key.ts';
import { counted } from '../../../core/text/text.ts';
import { keptSignal } from '../../storage/storage.ts';

/** `shots` is null for a table that has not been cleared. */
const bestSchema = z.object({ par: z.int(), shots: z.nullable(z.int()) });

type Best = Readonly<z.infer<typeof bestSchema>>;
type Bests = Readonly<Record<string, Best>>;

const joined = (here: Bests, incoming: Bests): Bests =>
  mergeByKey(here, incoming, (mine, theirs) => ((theirs.shots ?? Infinity) < (mine.shots ?? Infinity) ? theirs : mine));

/** By day, with " ranked" after it for a server's table. */
const bests: Signal<Bests> = keptSignal<Bests>({
  key: '8ball.clearances',
  label: '8 Ball daily statistics',
  schema: z.record(z.string(), bestSchema),
  fallback: {},
  merge: joined,
});

export const rankedKey = (day: string): string => `${day} ranked`;

export const bestAt = (key: string): Best | undefined => bests.value[key];

/** Noting the same again changes nothing. */
export function noteTable(key: string, best: Best): void {
  const after = joined(bests.peek(), { [key]: best });
  if (after[key] !== bests.peek()[key]) bests.value = after;
}

/** Empty until there is more to say than one result does. */
export function statisticsText(): string {
  const all = Object.values(bests.value);
  const cleared = all.flatMap(({ shots, par }) => (shots === null ? [] : [{ shots, par }]));
  if (all.length < 2) return '';
  const count = `You have cleared ${cleared.length} of ${all.length} daily tables`;
  if (cleared.length === 0) return `${count}.`;
  const inPar = cleared.filter(({ shots, par }) => shots <= par).length;
  const fewest = cleared.reduce((least, { shots }) => Math.min(least, shots), Infinity);
  return `${count}, ${inPar} in par or better. Your best is ${counted(fewest, 'shot')}.`;
}
