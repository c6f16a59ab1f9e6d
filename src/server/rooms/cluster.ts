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

  /** False if another server has the code. A listing of this server's is stale, or is this one sent twice. */
  async insert(room: IRoomCache): Promise<boolean> {
    if ((await this.#redis.hsetnx(ROOM_LIST, room.roomId, JSON.stringify(room))) === 1) return true;
    const listed = (await this.findByIds([room.roomId])).get(room.roomId);
    return listed?.processId === room.processId && this.persist(room);
  }

  /** Redis may come back empty, or from an old snapshot. */
  async mend(): Promise<void> {
    for (const { roomId } of await this.query({ processId: matchMaker.processId })) {
      if (!matchMaker.getLocalRoomById(roomId)) await this.remove(roomId);
    }
    await matchMaker.restoreMissingRoomCaches();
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

  /** Colyseus notes its counts at every coming and going. A Redis that refuses writes would fill the log. */
  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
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
  // Commands wait for Redis to be back. One that is silent is taken to be down.
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    socketTimeout: PATIENCE_MS,
  });
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    redis.disconnect();
    return refuse(`Redis cannot be reached (${causeOf(error)}). Check --redis.`);
  }

  const driver = new RoomList(redis);
  let wasUp = true;
  redis.on('reconnecting', () => {
    if (wasUp) log.warn('Redis is down. Games in play go on, and new rooms are refused until it is back.');
    wasUp = false;
  });
  redis.on('ready', () => {
    wasUp = true;
    log.info('Redis is back.');
    driver.mend().catch((err: unknown) => log.error({ err }, 'The rooms could not be listed.'));
  });
  const presence = new ClosablePresence(redis);
  return ok({
    presence,
    driver,
    isUp: () => redis.status === 'ready' && presence.isListening,
    close() {
      presence.shutdown();
      redis.disconnect();
    },
  });
}
