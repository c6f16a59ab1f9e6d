import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { DONE } from '../../core/result.ts';
import type { RoomLink } from './room-link.ts';

/** A room by its code, or the player's own room of a private kind. */
export type Destination = { readonly kind: string } & ({ readonly code: string } | { readonly options: unknown });

/** Joins for as long as the screen shows. The latest `hear` gets each piece of the match's news. */
export function useRoom<Request, News>(_destination: Destination, _hear: (news: News) => void): RoomLink<Request> {
  const ask = (): Promise<typeof DONE> => Promise.resolve(DONE);
  return useMemo(() => ({ state: signal({ is: 'joining' }), roster: signal(), send() {}, ask, askRoom: ask }), []);
}
