// What a page and its server say about a Peanuts race.
import * as z from 'zod/mini';
import { oneOf, parseWith, wholeNumber } from '../../core/parse.ts';
import type { Result } from '../../core/result.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { counted, howOften } from '../../core/text/text.ts';
import { parseMove, type PatienceMove } from '../../games/patience/moves.ts';
import type { Table } from '../../games/patience/table.ts';
import { PEANUTS_INFO } from '../../games/peanuts/info.ts';
import type { RaceStanding } from '../../games/peanuts/race/standings.ts';
import { MOST_SEATS } from '../rooms/roster.ts';
import type { AwardRule } from './party.ts';

/** A room's kind is also the path of its link. */
export const RACE_ROOM: string = PEANUTS_INFO.id;

export const RACE_MINUTES = [4, 6, 10] as const;

export type RaceOptions = {
  readonly minutes: (typeof RACE_MINUTES)[number];
  /** Bots fill in up to this many players. */
  readonly players: number;
};

const optionsSchema = z.object(
  {
    minutes: z._default(oneOf('minutes', RACE_MINUTES), 4),
    players: z._default(wholeNumber('players', 2, MOST_SEATS), 2),
  },
  'The options of a race look like {"minutes":4,"players":2}.',
);

export const parseRaceOptions = (raw: unknown): Result<RaceOptions> => parseWith(optionsSchema, raw ?? {});

export const describeRace = ({ minutes }: RaceOptions): string => `A race of ${minutes} minutes, on one deal`;

const seat = wholeNumber('seat', 0, MOST_SEATS - 1);

/** A number counts one seat's moves or restarts, from 1, so that a request that is sent twice does no harm. */
const requestSchema = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('move'),
      seat,
      number: wholeNumber('number', 1),
      move: z.custom<PatienceMove>((raw) => parseMove(raw).ok, '"move" must be a move, as a record writes it.'),
    }),
    z.object({ type: z.literal('restart'), seat, number: wholeNumber('number', 1) }),
    z.object({ type: z.literal('give-up'), seat }),
  ],
  'This is not a message that a race knows.',
);
export type RaceRequest = z.infer<typeof requestSchema>;

export const parseRaceRequest = (raw: unknown): Result<RaceRequest> => parseWith(requestSchema, raw);

/** For everyone, on joining and when anybody's standing changes. */
export type StandingsNews = {
  readonly type: 'standings';
  /** Until the cards show. It is 0 once they do. */
  readonly startsInMs: number;
  readonly elapsedMs: number;
  /** The race ends when `elapsedMs` reaches this. */
  readonly limitMs: number;
  /** By seat. */
  readonly standings: readonly RaceStanding[];
  /** By seat: the time of their PEANUTS! */
  readonly clearedAtMs: readonly (number | null)[];
  /** It holds every card, so it comes only once the race is over. */
  readonly record: GameRecord | null;
};

/** Only for the page that has this seat. */
export type TableNews = {
  readonly type: 'table';
  readonly seat: number;
  readonly view: Table;
  /** Card moves and deals, over all tries. */
  readonly moveCount: number;
  readonly restarts: number;
  readonly played: PatienceMove | null;
};

export type RaceNews = StandingsNews | TableNews;

export type RaceFigure = 'firstPeanuts' | 'raceRestarts' | 'mainPileDeals' | 'suitSpotCards';

export const AWARDS: readonly AwardRule<RaceFigure>[] = [
  {
    figure: 'firstPeanuts',
    title: 'Nutcracker',
    why: (count) => `called PEANUTS! first${count > 1 ? `, ${howOften(count)}` : ''}`,
  },
  {
    figure: 'raceRestarts',
    title: 'Déjà vu',
    why: (count) => `started the same deal again ${howOften(count)}`,
  },
  {
    figure: 'mainPileDeals',
    title: 'Window shopper',
    why: (count) => `dealt from the main pile ${howOften(count)}`,
  },
  {
    figure: 'suitSpotCards',
    title: 'Tidiest table',
    why: (count) => `put ${counted(count, 'card')} on the suit spots`,
  },
];
