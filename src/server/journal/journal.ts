// What a server keeps of one room or game, so that it outlives the server: a head that is replaced, and entries that
// are added. It knows no game, and no place to keep them.
import { DONE, refuse, type Result } from '../../core/result.ts';

/** Goes up when the shape of a head or an entry changes. */
const JOURNAL_VERSION = 1;

/** A journal that no server has written for this long is removed. */
export const JOURNAL_KEPT_MS = 30 * 24 * 3_600_000;

/** In JSON. */
export type JournalText = { readonly head: string; readonly entries: readonly string[] };

export type JournalChange = {
  /** Whether it replaces all that is stored. */
  readonly isWhole: boolean;
  readonly head: string | undefined;
  /** The place of the first of `entries`, so that a change that is sent twice is made once. */
  readonly from: number;
  readonly entries: readonly string[];
  readonly isUrgent: boolean;
};

/** Where one journal is kept. Nothing here rejects. */
export interface JournalPlace {
  /** Settles once the change is synced. A refusal has a sentence for the player. */
  write(change: JournalChange): Promise<Result<void>>;
  release(how: 'keep' | 'remove'): void;
}

/** The server that has a journal, as Colyseus knows it. */
export type JournalHolder = { readonly processId: string; readonly publicAddress: string };

export type Taking =
  | { readonly is: 'taken'; readonly journal: Journal }
  | { readonly is: 'elsewhere'; readonly holder: JournalHolder; readonly head: string | undefined }
  | { readonly is: 'missing' };

/** `find` takes only one that is stored, `make` begins one if there is none, and `seize` also takes it from a live server. */
export type TakingMode = 'find' | 'make' | 'seize';

/** At most one server can write to a journal. The caller sees to it that it takes none that it has already. */
export interface JournalStore {
  /** Settles once journals can be taken. */
  start(): Promise<void>;
  take(key: string, mode: TakingMode): Promise<Result<Taking>>;
  /** The keys of the urgent journals that no server has. */
  urgent(): Promise<string[]>;
  close(): Promise<void>;
}

export const JOURNAL_CLOSED: Result<never> = refuse('This game has moved to another server.');

/** Old heads are dead weight, so the journal is written anew after this many. */
const MOST_HEADS = 32;

type Pending = { readonly json: string; readonly isOffer: boolean; readonly settle: (saved: Result<void>) => void };

/** `JSON.parse`, for what this program wrote itself and a checksum or Redis has guarded since. */
export const readHead = <Head>(json: string): { readonly version: number; readonly head: Head } =>
  JSON.parse(json) as { version: number; head: Head };

export class Journal {
  /** Whether some server must go on with it after a crash, even if no player asks. It is read at each write. */
  isUrgent = (): boolean => false;
  /** Called when this server may no longer write to it. */
  onLost = (): void => {};
  readonly #place: JournalPlace;
  #head: string | undefined;
  #entries: string[];
  #pending: Pending[] = [];
  #isHeadPending = false;
  #heads = 0;
  /** What is stored is not known to match: it may end in a torn line, or lack a write that failed. */
  #mustRewrite = true;
  #writing: Promise<void> | undefined;
  #fault: Result<void> = DONE;
  /** Undefined while the latest head has been written. */
  #afterHead: (() => void)[] | undefined;
  #isClosed = false;

  constructor(place: JournalPlace, text?: JournalText) {
    this.#place = place;
    this.#head = text?.head;
    this.#entries = [...(text?.entries ?? [])];
  }

  get text(): JournalText | undefined {
    return this.#head === undefined ? undefined : { head: this.#head, entries: this.#entries };
  }

  get isHeadWritten(): boolean {
    return this.#afterHead === undefined;
  }

  /** Undefined if it is new. It throws at one of another version. */
  read<Head, Entry>(): { readonly head: Head; readonly entries: Entry[] } | undefined {
    if (this.#head === undefined) return undefined;
    const { version, head } = readHead<Head>(this.#head);
    if (version !== JOURNAL_VERSION)
      throw new Error(`it is of version ${version}, and this server reads ${JOURNAL_VERSION}`);
    return { head, entries: this.#entries.map((json) => JSON.parse(json) as Entry) };
  }

  /** All that is set, cleared and added in one turn of the event loop is stored together, or not at all. */
  setHead(head: unknown): void {
    const json = JSON.stringify({ version: JOURNAL_VERSION, head });
    if (json === this.#head || this.#isClosed) return;
    this.#head = json;
    this.#isHeadPending = true;
    this.#afterHead ??= [];
    this.#writeSoon();
  }

  /** Drops the entries, for a new game. */
  clear(): void {
    for (const { settle } of this.#pending.splice(0)) settle(JOURNAL_CLOSED);
    this.#entries = [];
    this.#mustRewrite = true;
  }

  /** For what happens only if it is stored, such as a move. After a refusal it is as if it had never been offered. */
  offer(entry: unknown): Promise<Result<void>> {
    return this.#add(entry, true);
  }

  /** For what has happened already. After a refusal it goes with the next write. */
  note(entry: unknown): Promise<Result<void>> {
    return this.#add(entry, false);
  }

  /** Runs actions in order, each once the latest head has been written or refused. */
  afterHead(action: () => void): void {
    if (this.#afterHead) this.#afterHead.push(action);
    else action();
  }

  /** Waits for all writes, and gives the outcome of the last. */
  async settled(): Promise<Result<void>> {
    await this.#writing;
    return this.#isClosed ? JOURNAL_CLOSED : this.#fault;
  }

  /** Writes what is left, and leaves it for any server to take. */
  async putAway(): Promise<void> {
    this.onLost = () => {};
    await this.#writing;
    if (this.#close()) this.#place.release(this.#head === undefined ? 'remove' : 'keep');
  }

  remove(): void {
    const actions = this.#afterHead ?? [];
    if (this.#close()) this.#place.release('remove');
    for (const action of actions) action();
  }

  /** For the store: another server has it, or may take it at any moment. */
  lose(): void {
    if (this.#close()) this.onLost();
  }

  #close(): boolean {
    if (this.#isClosed) return false;
    this.#isClosed = true;
    this.#afterHead = undefined;
    for (const { settle } of this.#pending.splice(0)) settle(JOURNAL_CLOSED);
    return true;
  }

  #add(entry: unknown, isOffer: boolean): Promise<Result<void>> {
    if (this.#isClosed) return Promise.resolve(JOURNAL_CLOSED);
    this.#writeSoon();
    return new Promise((settle) => this.#pending.push({ json: JSON.stringify(entry), isOffer, settle }));
  }

  #writeSoon(): void {
    this.#writing ??= Promise.resolve().then(async () => {
      while (!this.#isClosed && (this.#isHeadPending || this.#pending.length > 0)) await this.#write();
      this.#writing = undefined;
    });
  }

  async #write(): Promise<void> {
    const [entries, batch] = [this.#entries, this.#pending.splice(0)];
    const added = batch.map(({ json }) => json);
    const isWhole = this.#mustRewrite || (this.#isHeadPending && ++this.#heads > MOST_HEADS);
    const change = isWhole
      ? { head: this.#head, from: 0, entries: [...entries, ...added] }
      : { head: this.#isHeadPending ? this.#head : undefined, from: entries.length, entries: added };
    if (isWhole) this.#heads = 0;
    this.#mustRewrite = this.#isHeadPending = false;

    const written = await this.#place.write({ ...change, isWhole, isUrgent: this.isUrgent() });
    this.#fault = this.#isClosed ? JOURNAL_CLOSED : written;
    if (!written.ok) this.#mustRewrite = true;
    for (const { json, isOffer, settle } of batch) {
      if (written.ok || !isOffer) entries.push(json);
      settle(this.#fault);
    }
    if (this.#isHeadPending) return;
    const actions = this.#afterHead ?? [];
    this.#afterHead = undefined;
    for (const action of actions) action();
  }
}
