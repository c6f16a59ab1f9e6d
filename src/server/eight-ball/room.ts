import { randomInt } from 'node:crypto';
import { ok } from '../../core/result.ts';
import { WorkerClient } from '../../host/workers.ts';
import {
  parsePoolOptions,
  parsePoolRequest,
  POOL_ROOM,
  type PoolNews,
  type PoolOptions,
  type PoolRequest,
} from '../../protocol/eight-ball.ts';
import type { PoolMove } from '../../games/eight-ball/moves.ts';
import type { RoomKind } from '../rooms/room-kind.ts';
import type { Services } from '../services.ts';
import type { Think, Turn } from './bot.ts';
import { PoolMatch } from './match.ts';
import { Tally } from './tally.ts';

const SEEDS = 2 ** 31;

export type PoolKind = RoomKind<PoolOptions, PoolRequest, PoolNews>;

const describe = ({ rules, shotSeconds }: PoolOptions): string =>
  `${rules[0]!.toUpperCase()}${rules.slice(1)} rules, ${shotSeconds ? `${shotSeconds} seconds a shot` : 'no shot clock'}`;

export function poolKind(think: Think, drawRack: () => number): PoolKind {
  // A room holds one object of options until its host changes them, and other options make a new match.
  const tallies = new WeakMap<PoolOptions, Tally>();
  return {
    id: POOL_ROOM,
    seats: 2,
    seatsPerPage: 1,
    startsWhenFull: true,
    weight: 1,
    parseOptions: parsePoolOptions,
    describe,
    parseRequest: parsePoolRequest,
    begin(stage, options) {
      const kept = tallies.get(options);
      const tally = kept?.isBetween(stage.seats) ? kept : new Tally(stage.seats);
      tallies.set(options, tally);
      return ok(new PoolMatch(stage, { options, tally, think, rack: drawRack() }));
    },
  };
}

export function poolRooms({ log }: Services): RoomKind[] {
  const worker = new WorkerClient<Turn & { readonly seed: number }, readonly PoolMove[]>('pool-bot-worker');
  let isClosed = false;
  const think: Think = (turn) =>
    worker.ask({ ...turn, seed: randomInt(SEEDS) }).catch((err: unknown) => {
      if (!isClosed) log.error({ err }, 'The pool opponent could not think of a move.');
      return undefined;
    });
  const close = (): Promise<void> => {
    isClosed = true;
    return worker.close();
  };
  return [{ ...poolKind(think, () => randomInt(SEEDS)), close }];
}
