// What a page and its server say in a round of Sheep with party rules. No page predicts, so a touch acts at once.
import * as z from 'zod/mini';
import { oneOf, parseWith, wholeNumber } from '../../../../core/parse.ts';
import type { Result } from '../../../../core/result.ts';
import { counted, howOften } from '../../../../core/text/text.ts';
import { PARTY_PLAYERS, steeringShape, type PartySteering } from '../../../../games/sheep/party/setup.ts';
import type { PlayerStatus } from '../../../../games/sheep/party/status.ts';
import type { Deeds, RoundEvent, PartyView } from '../../../../games/sheep/party/world.ts';
import type { Bubble } from '../../../../games/sheep/world.ts';
import type { PackedRound } from './record.ts';
import type { AwardRule } from '../../party.ts';
import { moveList, UNKNOWN_REQUEST } from '../requests.ts';

export const SHEEP_PARTY_ROOM = 'sheep-party';

/** While a stick or a button is held, a page says so this often. */
export const REPEAT_MS = 500;

/** Bots fill in up to `players`. */
export type SheepPartyOptions = { readonly mode: 'party'; readonly players: number };

export type SheepPartyRequest =
  /** Each is played from the next tick on. */
  | { readonly type: 'steer'; readonly moves: readonly PartySteering[] }
  /** Asks for updates in place of statuses, until the next greeting. */
  | { readonly type: 'watch' }
  /** Asks for statuses again. */
  | { readonly type: 'control' }
  /** Asks for the record of a finished round. */
  | { readonly type: 'record' };

export type RoundGreeting = {
  readonly type: 'round';
  /** The name of a built-in level. */
  readonly level: string;
  readonly animals: readonly number[];
};

/** What a tick did beside moving the craft. It comes before that tick's update. The first has every bubble. */
export type RoundChanges = Pick<PartyView, 'scores' | 'sheepLeft' | 'shepherd'> & {
  readonly type: 'changes';
  readonly events: readonly RoundEvent[];
  readonly bubbles: readonly (readonly [slot: number, bubble: Bubble])[];
};

/** Bytes are an update, for `decodeCrafts`. */
export type SheepPartyNews =
  | Uint8Array
  | RoundGreeting
  /** The answer to `watch` and `control`: the time until play starts, or goes on after an outage. */
  | { readonly type: 'wait'; readonly ms: number }
  | RoundChanges
  /** Of the page's first seat. */
  | { readonly type: 'status'; readonly status: PlayerStatus }
  | { readonly type: 'record'; readonly record: PackedRound };

export const AWARDS: readonly AwardRule<keyof Deeds>[] = [
  { figure: 'shoves', title: 'Bulldozer', why: (count) => `shoved ${counted(count, 'rival')} off the floor` },
  { figure: 'falls', title: 'Lemming', why: (count) => `fell off the floor ${howOften(count)}` },
  { figure: 'sheep', title: 'Good Shepherd', why: (count) => `caught ${count} sheep` },
  { figure: 'pops', title: 'Bubble Wrap', why: (count) => `popped ${counted(count, 'bubble')}` },
  { figure: 'dashes', title: 'No Brakes', why: (count) => `dashed ${howOften(count)}` },
];

const requestShape = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('steer'), moves: moveList(steeringShape, PARTY_PLAYERS.most) }),
    z.object({ type: z.literal('watch') }),
    z.object({ type: z.literal('control') }),
    z.object({ type: z.literal('record') }),
  ],
  UNKNOWN_REQUEST,
);

export const parseSheepPartyRequest = (raw: unknown): Result<SheepPartyRequest> => parseWith(requestShape, raw);

const optionsShape = z.object(
  {
    mode: z._default(oneOf('mode', ['party'] as const), 'party'),
    players: z._default(wholeNumber('players', PARTY_PLAYERS.least, PARTY_PLAYERS.most), 4),
  },
  'The options of Sheep with party rules look like {"players":4}.',
);

export const parseSheepPartyOptions = (raw: unknown): Result<SheepPartyOptions> => parseWith(optionsShape, raw ?? {});
