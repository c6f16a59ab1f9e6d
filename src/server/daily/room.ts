import { parseWith } from '../../core/parse.ts';
import { ok } from '../../core/result.ts';
import {
  DAILY_KIND,
  dailyOptionsSchema,
  dailyRequestSchema,
  type DailyNews,
  type DailyOptions,
  type DailyRequest,
} from '../../protocol/games/daily.ts';
import { CARD_GAMES } from '../../games/card-games.ts';
import type { RoomKind } from '../rooms/room-kind.ts';
import type { DailyDeals } from './daily-deals.ts';
import { DailyMatch } from './match.ts';

export const dailyRooms = (deals: DailyDeals): RoomKind<DailyOptions, DailyRequest, DailyNews>[] => [
  {
    id: DAILY_KIND,
    seats: 1,
    seatsPerPage: 1,
    startsWhenFull: true,
    weight: 1,
    // The day is no part of it, so a reload after midnight finds the game that began before.
    privateKey: ({ game }) => game,
    parseOptions: (raw) => parseWith(dailyOptionsSchema, raw),
    describe: ({ game }) => `The daily deal of ${CARD_GAMES[game].title}`,
    parseRequest: (raw) => parseWith(dailyRequestSchema, raw),
    begin: (context, { game }) => ok(new DailyMatch(context, deals, game)),
  },
];
