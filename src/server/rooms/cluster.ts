// What lets several servers act as one: Colyseus's presence and its list of rooms, in Redis.
import { once } from 'node:events';
import { matchMaker, type IRoomCache, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { ok, refuse, type Result } from '../../core/result.ts';
import { errorCode } from '../../host/system-error.ts';

export type Cluster = {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly isUp: () => boolean;
  close(): void;
};

const PATIENCE_MS = 5000;
const RETRY_MS = 500;
/** Where Colyseus's driver keeps its list. */
const ROOM_LIST = 'roomcaches';

/** A room never waits for Redis once it is made, so a page can come back to its own server during an outage. */
class RoomList extends RedisDriver {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
  }

  /** False if another room has the code. */
  async insert(room: IRoomCache): Promise<boolean> {
    return (await this.#redis.hsetnx(ROOM_LIST, room.roomId, JSON.stringify(room))) === 1;
  }

  /** Only a room's count of pages ever changes, and no other server reads that. */
  override update(): Promise<boolean> {
    return Promise.resolve(true);
  }

  override remove(roomId: string): Promise<boolean> {
    super.remove(roomId).catch(() => {});
    return Promise.resolve(true);
  }
}

class ClosablePresence extends RedisPresence {
  get isListening(): boolean {
    return this.sub.status === 'ready';
  }

  /** The usual way would wait for a Redis that may be down. */
  override shutdown(): void {
    this.sub.disconnect();
  }
}

function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  if (/NOAUTH|WRONGPASS|AUTH/.test(message)) return 'it refuses the password';
  return errorCode(error) === 'ABORT_ERR' ? 'it does not answer' : (errorCode(error) ?? 'it is not Redis');
}

/** A refusal never quotes the URL, which may hold a password. */
export async function joinCluster(url: string, log: Logger): Promise<Result<Cluster>> {
  if (!/^rediss?:\/\//i.test(url) || !URL.canParse(url)) return refuse('Give --redis a URL such as redis://host:6379.');
  // Colyseus awaits few of its commands, so one that failed would end the process. They wait for Redis to be back.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    redis.disconnect();
    return refuse(`Redis cannot be reached (${causeOf(error)}). Check --redis.`);
  }

  let wasUp = true;
  redis.on('reconnecting', () => {
    if (wasUp) log.warn('Redis is down. Games in play go on, and new rooms are refused until it is back.');
    wasUp = false;
  });
  redis.on('ready', () => {
    wasUp = true;
    log.info('Redis is back.');
    // It may have come back empty.
    matchMaker.restoreMissingRoomCaches().catch((err: unknown) => log.error({ err }, 'The rooms could not be listed.'));
  });
  const presence = new ClosablePresence(redis);
  return ok({
    presence,
    driver: new RoomList(redis),
    isUp: () => redis.status === 'ready' && presence.isListening,
    close() {
      presence.shutdown();
      redis.disconnect();
    },
  });
}
