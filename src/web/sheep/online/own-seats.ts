// How the people at this page steer in a room. Their seats there have any numbers, so these go by order.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { MOST_PLAYERS } from '../../../games/sheep/setup.ts';
import { keptSignal } from '../../storage/storage.ts';
import { isTouchScreen } from '../input/key-names.ts';
import { options } from '../state/options.ts';
import { seatOf, seatsShape, withPeople, withSeat, type Seat } from '../state/seats.ts';

/** Null until one is changed. Until then they steer as they do in a local game. */
const chosen: Signal<readonly Seat[] | null> = keptSignal({
  key: 'sheep.online-seats',
  label: 'controls for Sheep online',
  schema: z.nullable(seatsShape),
  fallback: null,
});

const ownSeats = (): Seat[] => withPeople(chosen.value ?? options.value.seats, MOST_PLAYERS, isTouchScreen());

export function changeOwnSeat(place: number, change: Partial<Seat>): void {
  chosen.value = withSeat(ownSeats(), place, change);
}

/** Every seat of a room, of which this page has `players`. */
export const roomSeats = (names: readonly string[], players: readonly number[]): Seat[] =>
  names.map((name, player) => ({ ...(ownSeats()[players.indexOf(player)] ?? seatOf('remote')), name }));
