// The work on the database and the bulletins. It runs in a process of its own that lasts a moment, so that a node
// neither carries the database driver's 12 MB through its games, nor ever waits on a lock or a slow disk.
import type { Result } from '../../core/result.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { Pile } from '../../games/patience/cards.ts';
import type { ScoreReader } from '../../scores/caller-scores.ts';
import type { DailyStore } from '../../scores/daily/daily-tries.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import type { Score } from '../../scores/score.ts';
import { postBulletins } from './bulletins.ts';

/** What a node may ask of the store. */
export type StoreTasks = ScoreReader & Omit<DailyStore, 'keep'>;
export type StoreQuestion = { readonly task: keyof StoreTasks; readonly given: readonly unknown[] };

export type ScoreRequest =
  | { readonly task: 'deliver' }
  | { readonly task: 'ask'; readonly questions: readonly StoreQuestion[] }
  | { readonly task: 'shuffle'; readonly game: TerminalGame };

export type ScoreJob = ScoreRequest & {
  readonly folder: string;
  readonly database: string | undefined;
  readonly postsBulletins: boolean;
  /** Games that no outbox would take. */
  readonly unwritten: readonly Score[];
};

export type ScoreJobResult = {
  /** Sentences for the sysop. */
  readonly faults: readonly string[];
  /** Whether the database has every game that was waiting. */
  readonly isDelivered?: boolean;
  readonly answers?: readonly Result<unknown>[];
  readonly cards?: Pile;
};

const faultsIn = (...results: Result<unknown>[]): string[] => results.flatMap((each) => (each.ok ? [] : [each.why]));

async function answer(job: ScoreJob, questions: readonly StoreQuestion[], store: ScoreStore): Promise<ScoreJobResult> {
  const answers = await Promise.all(
    questions.map(({ task, given }) =>
      (store[task] as (...given: readonly unknown[]) => Promise<Result<unknown>>)(...given),
    ),
  );
  // Each arrival mends the bulletins, for a new month or a file that was in use. The caller waits for none.
  const isArrival = questions.some(({ task }) => task === 'news');
  if (isArrival && job.postsBulletins) await postBulletins(store, job.folder, { mayStart: true, patienceMs: 0 });
  return { faults: faultsIn(...answers), answers };
}

async function carryOut(job: ScoreJob, store: ScoreStore): Promise<ScoreJobResult> {
  if (job.task === 'ask') return answer(job, job.questions, store);
  if (job.task === 'shuffle') {
    const { winnableShuffle } = await import('../../scores/daily/shuffle.ts');
    return { faults: [], cards: winnableShuffle(job.game) };
  }
  const delivered = await store.deliver();
  const posted = job.postsBulletins ? await postBulletins(store, job.folder, { mayStart: true }) : delivered;
  // A game leaves the outbox last, so whoever finds it there after a kill mends the bulletins too.
  if (delivered.ok) store.outbox.forget(delivered.value);
  return { faults: faultsIn(delivered, posted), isDelivered: delivered.ok };
}

export async function runScoreJob(job: ScoreJob): Promise<ScoreJobResult> {
  const Store =
    job.database === undefined ? ScoreStore : (await import('../../scores/public-store.ts')).PublicScoreStore;
  const store = new Store(job.folder, job.database);
  store.hold(job.unwritten);
  return carryOut(job, store).finally(() => store.close());
}
