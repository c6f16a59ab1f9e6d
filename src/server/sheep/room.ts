import { randomInt } from 'node:crypto';
import { ok } from '../../core/result.ts';
import { SEEDS } from '../../core/rules/random.ts';
import type { Timers } from '../../core/session/clock.ts';
import { MOST_PLAYERS } from '../../games/sheep/setup.ts';
import {
  parseSheepRequest,
  SHEEP_ROOM,
  type SheepNews,
  type SheepRequest,
} from '../../protocol/games/sheep/messages.ts';
import { describeSheepOptions, parseSheepOptions, type SheepOptions } from '../../protocol/games/sheep/options.ts';
import type { RoomKind } from '../rooms/room-kind.ts';
import { friendsPlan, type SheepEntry } from './friends-plan.ts';
import { SheepMatch } from './match.ts';
import { staggerMs } from './ticker.ts';

export const freshSeed = (): number => randomInt(SEEDS);

let gamesBegun = 0;

/** Games with either set of rules share the server's ticks. */
export const nextStaggerMs = (timers: Timers): number => staggerMs(++gamesBegun, timers.now());

export const sheepRoom: RoomKind<SheepOptions, SheepRequest, SheepNews, SheepEntry> = {
  id: SHEEP_ROOM,
  seats: MOST_PLAYERS,
  seatsPerPage: MOST_PLAYERS,
  // Whoever takes the last seat may still be choosing their keys.
  startsWhenFull: false,
  weight: 10,
  parseOptions: parseSheepOptions,
  describe: describeSheepOptions,
  parseRequest: parseSheepRequest,
  begin: (context, options) =>
    ok(new SheepMatch(context, friendsPlan(context, options, freshSeed()), nextStaggerMs(context.timers))),
};
