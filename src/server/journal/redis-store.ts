// The journals of several servers. Each server holds a lease, and each journal names the lease that may write to it.
// Redis checks that at every write, so a server that was frozen or cut off can acknowledge nothing once it is replaced.
import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { DONE, ok, refuse, type Refusal, type Result } from '../../core/result.ts';
import { printable } from '../../core/text/text.ts';
import { errorMessage } from '../../host/system-error.ts';
import { Journal, JOURNAL_CLOSED, JOURNAL_KEPT_MS } from './journal.ts';
import type { JournalChange, JournalHolder, JournalStore, JournalText, Taking, TakingMode } from './journal.ts';

/** Another server may take over this long after the last renewal. */
const LEASE_MS = 6000;
/** A server lets its games go a little sooner, so that no two run one at once. */
const TRUSTED_MS = 5000;
const RENEWING_MS = 1000;

export const CLUSTER_DOWN: Refusal = refuse('The servers cannot reach each other just now. Try again in a minute.');
const NOT_SAVED = refuse('The server cannot save the game, so nothing was played. Its log says why.');

const LEASE = 'coverdisk:lease:';
const JOURNAL = 'coverdisk:journal:';
const URGENT = 'coverdisk:urgent';
/** Names this filling of Redis. If it changes, Redis has lost its data. */
const EPOCH = 'coverdisk:epoch';

/** A journal is a hash of `owner`, `head`, and the entries by their places. */
const OPENING = `local key, lease = ARGV[1], ARGV[2]
local journal = '${JOURNAL}' .. key
local owner = redis.call('HGET', journal, 'owner')
local isLeased = redis.call('EXISTS', '${LEASE}' .. lease) == 1
`;

const TAKE = `${OPENING}
if not isLeased then return {'lapsed'} end
local holder = owner and owner ~= lease and redis.call('GET', '${LEASE}' .. owner)
if holder and ARGV[3] ~= 'seize' then return {'elsewhere', holder, redis.call('HGET', journal, 'head')} end
if ARGV[3] == 'find' and redis.call('HEXISTS', journal, 'head') == 0 then return {'missing'} end
redis.call('HSET', journal, 'owner', lease)
redis.call('PEXPIRE', journal, ${JOURNAL_KEPT_MS})
local found = redis.call('HGETALL', journal)
table.insert(found, 1, 'taken')
return found`;

/** Redis refuses a script for lack of memory only at its first write, so that one must be a write that takes memory. */
const STORE = `redis.call('HSET', journal, 'owner', lease)
if ARGV[3] == 'whole' then
  redis.call('DEL', journal)
  redis.call('HSET', journal, 'owner', lease)
end
for at = 5, #ARGV, 2 do redis.call('HSET', journal, ARGV[at], ARGV[at + 1]) end
redis.call('PEXPIRE', journal, ${JOURNAL_KEPT_MS})
redis.call(ARGV[4] == 'urgent' and 'SADD' or 'SREM', '${URGENT}', key)
return 1`;

const WRITE = `${OPENING}
if not isLeased or owner ~= lease then return 0 end
${STORE}`;

const PUT_BACK = `${OPENING}
if redis.call('HEXISTS', journal, 'head') == 1 then return 0 end
${STORE}`;

const RELEASE = `${OPENING}
if owner ~= lease then return 0 end
if ARGV[3] == 'keep' then return redis.call('HDEL', journal, 'owner') end
redis.call('SREM', '${URGENT}', key)
return redis.call('DEL', journal)`;

const LIST_URGENT = `local keys = {}
for _, key in ipairs(redis.call('SMEMBERS', '${URGENT}')) do
  local journal = '${JOURNAL}' .. key
  local owner = redis.call('HGET', journal, 'owner')
  if redis.call('EXISTS', journal) == 0 then redis.call('SREM', '${URGENT}', key)
  elseif not owner or redis.call('EXISTS', '${LEASE}' .. owner) == 0 then table.insert(keys, key) end
end
return keys`;

function argumentsOf({ isWhole, head, from, entries, isUrgent }: JournalChange): (string | number)[] {
  const fields = entries.flatMap((json, index) => [from + index, json]);
  return [isWhole ? 'whole' : 'part', isUrgent ? 'urgent' : 'calm', ...(head ? ['head', head] : []), ...fields];
}

function textOf(pairs: readonly string[]): JournalText | undefined {
  const fields = new Map(pairs.flatMap((name, at) => (at % 2 === 0 ? [[name, pairs[at + 1]!] as const] : [])));
  const entries: string[] = [];
  while (fields.has(`${entries.length}`)) entries.push(fields.get(`${entries.length}`)!);
  const head = fields.get('head');
  return head === undefined ? undefined : { head, entries };
}

type Lease = {
  readonly id: string;
  trustedUntil: number;
  readonly journals: Map<string, Journal>;
  /** Each ends the wait for one command. A command to a Redis that is silent would wait for ever. */
  readonly waits: Set<() => void>;
};

export class RedisStore implements JournalStore {
  readonly #redis: Redis;
  readonly #holder: () => JournalHolder;
  readonly #log: Pick<Logger, 'info' | 'warn'>;
  #renewing: NodeJS.Timeout | undefined;
  #lease: Lease | undefined;
  #lapsedId = '';
  #epoch: string | undefined;
  /** What this server had when its lease lapsed, in case Redis comes back empty. */
  readonly #copies = new Map<string, JournalChange>();
  #signing: Promise<void> | undefined;
  #fault: string | undefined;

  constructor(redis: Redis, holder: () => JournalHolder, log: Pick<Logger, 'info' | 'warn'>) {
    this.#redis = redis;
    this.#holder = holder;
    this.#log = log;
  }

  /** Settles once it has a lease, or Redis has refused one. */
  start(): Promise<void> {
    this.#renewing = setInterval(() => void this.#renew(), RENEWING_MS).unref();
    return this.#renew();
  }

  async take(key: string, mode: TakingMode): Promise<Result<Taking>> {
    const lease = this.#trustedLease();
    const reply = lease && (await this.#run<string[]>(lease, TAKE, [key, lease.id, mode]));
    if (!lease || !reply?.ok) return CLUSTER_DOWN;
    const [is, ...rest] = reply.value;
    if (is === 'missing') return ok({ is });
    if (is === 'elsewhere')
      return ok({ is, holder: JSON.parse(rest[0]!) as JournalHolder, head: rest[1] ?? undefined });
    if (is !== 'taken') return CLUSTER_DOWN;

    const write = async (change: JournalChange): Promise<Result<void>> => {
      const written = await this.#run<number>(lease, WRITE, [key, lease.id, ...argumentsOf(change)]);
      if (!written.ok) return written;
      this.#fault = undefined;
      if (written.value === 1) return DONE;
      // The cause may be the end of the whole lease, which keeps copies.
      await this.#extend(lease);
      if (lease.journals.get(key) === journal) lease.journals.delete(key);
      journal.lose();
      return JOURNAL_CLOSED;
    };
    const release = (how: 'keep' | 'remove'): void => {
      lease.journals.delete(key);
      void this.#run(lease, RELEASE, [key, lease.id, how]);
    };
    const journal = new Journal({ write, release }, textOf(rest));
    lease.journals.set(key, journal);
    return ok({ is: 'taken', journal });
  }

  async urgent(): Promise<string[]> {
    const lease = this.#trustedLease();
    const keys = lease && (await this.#run<string[]>(lease, LIST_URGENT, []));
    return keys?.ok ? keys.value : [];
  }

  /** With the lease gone, the other servers need not wait. */
  async close(): Promise<void> {
    clearInterval(this.#renewing);
    const lease = this.#lease;
    if (lease) await this.#ask(lease, () => this.#redis.del(LEASE + lease.id));
  }

  async #sign(): Promise<void> {
    const [redis, id] = [this.#redis, randomUUID()];
    await redis.del(LEASE + this.#lapsedId);
    await redis.setnx(EPOCH, id);
    const epoch = (await redis.get(EPOCH)) ?? id;
    // Under the old lease, so that any server may take them. In the same epoch, one that is missing has closed.
    for (const [key, change] of epoch === this.#epoch ? [] : this.#copies)
      await redis.eval(PUT_BACK, 0, key, this.#lapsedId, ...argumentsOf(change).map(String));
    this.#copies.clear();
    this.#epoch = epoch;
    const trustedUntil = performance.now() + TRUSTED_MS;
    await redis.set(LEASE + id, JSON.stringify(this.#holder()), 'PX', LEASE_MS);
    this.#lease = { id, trustedUntil, journals: new Map(), waits: new Set() };
    if (this.#lapsedId) this.#log.info('This server is in touch with Redis again, and games go on.');
  }

  #renew(): Promise<void> {
    const lease = this.#trustedLease();
    if (lease) return this.#extend(lease);
    return (this.#signing ??= this.#sign()
      .catch((error: unknown) => this.#report(error))
      .finally(() => (this.#signing = undefined)));
  }

  async #extend(lease: Lease): Promise<void> {
    const trustedUntil = performance.now() + TRUSTED_MS;
    const extended = await this.#ask(lease, () => this.#redis.pexpire(LEASE + lease.id, LEASE_MS));
    if (extended.ok && extended.value === 1) lease.trustedUntil = trustedUntil;
    else if (extended.ok) this.#lapse(lease);
  }

  #trustedLease(): Lease | undefined {
    if (this.#lease && performance.now() > this.#lease.trustedUntil) this.#lapse(this.#lease);
    return this.#lease;
  }

  #lapse(lease: Lease): void {
    if (lease !== this.#lease) return;
    this.#lease = undefined;
    this.#lapsedId = lease.id;
    this.#log.warn('This server has been out of touch with Redis. Its games wait for a server that is in touch.');
    for (const [key, journal] of lease.journals) {
      const { text } = journal;
      if (text) this.#copies.set(key, { ...text, isWhole: true, from: 0, isUrgent: journal.isUrgent() });
      journal.lose();
    }
    for (const end of lease.waits) end();
  }

  #run<Reply>(lease: Lease, script: string, given: readonly (string | number)[]): Promise<Result<Reply>> {
    return this.#ask(lease, () => this.#redis.eval(script, 0, ...given.map(String)) as Promise<Reply>);
  }

  #ask<Reply>(lease: Lease, command: () => Promise<Reply>): Promise<Result<Reply>> {
    if (lease !== this.#trustedLease()) return Promise.resolve(CLUSTER_DOWN);
    return new Promise((settle) => {
      const end = (): void => settle(CLUSTER_DOWN);
      lease.waits.add(end);
      void command()
        .then(ok, (error: unknown) => (this.#report(error), NOT_SAVED))
        .then((reply) => {
          lease.waits.delete(end);
          settle(reply);
        });
    });
  }

  /** An outage is a line in the log, and not a line for each move. */
  #report(error: unknown): void {
    const fault = printable(errorMessage(error)).replace(/ script: .*/, '');
    if (fault !== this.#fault) this.#log.warn(`Redis refuses to save games (${fault}).`);
    this.#fault = fault;
  }
}
