import { matchMaker } from '@colyseus/core';
import type { DiskThread } from '../disk/disk-thread.ts';
import type { Cluster } from '../rooms/cluster.ts';
import type { Services } from '../services.ts';
import { DiskStore } from './disk-store.ts';
import type { JournalStore } from './journal.ts';
import { RedisStore } from './redis-store.ts';

const WATCHING_MS = 2000;

/** Start it only once Colyseus has named this process. */
export function openJournals(
  { log }: Services,
  disk: DiskThread,
  cluster: Cluster | undefined,
  publicAddress: string,
): JournalStore {
  return cluster
    ? new RedisStore(cluster.redis, () => ({ processId: matchMaker.processId, publicAddress }), log)
    : new DiskStore(disk.runTasks, log);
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
