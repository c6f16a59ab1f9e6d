// Journals on a disk. Each has a file of its own, so damage to one harms no other. A line is a checksum, a letter for
// its kind, and JSON.
import { closeSync, existsSync, fdatasync, fstatSync, fsync, ftruncateSync, mkdirSync, openSync } from 'node:fs';
import { constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { namesIn } from '../../host/files.ts';
import { errorCode, fileFault } from '../../host/system-error.ts';
import { JOURNAL_KEPT_MS, type JournalChange, type JournalText } from './journal.ts';

export type FileTask =
  | { readonly type: 'read' | 'remove'; readonly key: string }
  | { readonly type: 'write'; readonly key: string; readonly change: JournalChange }
  | { readonly type: 'list-urgent' }
  | { readonly type: 'remove-old' };

export type FileOutcome = {
  readonly text?: JournalText;
  readonly keys?: string[];
  /** Why the task was not done. */
  readonly fault?: string;
  /** For the log. */
  readonly warning?: string;
};

const ENDING = '.journal';
const DRAFT = '.draft';
/** Fewer than the files that a process may have open. */
const MOST_AT_ONCE = 128;
const [syncData, sync] = [promisify(fdatasync), promisify(fsync)];

const checksum = (text: string): string => crc32(text).toString(16).padStart(8, '0');

/** The letter is `h` for a head and `e` for an entry, as a capital while the journal is urgent. */
function linesOf({ head, entries, isUrgent }: JournalChange): string {
  const line = (kind: string, json: string): string => {
    const text = `${isUrgent ? kind.toUpperCase() : kind} ${json}`;
    return `${checksum(text)} ${text}\n`;
  };
  return (head === undefined ? '' : line('h', head)) + entries.map((json) => line('e', json)).join('');
}

type Contents = { readonly text?: JournalText; readonly isUrgent: boolean; readonly isTorn: boolean };

/** Only the last line can be torn, and that was never acknowledged. A bad line before it gives no text. */
function parse(file: string): Contents {
  const lines = file.replace(/\n$/, '').split('\n');
  const bad = lines.findIndex((line) => line.slice(0, 8) !== checksum(line.slice(9)) || line.length < 12);
  const good = bad < 0 ? lines : lines.slice(0, bad);
  const ofKind = (kind: string): string[] =>
    good.flatMap((line) => (line[9]!.toLowerCase() === kind ? [line.slice(11)] : []));
  const head = ofKind('h').at(-1);
  const isWhole = head !== undefined && good.length >= lines.length - 1;
  const text = isWhole ? { head, entries: ofKind('e') } : undefined;
  return { text, isUrgent: /[HE]/.test(good.at(-1)?.[9] ?? ''), isTorn: bad >= 0 };
}

export class JournalFiles {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The tasks of different keys run together, so that the disk can sync their files in one go. */
  async run(tasks: readonly FileTask[]): Promise<FileOutcome[]> {
    const outcomes: FileOutcome[] = [];
    const latest = new Map<string, Promise<unknown>>();
    for (let start = 0; start < tasks.length; start += MOST_AT_ONCE) {
      const running = tasks.slice(start, start + MOST_AT_ONCE).map((task) => {
        const key = 'key' in task ? task.key : '';
        const outcome = Promise.resolve(latest.get(key))
          .then(() => this.#do(task))
          .catch((error: unknown) => ({ fault: fileFault(error) }));
        latest.set(key, outcome);
        return outcome;
      });
      outcomes.push(...(await Promise.all(running)));
    }
    if (tasks.some((task) => task.type === 'write' && task.change.isWhole)) await this.#syncFolder();
    return outcomes;
  }

  async #do(task: FileTask): Promise<FileOutcome> {
    if (task.type === 'list-urgent') return { keys: this.#keys().filter((key) => this.#needsServer(key)) };
    if (task.type === 'remove-old') return this.#removeOld();
    const path = this.#pathOf(task.key);
    if (task.type !== 'write') return task.type === 'read' ? this.#read(path) : (rmSync(path, { force: true }), {});
    await (task.change.isWhole ? this.#replace(path, task.change) : this.#append(path, task.change));
    return {};
  }

  #pathOf(key: string): string {
    return join(this.#folder, key + ENDING);
  }

  #keys(): string[] {
    return namesIn(this.#folder).flatMap((name) => (name.endsWith(ENDING) ? [name.slice(0, -ENDING.length)] : []));
  }

  /** A damaged one is listed too, so that the log hears of it at the start. */
  #needsServer(key: string): boolean {
    try {
      const { text, isUrgent } = parse(readFileSync(this.#pathOf(key), 'utf8'));
      return isUrgent || !text;
    } catch {
      return false;
    }
  }

  #read(path: string): FileOutcome {
    if (!existsSync(path)) return {};
    const { text, isTorn } = parse(readFileSync(path, 'utf8'));
    if (text)
      return { text, warning: isTorn ? `${path} ends in a torn write. The game goes on without it.` : undefined };
    renameSync(path, `${path}.damaged`);
    return { warning: `${path} is damaged, so its game is lost. The file now ends in .damaged.` };
  }

  #removeOld(): FileOutcome {
    for (const name of namesIn(this.#folder).filter((each) => each.includes(ENDING))) {
      const path = join(this.#folder, name);
      if (Date.now() - statSync(path).mtimeMs > JOURNAL_KEPT_MS) rmSync(path);
    }
    return {};
  }

  async #replace(path: string, change: JournalChange): Promise<void> {
    // It holds decks and seeds.
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const file = openSync(path + DRAFT, 'w');
    try {
      try {
        writeFileSync(file, linesOf(change));
        await syncData(file);
      } finally {
        closeSync(file);
      }
      renameSync(path + DRAFT, path);
    } catch (error) {
      rmSync(path + DRAFT, { force: true });
      throw error;
    }
  }

  async #append(path: string, change: JournalChange): Promise<void> {
    // A file that has gone must not be made again without its beginning.
    const file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
    const { size } = fstatSync(file);
    try {
      writeFileSync(file, linesOf(change));
      await syncData(file);
    } catch (error) {
      // A move that is refused must not come back after a restart.
      if (errorCode(error) !== 'EROFS' && size > 0) ftruncateSync(file, size);
      throw error;
    } finally {
      closeSync(file);
    }
  }

  async #syncFolder(): Promise<void> {
    try {
      const folder = openSync(this.#folder, 'r');
      await sync(folder).finally(() => closeSync(folder));
    } catch {
      // Windows and some network shares cannot sync a folder.
    }
  }
}
