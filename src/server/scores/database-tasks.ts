// What the database's thread does for the score service.
import { ok, type Result } from '../../core/result.ts';
import type { DailyKey } from '../../scores/days.ts';
import type { StoredGame } from '../../scores/queries.ts';
import type { TableQuery } from '../../scores/ranking.ts';
import type { ScoreStore } from '../../scores/score-store.ts';
import type { Score, RankedScore } from '../../scores/score.ts';

type Done<T> = Promise<Result<T>>;

export type DatabaseTasks = {
  /** Refuses a database that cannot be used. Gives a warning in place of that if `mayLackFile`, and there is no file. */
  prepare(mayLackFile: boolean): Done<string | undefined>;
  hold(unwritten: readonly Score[]): Done<void>;
  /** Counts the games that have left the outbox. */
  deliver(): Done<number>;
  table(query: TableQuery): Done<RankedScore[]>;
  find(id: string): Done<StoredGame | undefined>;
  dailyDeal(key: DailyKey): Done<string | undefined>;
  offerDailyDeal(key: DailyKey, deal: string): Done<string>;
  claimDailyTry(key: DailyKey, player: string): Done<boolean>;
  close(): Done<void>;
};

export type Task = keyof DatabaseTasks;
export type DatabaseQuestion = { readonly task: Task; readonly given: readonly unknown[] };

export const databaseTasks = (store: ScoreStore): DatabaseTasks => ({
  async prepare(mayLackFile) {
    const prepared = await store.prepare();
    if (prepared.ok) return ok(undefined);
    return mayLackFile && !store.hasDatabase ? ok(prepared.why) : prepared;
  },
  hold: (unwritten) => Promise.resolve(ok(store.hold(unwritten))),
  async deliver() {
    const delivered = await store.deliver();
    if (!delivered.ok) return delivered;
    store.outbox.forget(delivered.value);
    return ok(delivered.value.length);
  },
  async table(query) {
    const tables = await store.tables([query]);
    return tables.ok ? ok(tables.value[0]!) : tables;
  },
  find: (id) => store.find(id),
  dailyDeal: (key) => store.dailyDeal(key),
  offerDailyDeal: (key, deal) => store.offerDailyDeal(key, deal),
  claimDailyTry: (key, player) => store.claimDailyTry(key, player),
  close: () => store.close().then(ok),
});

export const answerWith =
  (keeping: DatabaseTasks) =>
  ({ task, given }: DatabaseQuestion): Done<unknown> =>
    (keeping[task] as (...given: readonly unknown[]) => Done<unknown>)(...given);
