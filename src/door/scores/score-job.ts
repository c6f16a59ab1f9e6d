// The work on the database and the bulletins. It runs in a process of its own that lasts a moment, so that a node
// neither carries the database driver's 12 MB through its games, nor ever waits on a lock or a slow disk.
import type { Result } from '../../core/result.ts';
import type { TableQuery, Honours } from '../../scores/ranking.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import type { Score, RankedScore } from '../../scores/score.ts';
import { postBulletins } from './bulletins.ts';

export type ScoreJob = {
  readonly folder: string;
  readonly database: string | undefined;
  /** Games that no outbox would take. */
  readonly unwritten: readonly Score[];
} & (
  | { readonly task: 'deliver'; readonly postsBulletins: boolean }
  | { readonly task: 'read'; readonly queries: readonly TableQuery[] }
);

export type ScoreJobResult = {
  /** Sentences for the sysop. */
  readonly faults: readonly string[];
  /** Whether the database has every game that was waiting. */
  readonly isDelivered?: boolean;
  readonly read?: { readonly tables: readonly RankedScore[][]; readonly honours: Honours };
};

const faultsIn = (...results: Result<unknown>[]): string[] => results.flatMap((each) => (each.ok ? [] : [each.why]));

async function carryOut(job: ScoreJob, store: ScoreStore): Promise<ScoreJobResult> {
  if (job.task === 'read') {
    const [tables, honours] = await Promise.all([store.tables(job.queries), store.honours()]);
    if (!tables.ok || !honours.ok) return { faults: faultsIn(tables, honours) };
    return { faults: [], read: { tables: tables.value, honours: honours.value } };
  }
  const delivered = await store.deliver();
  const posted = job.postsBulletins ? await postBulletins(store, job.folder, { mayStart: true }) : delivered;
  // A game leaves the outbox last, so whoever finds it there after a kill mends the bulletins too.
  if (delivered.ok) store.outbox.forget(delivered.value);
  return { faults: faultsIn(delivered, posted), isDelivered: delivered.ok };
}

export function runScoreJob(job: ScoreJob): Promise<ScoreJobResult> {
  const store = new ScoreStore(job.folder, job.database);
  store.hold(job.unwritten);
  return carryOut(job, store).finally(() => store.close());
}
