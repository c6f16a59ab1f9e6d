// An evening of short events. Each event's own requests and news travel on the same line as these.
import * as z from 'zod/mini';
import { oneOf, parseWith, wholeNumber } from '../../core/parse.ts';
import { ok, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import { MOST_SEATS } from '../rooms/roster.ts';

export const PARTY_ROOM = 'party';

export const PARTY_EVENTS = ['sheep', 'race', 'killer'] as const;
export type PartyEventId = (typeof PARTY_EVENTS)[number];

export const EVENT_TITLES: Readonly<Record<PartyEventId, string>> = {
  sheep: 'Sheep',
  race: 'The Peanuts race',
  killer: 'Killer',
};

/** With its lesson and its standings, for about four players. */
const EVENT_MINUTES: Readonly<Record<PartyEventId, number>> = { sheep: 2, race: 5, killer: 4 };

export const MOST_EVENTS = 12;

export type PartyOptions = {
  readonly events: readonly PartyEventId[];
  /** Bots fill in up to this many players. */
  readonly players: number;
};

const USUAL_PARTY: PartyOptions = { events: ['sheep', 'race', 'sheep', 'killer', 'sheep'], players: 4 };

const minutesFor = (events: readonly PartyEventId[]): number =>
  events.reduce((sum, event) => sum + EVENT_MINUTES[event], 0);

export const describeParty = ({ events }: PartyOptions): string =>
  `${counted(events.length, 'event')}, about ${minutesFor(events)} minutes`;

/** By place in an event. Players who tie get the same. */
export const EVENT_POINTS: readonly number[] = [10, 8, 6, 5, 4, 3, 2, 1];

/** So that the evening can still be won at its last event. */
export const countsDouble = (event: number, events: readonly PartyEventId[]): boolean =>
  events.length > 2 && event === events.length - 1;

/** Every event but the last ends in `standings`. */
export type PartyStage = 'lesson' | 'play' | 'standings' | 'podium';

/** Places count from 1, and equal points share one. `gained` is from the latest event, once it has ended. */
export type PartyStanding = { readonly points: number; readonly gained: number; readonly place: number };

/** It goes to the player with the most of that figure in the events' results. */
export type AwardRule<Figure = string> = {
  readonly figure: Figure;
  readonly title: string;
  readonly why: (count: number) => string;
};

export type PartyAward = { readonly title: string; readonly seat: number; readonly why: string };

/** It comes on joining, and after each change. At `play`, the event's own greeting follows. */
export type PartyNews = {
  readonly type: 'party';
  readonly round: number;
  readonly stage: PartyStage;
  readonly events: readonly PartyEventId[];
  /** The index of this one in `events`. */
  readonly event: number;
  /** Until the next stage. Null while the party waits for its host, or for the event. */
  readonly msLeft: number | null;
  /** Whether the host has passed over this event. */
  readonly isSkipped: boolean;
  /** The seats that need no more of the lesson. */
  readonly ready: readonly number[];
  /** By seat. */
  readonly standings: readonly PartyStanding[];
  readonly awards: readonly PartyAward[];
};

export const isPartyNews = (news: unknown): news is PartyNews =>
  typeof news === 'object' && news !== null && 'type' in news && news.type === 'party';

const ACTS = ['ready', 'go-on', 'wait', 'skip'] as const;

/** Only a host may ask for any but `ready`. It names the stage that it is meant for, so a second press does nothing. */
export type PartyRequest = {
  readonly type: 'party';
  readonly act: (typeof ACTS)[number];
  readonly round: number;
  readonly stage: PartyStage;
};

const requestSchema = z.object({
  type: z.literal('party'),
  act: oneOf('act', ACTS),
  round: wholeNumber('round', 1),
  stage: oneOf('stage', ['lesson', 'play', 'standings', 'podium'] as const),
});

/** Any other request is the event's, and the event reads it. */
export type PartyMessage = PartyRequest | { readonly forEvent: unknown };

export const parsePartyRequest = (raw: unknown): Result<PartyMessage> =>
  isPartyNews(raw) ? parseWith(requestSchema, raw) : ok({ forEvent: raw });

const EVENTS_FAULT = `"events" must be a list of 1 to ${MOST_EVENTS} events.`;

const optionsSchema = z.object(
  {
    events: z._default(
      z.pipe(
        z.array(z.unknown(), EVENTS_FAULT).check(z.minLength(1, EVENTS_FAULT), z.maxLength(MOST_EVENTS, EVENTS_FAULT)),
        z.array(oneOf('events', PARTY_EVENTS)),
      ),
      [...USUAL_PARTY.events],
    ),
    players: z._default(wholeNumber('players', 2, MOST_SEATS), USUAL_PARTY.players),
  },
  'The options of a party look like {"events":["sheep","killer"],"players":4}.',
);

export const parsePartyOptions = (raw: unknown): Result<PartyOptions> => parseWith(optionsSchema, raw ?? {});
