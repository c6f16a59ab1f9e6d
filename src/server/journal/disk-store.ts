// The journals of a server that runs alone. Another thread does the work on the disk, for many rooms at a time.
import type { Logger } from 'pino';
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import { errorMessage } from '../../host/system-error.ts';
import type { DiskThread } from '../disk/disk-thread.ts';
import type { FileOutcome, FileTask } from './journal-files.ts';
import { Journal, type JournalChange, type JournalStore, type Taking, type TakingMode } from './journal.ts';

/** Not at the start, so that pages can come back after an outage of any length. */
const TIDYING_MS = 3_600_000;

export class DiskStore implements JournalStore {
  readonly #runTasks: DiskThread['runTasks'];
  readonly #log: Pick<Logger, 'info' | 'warn'>;
  readonly #tidying = setInterval(() => void this.#do({ type: 'remove-old' }), TIDYING_MS).unref();
  #queue: { readonly task: FileTask; readonly settle: (outcome: FileOutcome) => void }[] = [];
  #working: Promise<void> | undefined;
  /** Those that the last server left, until each is taken. No other can be left while this one runs. */
  readonly #urgent: Promise<Set<string>>;
  /** An outage is a line in the log, and not a line for each move. */
  #fault: string | undefined;

  constructor(runTasks: DiskThread['runTasks'], log: Pick<Logger, 'info' | 'warn'>) {
    this.#runTasks = runTasks;
    this.#log = log;
    this.#urgent = this.#do({ type: 'list-urgent' }).then(({ keys }) => new Set(keys));
  }

  async start(): Promise<void> {
    await this.#urgent;
  }

  async take(key: string, mode: TakingMode): Promise<Result<Taking>> {
    const { text, fault, warning } = await this.#do({ type: 'read', key });
    if (warning) this.#log.warn(warning);
    if (fault) return this.#refuse(fault);
    const urgent = await this.#urgent;
    urgent.delete(key);
    if (!text && mode === 'find') return ok({ is: 'missing' });
    const release = (how: 'keep' | 'remove'): void => {
      if (how === 'remove') void this.#do({ type: 'remove', key });
    };
    return ok({ is: 'taken', journal: new Journal({ write: (change) => this.#write(key, change), release }, text) });
  }

  async urgent(): Promise<string[]> {
    return [...(await this.#urgent)];
  }

  async close(): Promise<void> {
    clearInterval(this.#tidying);
    await this.#working;
  }

  async #write(key: string, change: JournalChange): Promise<Result<void>> {
    const { fault } = await this.#do({ type: 'write', key, change });
    if (fault) return this.#refuse(fault);
    if (this.#fault) this.#log.info('Games are being saved again.');
    this.#fault = undefined;
    return DONE;
  }

  #refuse(fault: string): Result<never> {
    if (fault !== this.#fault)
      this.#log.warn(`Games cannot be saved in the data folder, so moves are refused. ${fault}`);
    this.#fault = fault;
    const cause = fault.startsWith('Its disk') ? fault : 'Its log says why.';
    return refuse(`The server cannot save the game, so nothing was played. ${cause}`);
  }

  /** What comes during one sync waits, and shares the next. */
  #do(task: FileTask): Promise<FileOutcome> {
    this.#working ??= Promise.resolve().then(async () => {
      while (this.#queue.length > 0) {
        const batch = this.#queue.splice(0);
        const outcomes = await this.#runTasks(batch.map((each) => each.task)).catch((error: unknown) =>
          batch.map(() => ({ fault: `Its thread failed: ${errorMessage(error)}` })),
        );
        for (const [index, { settle }] of batch.entries()) settle(outcomes[index]!);
      }
      this.#working = undefined;
    });
    return new Promise((settle) => this.#queue.push({ task, settle }));
  }
}
