import type { Logger } from 'pino';
import { ok, type Result } from '../../core/result.ts';
import { nodeTimers } from '../../host/timers.ts';
import { WorkerClient } from '../../host/workers.ts';
import { readDatabaseUrl } from '../../scores/location.ts';
import type { DatabaseSetup } from './database-worker.ts';
import type { RecordService } from './score-service.ts';
import { ThreadedScoreService } from './threaded-score-service.ts';

type ScoreServiceSetup = {
  readonly dataFolder: string;
  /** As `--database` gave it. */
  readonly database: string | undefined;
  readonly log: Logger;
};

/** Refuses a database that cannot be reached. A read-only folder that has none is no fault: it may hold only levels. */
export async function openScoreService({
  dataFolder,
  database,
  log,
}: ScoreServiceSetup): Promise<Result<RecordService>> {
  const location = database === undefined ? ok(undefined) : readDatabaseUrl(database);
  if (!location.ok) return location;
  const scoreService = new ThreadedScoreService({
    outbox: new WorkerClient('outbox-worker', dataFolder),
    store: new WorkerClient('database-worker', {
      folder: dataFolder,
      database: location.value,
    } satisfies DatabaseSetup),
    timers: nodeTimers,
    date: () => new Date(),
    log,
  });
  const started = await scoreService.start(database === undefined);
  if (started.ok) return ok(scoreService);
  await scoreService.close();
  return started;
}
