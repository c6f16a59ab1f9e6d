// The work on the database and the bulletins. It runs in a process of its own that lasts a moment, so that a node
// neither carries the database driver's 12 MB through its games, nor ever waits on a lock or a slow disk.
import type { Result } from '../../core/result.ts';
import type { TableQuery } from '../../scores/database.ts';
import type { Honours } from '../../scores/ranking.ts';
import { ScoreBook } from '../../scores/score-store.ts';
import type { Score, Standing } from '../../scores/score.ts';
import { postBulletins } from './bulletins.ts';

export type Errand = {
  readonly folder: string;
  readonly database: string | undefined;
  /** Games that no outbox would take. */
  readonly unwritten: readonly Score[];
} & (
  | { readonly task: 'deliver'; readonly postsBulletins: boolean }
  | { readonly task: 'read'; readonly queries: readonly TableQuery[] }
);

export type Outcome = {
  /** Sentences for the sysop. */
  readonly faults: readonly string[];
  /** Whether the database has every game that was waiting. */
  readonly isDelivered?: boolean;
  readonly read?: { readonly tables: readonly Standing[][]; readonly honours: Honours };
};

const faultsIn = (...results: Result<unknown>[]): string[] => results.flatMap((each) => (each.ok ? [] : [each.why]));

/** Another node may post newer honours just before these land, so it looks again until nothing has changed. */
async function post(book: ScoreBook, folder: string): Promise<Result<unknown>> {
  for (let posted = ''; ;) {
    const honours = await book.honours();
    if (!honours.ok) return honours;
    const holders = `${honours.value.perfect?.id} ${honours.value.highest?.id}`;
    const written = holders === posted ? undefined : postBulletins(folder, honours.value);
    if (!written?.ok) return written ?? honours;
    posted = holders;
  }
}

async function carryOut(errand: Errand, book: ScoreBook): Promise<Outcome> {
  if (errand.task === 'read') {
    const [tables, honours] = await Promise.all([book.tables(errand.queries), book.honours()]);
    if (!tables.ok || !honours.ok) return { faults: faultsIn(tables, honours) };
    return { faults: [], read: { tables: tables.value, honours: honours.value } };
  }
  const delivered = await book.deliver();
  const posted = errand.postsBulletins ? await post(book, errand.folder) : delivered;
  // A game leaves the outbox last, so whoever finds it there after a kill mends the bulletins too.
  if (delivered.ok) book.outbox.forget(delivered.value);
  return { faults: faultsIn(delivered, posted), isDelivered: delivered.ok };
}

export function runErrand(errand: Errand): Promise<Outcome> {
  const book = new ScoreBook(errand.folder, errand.database);
  book.hold(errand.unwritten);
  return carryOut(errand, book).finally(() => book.close());
}
