import { LONGEST_DAILY_GAME_MS } from '../../../core/days.ts';
import { ok, type Result } from '../../../core/result.ts';
import { newRecord } from '../../../core/rules/record.ts';
import { parseJson } from '../../../core/text/json.ts';
import { clearance, type ClearanceRecord } from '../../../games/eight-ball/clearance/game.ts';
import type { ClearanceSetup } from '../../../games/eight-ball/clearance/setup.ts';
import { EIGHT_BALL_INFO } from '../../../games/eight-ball/info.ts';
import type { OfferNews, StartRequest } from '../../../protocol/games/challenge.ts';
import {
  CLEARANCE_ROOM,
  parseClearanceRequest,
  type ClearanceNews,
  type ClearanceRequest,
} from '../../../protocol/games/clearance.ts';
import type { DailyTries, TryEntry } from '../../../scores/daily/daily-tries.ts';
import { challengeRoom } from '../../daily/challenge-room.ts';
import type { RoomKind } from '../../rooms/room-kind.ts';
import type { Judge } from '../judge.ts';
import { ClearanceGame, type ClearanceEntry } from './game.ts';

export type ClearanceKind = RoomKind<
  object,
  ClearanceRequest | StartRequest,
  ClearanceNews | OfferNews,
  TryEntry<ClearanceRecord, ClearanceEntry>
>;

/** A day's secret is its table and not a seed, so servers of two versions agree on it. */
function headerOf(secret: string, name: string): Result<ClearanceRecord> {
  const json = parseJson(secret);
  const setup = json.ok ? clearance.parseSetup(json.value) : json;
  return setup.ok ? ok(newRecord(clearance, setup.value, [name])) : setup;
}

export const clearanceKind = (
  tries: DailyTries,
  judge: Judge,
  newTable: () => Promise<ClearanceSetup>,
): ClearanceKind =>
  challengeRoom<object, ClearanceRecord, ClearanceEntry, ClearanceRequest, ClearanceNews>(tries, {
    id: CLEARANCE_ROOM,
    weight: 1,
    parseOptions: () => ok({}),
    describe: () => `The daily clearance of ${EIGHT_BALL_INFO.title}`,
    parseRequest: parseClearanceRequest,
    challengeOf: () => ({
      game: EIGHT_BALL_INFO.id,
      limitMs: LONGEST_DAILY_GAME_MS,
      makeSecret: async () => JSON.stringify(await newTable()),
      headerOf,
      play: (context, begun) => new ClearanceGame(context, { tries, judge }, begun),
    }),
  });
