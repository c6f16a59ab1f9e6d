// What a page and its server say in a game of Sheep. The page sends only steering: all else is the server's word.
import * as z from 'zod/mini';
import type { DailyChoice } from '../../../core/days.ts';
import { parseWith } from '../../../core/parse.ts';
import type { Result } from '../../../core/result.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { Controls } from '../../../games/sheep/craft.ts';
import { controlChange } from '../../../games/sheep/setup.ts';
import type { SheepOptions, TrialOptions } from './options.ts';
import type { PackedRecord } from './record.ts';
import { moveList, UNKNOWN_REQUEST } from './requests.ts';

export { decodeUpdate, type WorldUpdate } from './update.ts';
export type { SheepOptions } from './options.ts';

export const SHEEP_ROOM = 'sheep';
export const TRIAL_ROOM = 'daily-sheep';

export const COUNTDOWN_SECONDS = 3;
/** Steering may be meant for a tick this far ahead of the server's. */
export const FARTHEST_STEERING = 2 * TICKS_PER_SECOND;
export const MOST_MOVES_AT_ONCE = 32;
/** How often a page measures its line. */
export const PING_MS = 500;
/** A craft coasts while its page has said nothing for this long. */
export const SILENT_TICKS = 1.5 * TICKS_PER_SECOND;

/** A move of the record, with the tick that it is meant for. One that comes late is played at once. */
export type Steering = Controls & { readonly tick: number; readonly player: number };

export type SheepRequest =
  /** A seat's moves are `TICKS_BETWEEN_CHANGES` or more apart. One that is sent again is played once. */
  | { readonly type: 'steer'; readonly moves: readonly Steering[] }
  /** `sent` is any number of the page's, and comes back in the pong. */
  | { readonly type: 'ping'; readonly sent: number }
  /** Asks for the record of a finished game. */
  | { readonly type: 'record' };

/** An update with every bubble follows it. */
export type Greeting = {
  readonly type: 'game';
  readonly round: number;
  /** The one that plays this game, and so the one to predict it with. */
  readonly engine: number;
  readonly options: SheepOptions | TrialOptions;
  /** Only in a trial. */
  readonly daily?: DailyChoice;
  /** The server's clock, in ticks and parts of one. It is short of the count-in's tick until play starts. */
  readonly clock: number;
  /** A game that goes on after an outage has a new count-in, perhaps to a tick that the page has passed. */
  readonly countIn: { readonly id: string; readonly tick: number };
};

export type End = {
  readonly type: 'end';
  readonly names: readonly string[];
  readonly scores: readonly number[];
  /** The games that each seat has won in this room, this one included. */
  readonly wins: readonly number[];
  /** Who popped the sheep, or null if time ran out. */
  readonly shepherd: number | null;
  /** The table, and the seats that have a score on it. Or else why nobody has. */
  readonly ranking: { readonly board: string; readonly seats: readonly number[] } | { readonly why: string };
};

/** Bytes are an update, for `decodeUpdate`. */
export type SheepNews =
  | Uint8Array
  | Greeting
  | End
  | { readonly type: 'pong'; readonly sent: number; readonly clock: number }
  | { readonly type: 'record'; readonly record: PackedRecord };

const requestShape = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('steer'), moves: moveList(controlChange, MOST_MOVES_AT_ONCE) }),
    z.object({ type: z.literal('ping'), sent: z.number('"sent" must be a number.') }),
    z.object({ type: z.literal('record') }),
  ],
  UNKNOWN_REQUEST,
);

export const parseSheepRequest = (raw: unknown): Result<SheepRequest> => parseWith(requestShape, raw);
