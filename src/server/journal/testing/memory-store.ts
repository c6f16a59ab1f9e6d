// Journals in memory. A new server on the same store finds what the last one had written.
import { DONE, ok, type Result } from '../../../core/result.ts';
import { Journal, type JournalStore, type JournalText, type TakingMode } from '../journal.ts';

export class MemoryStore implements JournalStore {
  readonly stored = new Map<string, JournalText & { isUrgent: boolean }>();
  /** Stands for the sync. */
  sync = (): Result<void> | Promise<Result<void>> => DONE;
  readonly #held = new Map<string, Journal>();

  open(key: string) {
    this.#held.get(key)?.lose();
    const journal: Journal = new Journal(
      {
        write: async ({ head, from, entries, isUrgent }) => {
          const synced = await this.sync();
          const before = this.stored.get(key);
          if (!synced.ok || this.#held.get(key) !== journal) return synced;
          const all = [...(before?.entries.slice(0, from) ?? []), ...entries];
          this.stored.set(key, { head: head ?? before!.head, entries: all, isUrgent });
          return DONE;
        },
        release: (how) => {
          this.#held.delete(key);
          if (how === 'remove') this.stored.delete(key);
        },
      },
      this.stored.get(key),
    );
    this.#held.set(key, journal);
    return journal;
  }

  /** As at a SIGKILL, nothing more is written. */
  kill() {
    const held = [...this.#held.values()];
    this.#held.clear();
    for (const journal of held) journal.lose();
  }

  async take(key: string, mode: TakingMode) {
    const isMissing = mode === 'find' && !this.stored.has(key);
    return ok(isMissing ? ({ is: 'missing' } as const) : ({ is: 'taken', journal: this.open(key) } as const));
  }

  async urgent() {
    return [...this.stored].flatMap(([key, { isUrgent }]) => (isUrgent && !this.#held.has(key) ? [key] : []));
  }

  async start() {}

  async close() {}
}
