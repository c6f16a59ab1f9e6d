import * as z from 'zod/mini';
import { keptSignal } from '../storage/storage.ts';

const learned = keptSignal({
  key: 'hints-seen',
  label: 'note of the hints seen',
  schema: z.array(z.string()),
  fallback: [],
  merge: (here, incoming) => [...new Set([...here, ...incoming])],
});

/** The first visit teaches by doing: a hint line shows until the player has done what it says. */
export const needsHint = (id: string): boolean => !learned.value.includes(id);

export function retireHint(id: string): void {
  if (!learned.peek().includes(id)) learned.value = [...learned.peek(), id];
}
