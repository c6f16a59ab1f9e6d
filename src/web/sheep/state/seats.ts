// Who flies each craft.
import * as z from 'zod/mini';
import { SHEEP_BOT_LEVELS, type SheepBotLevel } from '../../../games/sheep/bots/bot.ts';
import type { KeySet } from '../../../games/sheep/keys.ts';
import { MOST_PLAYERS } from '../../../games/sheep/setup.ts';
import { playerName } from '../ui/wording.ts';

export const CONTROLLERS = ['keys', 'pointer', 'gamepad'] as const;
export const SEAT_KINDS = [...CONTROLLERS, ...SHEEP_BOT_LEVELS] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

export type SheepSeat = {
  /** In an online game, a `remote` craft is flown from another page or by the server. */
  readonly kind: SeatKind | 'remote';
  /** Thrust and braking at edges are done for this person. */
  readonly isAssisted: boolean;
  /** Empty for the usual one. */
  readonly name: string;
};

export const LONGEST_NAME = 12;

export const seatsShape: z.ZodMiniType<readonly SheepSeat[]> = z
  .array(z.object({ kind: z.literal(SEAT_KINDS), isAssisted: z.boolean(), name: z.string() }))
  .check(z.minLength(1), z.maxLength(MOST_PLAYERS));

export const KIND_NAMES: Readonly<Record<SeatKind, string>> = {
  keys: 'Keys',
  pointer: 'Pointer',
  gamepad: 'Gamepad',
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
};

export const seatOf = (kind: SheepSeat['kind']): SheepSeat => ({ kind, isAssisted: false, name: '' });

/** Three sets of keys are as many as most keyboards can report at once. */
const usualControls = (player: number, hasTouch: boolean): SeatKind => (hasTouch || player === 3 ? 'pointer' : 'keys');

/** One person against bots, two of them slow enough for a newcomer. */
export const usualSeats = (hasTouch: boolean): SheepSeat[] =>
  ([usualControls(0, hasTouch), 'easy', 'medium', 'easy'] as const).map(seatOf);

export const isBot = (kind: SheepSeat['kind']): kind is SheepBotLevel =>
  SHEEP_BOT_LEVELS.some((level) => level === kind);

/** Those who play on this page. */
export const peopleIn = (seats: readonly SheepSeat[]): number[] =>
  seats.flatMap(({ kind }, player) => (isBot(kind) || kind === 'remote' ? [] : [player]));

/** Whose game it was, when a result is shared. */
export const bestPersonIn = (seats: readonly SheepSeat[], scores: readonly number[]): number | undefined =>
  peopleIn(seats).sort((a, b) => scores[b]! - scores[a]!)[0];

/** A page's seats take its sets of keys in order, whichever seats of a room they are. */
export const keySetOf = (seats: readonly SheepSeat[], player: number): number =>
  seats.slice(0, player).filter(({ kind }) => kind !== 'remote').length;

/** The screen follows the people, or everyone in a game of bots. */
export function watchedIn(seats: readonly SheepSeat[]): number[] {
  const people = peopleIn(seats);
  return people.length > 0 ? people : [...seats.keys()];
}

export function namesOf(seats: readonly SheepSeat[]): string[] {
  return seats.map(({ kind, name }, player) => {
    if (!isBot(kind)) return name.trim() || playerName(player);
    const hasTwin = seats.filter((seat) => seat.kind === kind).length > 1;
    return hasTwin ? `${KIND_NAMES[kind]} ${player + 1}` : KIND_NAMES[kind];
  });
}

/** A bot is known by its level, and a person by their name. One who gives or drops a name is still the same. */
export function isSamePlayer(earlier: SheepSeat, later: SheepSeat): boolean {
  if (isBot(earlier.kind) || isBot(later.kind)) return earlier.kind === later.kind;
  const names = [earlier, later].map(({ name }) => name.trim().toLowerCase());
  return names[0] === names[1] || names.includes('');
}

export const withSeat = (seats: readonly SheepSeat[], player: number, change: Partial<SheepSeat>): SheepSeat[] =>
  seats.with(player, { ...seats[player]!, ...change });

/** People take the first seats, and a bot takes any that one of them leaves. */
export function withPeople(seats: readonly SheepSeat[], count: number, hasTouch: boolean): SheepSeat[] {
  return Array.from({ length: Math.max(count, seats.length) }, (_, player) => {
    const seat = seats[player] ?? seatOf('easy');
    if (player < count === !isBot(seat.kind)) return seat;
    return { ...seat, kind: player < count ? usualControls(player, hasTouch) : 'easy' };
  });
}

/**
 * The seats once a gamepad has joined. It takes a bot's seat, or else an empty one if the game `canGrow`, or else the
 * last person's that has not been steered.
 */
export function withGamepad(
  seats: readonly SheepSeat[],
  canGrow: boolean,
  hasSteered: (player: number) => boolean,
): readonly SheepSeat[] {
  const bot = seats.findIndex(({ kind }) => isBot(kind));
  if (bot >= 0) return seats.with(bot, seatOf('gamepad'));
  if (canGrow && seats.length < MOST_PLAYERS) return [...seats, seatOf('gamepad')];
  const spare = peopleIn(seats).findLast((player) => seats[player]!.kind !== 'gamepad' && !hasSteered(player));
  return spare === undefined ? seats : withSeat(seats, spare, { kind: 'gamepad' });
}

type Seating = { readonly seats: readonly SheepSeat[]; readonly keys: readonly KeySet[] };

/** The later seats move up, and those who steer by keys take their keys along. */
export function withoutSeat({ seats, keys }: Seating, player: number): Seating {
  const moved = [...keys];
  for (const [from, { kind }] of seats.entries()) {
    if (from > player && kind === 'keys') moved.splice(from - 1, 2, moved[from]!, moved[from - 1]!);
  }
  return { seats: seats.toSpliced(player, 1), keys: moved };
}
