// The journals and the outbox share one thread, since each thread costs 12 MB.
import { WorkerClient } from '../../host/workers.ts';
import type { Score } from '../../scores/score.ts';
import type { FileOutcome, FileTask } from '../journal/journal-files.ts';

export type DiskQuestion = { readonly tasks: readonly FileTask[] } | { readonly scores: readonly Score[] };

/** What became of one game. */
export type Receipt = {
  readonly fault: string | undefined;
  /** The whole game as a sentence for the log, if no disk took it. */
  readonly unsaved: string | undefined;
};

export type DiskThread = {
  readonly runTasks: (tasks: readonly FileTask[]) => Promise<FileOutcome[]>;
  readonly putInOutbox: (scores: readonly Score[]) => Promise<Receipt[]>;
  close(): Promise<void>;
};

export function openDiskThread(dataFolder: string): DiskThread {
  const worker = new WorkerClient<DiskQuestion, FileOutcome[] | Receipt[]>('disk-worker', dataFolder);
  return {
    runTasks: (tasks) => worker.ask({ tasks }) as Promise<FileOutcome[]>,
    putInOutbox: (scores) => worker.ask({ scores }) as Promise<Receipt[]>,
    close: () => worker.close(),
  };
}
