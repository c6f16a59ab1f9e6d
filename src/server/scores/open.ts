import type { Logger } from 'pino';
import { ok, type Result } from '../../core/result.ts';
import { nodeTimers } from '../../host/timers.ts';
import { WorkerClient } from '../../host/workers.ts';
import { readDatabaseUrl } from '../../scores/location.ts';
import type { BookSetup } from './database-worker.ts';
import type { RecordLedger } from './score-service.ts';
import { ThreadedLedger } from './threaded-score-service.ts';

type LedgerSetup = {
  readonly dataFolder: string;
  /** As `--database` gave it. */
  readonly database: string | undefined;
  readonly log: Logger;
};

/** Refuses a database that cannot be reached. A read-only folder that has none is no fault: it may hold only levels. */
export async function openLedger({ dataFolder, database, log }: LedgerSetup): Promise<Result<RecordLedger>> {
  const location = database === undefined ? ok(undefined) : readDatabaseUrl(database);
  if (!location.ok) return location;
  const ledger = new ThreadedLedger({
    outbox: new WorkerClient('outbox-worker', dataFolder),
    book: new WorkerClient('database-worker', { folder: dataFolder, database: location.value } satisfies BookSetup),
    timers: nodeTimers,
    date: () => new Date(),
    log,
  });
  const started = await ledger.start(database === undefined);
  if (started.ok) return ok(ledger);
  await ledger.close();
  return started;
}
