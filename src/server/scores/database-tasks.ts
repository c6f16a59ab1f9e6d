// What the database's thread does for the ledger.
import { ok, type Result } from '../../core/result.ts';
import type { DailyKey } from '../../scores/days.ts';
import type { StoredGame } from '../../scores/queries.ts';
import type { TableQuery } from '../../scores/ranking.ts';
import type { ScoreBook } from '../../scores/score-store.ts';
import type { Score, Standing } from '../../scores/score.ts';

type Done<T> = Promise<Result<T>>;

export type BookKeeping = {
  /** Refuses a database that cannot be used. Gives a warning in place of that if `mayLackFile`, and there is no file. */
  prepare(mayLackFile: boolean): Done<string | undefined>;
  hold(unwritten: readonly Score[]): Done<void>;
  /** Counts the games that have left the outbox. */
  deliver(): Done<number>;
  table(query: TableQuery): Done<Standing[]>;
  find(id: string): Done<StoredGame | undefined>;
  dailyDeal(key: DailyKey): Done<string | undefined>;
  offerDailyDeal(key: DailyKey, deal: string): Done<string>;
  claimDailyTry(key: DailyKey, player: string): Done<boolean>;
  close(): Done<void>;
};

export type Task = keyof BookKeeping;
export type Question = { readonly task: Task; readonly given: readonly unknown[] };

export const bookKeeping = (book: ScoreBook): BookKeeping => ({
  async prepare(mayLackFile) {
    const prepared = await book.prepare();
    if (prepared.ok) return ok(undefined);
    return mayLackFile && !book.hasDatabase ? ok(prepared.why) : prepared;
  },
  hold: (unwritten) => Promise.resolve(ok(book.hold(unwritten))),
  async deliver() {
    const delivered = await book.deliver();
    if (!delivered.ok) return delivered;
    book.outbox.forget(delivered.value);
    return ok(delivered.value.length);
  },
  async table(query) {
    const tables = await book.tables([query]);
    return tables.ok ? ok(tables.value[0]!) : tables;
  },
  find: (id) => book.find(id),
  dailyDeal: (key) => book.dailyDeal(key),
  offerDailyDeal: (key, deal) => book.offerDailyDeal(key, deal),
  claimDailyTry: (key, player) => book.claimDailyTry(key, player),
  close: () => book.close().then(ok),
});

export const answerWith =
  (keeping: BookKeeping) =>
  ({ task, given }: Question): Done<unknown> =>
    (keeping[task] as (...given: readonly unknown[]) => Done<unknown>)(...given);
