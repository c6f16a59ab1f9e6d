// What lets several servers act as one: Colyseus's presence, and the connection that the journals use.
import { once } from 'node:events';
import type { Presence } from '@colyseus/core';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { ok, refuse, type Result } from '../../core/result.ts';
import { errorCode } from '../../host/system-error.ts';

export type Cluster = {
  readonly presence: Presence;
  readonly redis: Redis;
  readonly isUp: () => boolean;
  close(): void;
};

const PATIENCE_MS = 5000;
const RETRY_MS = 500;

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

  let wasUp = true;
  redis.on('reconnecting', () => {
    if (wasUp) log.warn('Redis is down. Games wait, and new rooms are refused, until it is back.');
    wasUp = false;
  });
  redis.on('ready', () => {
    wasUp = true;
    log.info('Redis is back.');
  });
  const presence = new ClosablePresence(redis);
  return ok({
    presence,
    redis,
    isUp: () => redis.status === 'ready' && presence.isListening,
    close() {
      presence.shutdown();
      redis.disconnect();
    },
  });
}
