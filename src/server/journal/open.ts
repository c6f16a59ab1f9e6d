import { matchMaker } from '@colyseus/core';
import { WorkerClient } from '../../host/workers.ts';
import type { Cluster } from '../rooms/cluster.ts';
import type { Services } from '../services.ts';
import { DiskStore } from './disk-store.ts';
import type { JournalStore } from './journal.ts';
import { RedisStore } from './redis-store.ts';

const WATCHING_MS = 2000;

/** Start it only once Colyseus has named this process. */
export function openJournals(
  { dataFolder, log }: Services,
  cluster: Cluster | undefined,
  publicAddress: string,
): JournalStore {
  return cluster
    ? new RedisStore(cluster.redis, () => ({ processId: matchMaker.processId, publicAddress }), log)
    : new DiskStore(new WorkerClient('journal-worker', dataFolder), log);
}

/** Hands over each urgent journal that no server has, one at a time. All others wait until a player asks. */
export function watchUrgent(journals: JournalStore, takeOver: (key: string) => Promise<unknown>): { close(): void } {
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  async function look(): Promise<void> {
    try {
      for (const key of await journals.urgent()) if (!isClosed) await takeOver(key);
    } finally {
      if (!isClosed) timer = setTimeout(() => void look(), WATCHING_MS).unref();
    }
  }
  void look();
  return {
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}
