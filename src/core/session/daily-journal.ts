import type { Result } from '../result.ts';
import type { GameRecord } from '../rules/record.ts';

/** Where a daily game's entries outlive the process. Each settles once its entry is stored. */
export type DailyJournal<Entry> = {
  /** For what happens only if it is stored. */
  readonly offer: (entry: Entry) => Promise<Result<void>>;
  /** For what has happened already. */
  readonly note: (entry: Entry) => Promise<Result<void>>;
};

export type DailyResult = { readonly score: number; readonly durationMs: number; readonly record: GameRecord };
