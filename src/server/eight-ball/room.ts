import { randomInt } from 'node:crypto';
import { ok, unwrap, type Result } from '../../core/result.ts';
import type { ClearanceSetup } from '../../games/eight-ball/clearance/setup.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import type { PoolMove } from '../../games/eight-ball/moves.ts';
import { RULE_TITLES, type RuleName } from '../../games/eight-ball/referee/rule-sets.ts';
import type { PoolSetup } from '../../games/eight-ball/setup.ts';
import { WorkerClient } from '../../host/workers.ts';
import {
  DAYS_FOR_A_MOVE,
  parsePoolOptions,
  parsePoolRequest,
  POOL_ROOM,
  type PoolNews,
  type PoolOptions,
  type PoolRequest,
} from '../../protocol/games/eight-ball.ts';
import type { DailyTries } from '../../scores/daily/daily-tries.ts';
import type { RoomKind } from '../rooms/room-kind.ts';
import type { Services } from '../services.ts';
import type { Think } from './bot.ts';
import { clearanceKind, type ClearanceKind } from './clearance/room.ts';
import type { JudgeQuestion, JudgedMove } from './judge.ts';
import type { PoolEntry } from './journal-entries.ts';
import { killerKind, type KillerKind } from './killer/room.ts';
import { PoolMatch, type PoolWorkers } from './match.ts';
import type { SearchAnswer, SearchQuestion } from './pool-bot-worker.ts';

const SEEDS = 2 ** 31;

type PoolKind = RoomKind<PoolOptions, PoolRequest, PoolNews, PoolEntry>;

const describe = ({ rules, shotSeconds }: PoolOptions): string =>
  `${RULE_TITLES[rules]} rules, ${shotSeconds ? `${shotSeconds} seconds a shot` : `no shot clock, ${DAYS_FOR_A_MOVE} days for a move`}`;

const newRack = (rules: RuleName): PoolSetup => unwrap(eightBall.parseSetup({ rules, rack: randomInt(SEEDS) }));

export function poolKind(workers: PoolWorkers, setUp: (rules: RuleName) => PoolSetup): PoolKind {
  return {
    id: POOL_ROOM,
    seats: 2,
    seatsPerPage: 1,
    startsWhenFull: true,
    isHeadToHead: true,
    weight: 1,
    parseOptions: parsePoolOptions,
    describe,
    waitsForDays: ({ shotSeconds }) => shotSeconds === 0,
    parseRequest: parsePoolRequest,
    begin: (context, options) =>
      context.saved.length > 0
        ? PoolMatch.resume(context, { ...workers, options }).then(ok)
        : ok(PoolMatch.start(context, { ...workers, options }, setUp(options.rules))),
  };
}

/** Killer and the daily clearance use pool's threads, which end with the first of the three. */
export function poolRooms(
  { log }: Services,
  tries: DailyTries,
): [pool: PoolKind, killer: KillerKind, clearance: ClearanceKind] {
  // Two threads, so that no player's move waits while a bot thinks.
  const judge = new WorkerClient<JudgeQuestion, Result<JudgedMove>>('pool-judge-worker');
  const bot = new WorkerClient<SearchQuestion, SearchAnswer>('pool-bot-worker');
  let isClosed = false;
  const think: Think = (turn) =>
    (bot.ask({ turn, seed: randomInt(SEEDS) }) as Promise<readonly PoolMove[]>).catch((err: unknown) => {
      if (!isClosed) log.error({ err }, 'The pool opponent could not think of a move.');
      return undefined;
    });
  const close = async (): Promise<void> => {
    isClosed = true;
    await Promise.all([judge.close(), bot.close()]);
  };
  const workers: PoolWorkers = { judge: (question) => judge.ask(question), think };
  const newTable = (): Promise<ClearanceSetup> => bot.ask({ seed: randomInt(SEEDS) }) as Promise<ClearanceSetup>;
  return [{ ...poolKind(workers, newRack), close }, killerKind(workers), clearanceKind(tries, workers.judge, newTable)];
}
