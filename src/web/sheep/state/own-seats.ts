// How the people at this page steer where they do not choose their seats, as in a room. So these go by order.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { MOST_PLAYERS } from '../../../games/sheep/setup.ts';
import { keptSignal } from '../../storage/storage.ts';
import { playerName } from '../../ui/forms/player-name.tsx';
import { isTouchScreen } from '../input/key-names.ts';
import { options } from './options.ts';
import { seatOf, seatsShape, withPeople, withSeat, type SheepSeat } from './seats.ts';

/** Null until one is changed. Until then they steer as they do in a local game. */
const chosen: Signal<readonly SheepSeat[] | null> = keptSignal({
  key: 'sheep.online-seats',
  label: 'controls for Sheep online',
  schema: z.nullable(seatsShape),
  fallback: null,
});

const ownSeats = (): SheepSeat[] => withPeople(chosen.value ?? options.value.seats, MOST_PLAYERS, isTouchScreen());

/** For one person alone. */
export const ownSeat = (): SheepSeat => ({ ...ownSeats()[0]!, name: playerName.value });

/** With no other player, a number would mean nothing. */
export const trialSeat = (): SheepSeat => ({ ...ownSeat(), name: playerName.value || 'You' });

export function changeOwnSeat(place: number, change: Partial<SheepSeat>): void {
  chosen.value = withSeat(ownSeats(), place, change);
}

/** Every seat of a room, of which this page has `players`. */
export const roomSeats = (names: readonly string[], players: readonly number[]): SheepSeat[] =>
  names.map((name, player) => ({ ...(ownSeats()[players.indexOf(player)] ?? seatOf('remote')), name }));
