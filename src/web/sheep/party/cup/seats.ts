// Who flies each craft of a cup.
import * as z from 'zod/mini';
import { ANIMAL_NAMES } from '../../../../core/animals.ts';
import { wholeNumber } from '../../../../core/parse.ts';
import { SHEEP_BOT_LEVELS, type SheepBotLevel } from '../../../../games/sheep/bots/bot.ts';
import { PARTY_PLAYERS } from '../../../../games/sheep/party/setup.ts';
import { ANIMALS } from '../../../ui/animals.tsx';
import { BUTTON_KEYS, type Device } from '../input/devices.ts';
import type { SteeredSeat } from '../input/use-steering.ts';

export const CUP_KINDS = ['keys', 'touch', 'gamepad', ...SHEEP_BOT_LEVELS] as const;
export type CupKind = (typeof CUP_KINDS)[number];

export type CupSeat = {
  readonly kind: CupKind;
  /** Empty for the animal's. */
  readonly name: string;
  readonly animal: number;
  /** For a gamepad's seat, the browser's index of that gamepad. */
  readonly pad: number;
};

export const cupSeatsShape: z.ZodMiniType<readonly CupSeat[]> = z
  .array(
    z.object({
      kind: z.literal(CUP_KINDS),
      name: z.string(),
      animal: wholeNumber('animal', 0, ANIMAL_NAMES.length - 1),
      pad: wholeNumber('pad', 0),
    }),
  )
  .check(
    z.minLength(PARTY_PLAYERS.least),
    z.refine((seats) => new Set(seats.map(({ animal }) => animal)).size === seats.length),
  );

export const botLevelOf = ({ kind }: CupSeat): SheepBotLevel | undefined =>
  SHEEP_BOT_LEVELS.find((level) => level === kind);

export const usualCupSeats = (hasTouch: boolean): CupSeat[] =>
  ([hasTouch ? 'touch' : 'keys', 'easy', 'medium', 'easy'] as const).map((kind, animal) => ({
    kind,
    name: '',
    animal,
    pad: 0,
  }));

export const nameOfSeat = (seat: CupSeat): string =>
  (!botLevelOf(seat) && seat.name.trim()) || ANIMALS[seat.animal]!.name;

/** There are only so many sets of keys, and a screen has room for one pair of thumbs. */
export function canTake(seats: readonly CupSeat[], player: number, kind: CupKind): boolean {
  const others = seats.filter((seat, at) => at !== player && seat.kind === kind).length;
  return others < (kind === 'keys' ? BUTTON_KEYS.length : kind === 'touch' ? 1 : Infinity);
}

const firstUnused = (used: readonly number[]): number =>
  [...Array(used.length + 1).keys()].find((each) => !used.includes(each))!;

const padsIn = (seats: readonly CupSeat[]): number[] =>
  seats.flatMap(({ kind, pad }) => (kind === 'gamepad' ? [pad] : []));

export const withKind = (seats: readonly CupSeat[], player: number, kind: CupKind): CupSeat[] =>
  seats.with(player, { ...seats[player]!, kind, pad: firstUnused(padsIn(seats.toSpliced(player, 1))) });

/** Whoever had that animal gets this player's old one. */
export const withAnimal = (seats: readonly CupSeat[], player: number, animal: number): CupSeat[] =>
  seats.map((seat, at) => ({
    ...seat,
    animal: at === player ? animal : seat.animal === animal ? seats[player]!.animal : seat.animal,
  }));

export const withOneMore = (seats: readonly CupSeat[]): CupSeat[] => [
  ...seats,
  { kind: 'easy', name: '', animal: firstUnused(seats.map(({ animal }) => animal)), pad: 0 },
];

/** A gamepad takes a seat that waits for one, or else a bot's, or else a new one. */
export function withPad(seats: readonly CupSeat[], pad: number, connected: readonly number[]): readonly CupSeat[] {
  if (padsIn(seats).includes(pad)) return seats;
  const waiting = seats.findIndex((seat) => seat.kind === 'gamepad' && !connected.includes(seat.pad));
  const player = waiting >= 0 ? waiting : seats.findIndex(botLevelOf);
  if (player >= 0) return seats.with(player, { ...seats[player]!, kind: 'gamepad', pad });
  return seats.length < PARTY_PLAYERS.most ? withPad(withOneMore(seats), pad, connected) : seats;
}

export function pilotsIn(seats: readonly CupSeat[]): SteeredSeat[] {
  const people = [...seats.keys()].filter((player) => !botLevelOf(seats[player]!));
  let set = 0;
  const deviceOf = ({ kind, pad }: CupSeat): Device =>
    kind === 'gamepad' ? { kind, pad } : kind === 'touch' ? { kind } : { kind: 'keys', set: set++ };
  return people.map((player) => ({ player, device: people.length === 1 ? { kind: 'any' } : deviceOf(seats[player]!) }));
}
