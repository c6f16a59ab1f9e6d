// Each day's secret, and each player's one ranked try at it. Nothing here knows a game's rules.
import { randomUUID } from 'node:crypto';
import { dayBefore, utcDayOf, type DailyChoice, type DailyOffer } from '../../core/days.ts';
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import type { Timers } from '../../core/session/clock.ts';
import type { DailyJournal, DailyResult } from '../../core/session/daily-journal.ts';
import { nodeTimers } from '../../host/timers.ts';
import { latestPublicDay, type DailyKey } from '../days.ts';
import type { Score } from '../score.ts';

/** What the tries need of the scores. Nothing here rejects. */
export interface DailyStore {
  /** Settles once the games are synced to the outbox. The database follows, however long it is down. */
  keep(scores: readonly Score[]): Promise<void>;
  /** Undefined until a deal has been offered. */
  dailyDeal(key: DailyKey): Promise<Result<string | undefined>>;
  /** Gives the deal that stands, which is another server's if that came first. */
  offerDailyDeal(key: DailyKey, deal: string): Promise<Result<string>>;
  /** Whether the player has claimed it. */
  hasDailyTry(key: DailyKey, player: string): Promise<Result<boolean>>;
  /** True the first time for each player, and false ever after, on any server. */
  claimDailyTry(key: DailyKey, player: string): Promise<Result<boolean>>;
}

/** One game's daily. `Header` is JSON: all that a game needs to begin, or to go on after a crash. */
export type Challenge<Header> = {
  /** The `game` of its records. */
  readonly game: string;
  /** A deck, a table or a seed. The first one that is stored for a day stands, on every server. */
  readonly makeSecret: () => Promise<string>;
  /** Refuses a secret that is damaged. */
  readonly headerOf: (secret: string, name: string) => Result<Header>;
};

export type DailyPlayer = {
  readonly name: string;
  /** A guest has none, and gets only a day that is over. */
  readonly player: string | undefined;
};

export type DailyStart<Header> = DailyPlayer & DailyChoice & { readonly scoreId: string; readonly header: Header };

/** A start that is withdrawn was never played. `Progress` has neither a `header` nor an `isWithdrawn`. */
export type TryEntry<Header, Progress> = DailyStart<Header> | Progress | { readonly isWithdrawn: true };

export type DailyTry<Header, Progress> = { readonly start: DailyStart<Header>; readonly saved: readonly Progress[] };

export type DailyServices = {
  readonly scoreService: DailyStore;
  readonly log: { error(details: object, message: string): void };
};
export type DailyClocks = { readonly timers?: Timers; readonly date?: () => Date };

const CLAIMING_MS = 2000;
const STOPPING = refuse('The server is stopping.');
const NO_DATABASE = refuse('The daily deal cannot start, because the score database is out of reach. Try again soon.');
const NO_SECRET = refuse('Coverdisk could not make the daily deal. Its log says why.');
const NEW_DAY = refuse('A new day has begun, with a new deal.');
const TRY_IS_SPENT = refuse('You have had your ranked try at this deal, so nothing was started.');
const TRY_COMES_FIRST = refuse("Today's deal can be played unranked only after your ranked try.");
const STILL_IN_PLAY = refuse('Ranked games of that deal may still be in play. It opens to all at 01:00 UTC.');
const NOT_FOR_GUESTS = refuse("Guests get yesterday's deal.");

export class DailyTries {
  readonly timers: Timers;
  readonly #services: DailyServices;
  readonly #date: () => Date;
  /** All who ask while a secret is being made wait for that one. */
  readonly #awaited = new Map<string, Promise<Result<string>>>();
  #isClosed = false;

  constructor(services: DailyServices, { timers = nodeTimers, date = () => new Date() }: DailyClocks = {}) {
    this.#services = services;
    this.timers = timers;
    this.#date = date;
  }

  /** The day of a game that starts now. */
  today(): string {
    return utcDayOf(this.#date().getTime());
  }

  /** The latest day that anyone may play. */
  publicDay(): string {
    return latestPublicDay(this.#date());
  }

  async offer(game: string, player: string): Promise<DailyOffer> {
    const [day, yesterday] = [this.today(), this.publicDay()];
    const hasTried = await this.#services.scoreService.hasDailyTry({ game, day }, player);
    return { day, yesterday, rankedTry: hasTried.ok ? (hasTried.value ? 'spent' : 'open') : 'unknown' };
  }

  /** Starts just what was chosen, or nothing. A secret goes only to a ranked try, and to those who have had theirs. */
  async start<Header>(
    challenge: Challenge<Header>,
    { name, player }: DailyPlayer,
    choice: DailyChoice,
    journal: DailyJournal<TryEntry<Header, never>>,
  ): Promise<Result<DailyStart<Header>>> {
    const { day, isRanked } = choice;
    const key = { game: challenge.game, day };
    if (this.#isClosed) return STOPPING;
    if (!this.#isOffered(choice)) return NEW_DAY;
    const secret = await this.#secretOf(key, challenge.makeSecret);
    if (this.#isClosed) return STOPPING;
    if (!secret.ok) return secret;
    const header = challenge.headerOf(secret.value, name);
    if (!header.ok) {
      this.#services.log.error(key, `The daily deal in the database is damaged: ${header.why}`);
      return NO_SECRET;
    }
    // A day's records are opened a fixed time after it ends, so none of its ranked games may begin later.
    if (!this.#isOffered(choice)) return NEW_DAY;
    const admitted = await this.#admit(key, player, isRanked);
    if (this.#isClosed) return STOPPING;
    if (!admitted.ok) return admitted;

    // The game is stored before the try is spent, so no crash can leave a player with neither.
    const start = { name, player, day, isRanked, scoreId: randomUUID(), header: header.value };
    const stored = await journal.offer(start);
    if (!stored.ok) return stored;
    if (!isRanked || (await this.#claim(key, player!))) return ok(start);
    await journal.note({ isWithdrawn: true });
    return TRY_IS_SPENT;
  }

  /** The game that a journal holds, if any. */
  resume<Header, Progress extends object>(
    game: string,
    entries: readonly TryEntry<Header, Progress>[],
  ): DailyTry<Header, Progress> | undefined {
    const last = entries.findLastIndex((entry) => 'header' in entry || 'isWithdrawn' in entry);
    if (last < 0 || 'isWithdrawn' in entries[last]!) return undefined;
    const start = entries[last] as DailyStart<Header>;
    // The last server may have stopped before it could.
    if (start.isRanked) void this.#claim({ game, day: start.day }, start.player!);
    return { start, saved: entries.slice(last + 1) as Progress[] };
  }

  /** Gives the id of the score once that is safe, if the game is ranked. Keeping it twice does no harm. */
  async keep(start: DailyStart<unknown>, board: string, result: DailyResult): Promise<string | undefined> {
    const { name, player, day, isRanked, scoreId: id } = start;
    if (player === undefined || !isRanked) return undefined;
    const endedAt = this.#date().toISOString();
    await this.#services.scoreService.keep([{ ...result, id, board, player, name, day, endedAt }]);
    return id;
  }

  close(): void {
    this.#isClosed = true;
  }

  #isOffered({ day, isRanked }: DailyChoice): boolean {
    const today = this.today();
    return day === today || (!isRanked && (day === dayBefore(today) || day === this.publicDay()));
  }

  #secretOf(key: DailyKey, make: () => Promise<string>): Promise<Result<string>> {
    const name = `${key.game} ${key.day}`;
    const secret =
      this.#awaited.get(name) ??
      this.#fetchSecret(key, make)
        .catch((fault: unknown) => {
          this.#services.log.error({ err: fault, ...key }, 'The daily deal could not be made.');
          return NO_SECRET;
        })
        .finally(() => this.#awaited.delete(name));
    this.#awaited.set(name, secret);
    return secret;
  }

  async #fetchSecret(key: DailyKey, make: () => Promise<string>): Promise<Result<string>> {
    const { scoreService } = this.#services;
    const found = await scoreService.dailyDeal(key);
    if (!found.ok) return NO_DATABASE;
    if (found.value !== undefined) return ok(found.value);
    const stored = await scoreService.offerDailyDeal(key, await make());
    return stored.ok ? stored : NO_DATABASE;
  }

  async #admit(key: DailyKey, player: string | undefined, isRanked: boolean): Promise<Result<void>> {
    if (!isRanked && key.day <= this.publicDay()) return DONE;
    const isTodays = key.day === this.today();
    if (player === undefined) return isTodays ? NOT_FOR_GUESTS : STILL_IN_PLAY;
    const hasTried = await this.#services.scoreService.hasDailyTry(key, player);
    if (!hasTried.ok) return NO_DATABASE;
    if (hasTried.value !== isRanked) return DONE;
    return isRanked ? TRY_IS_SPENT : isTodays ? TRY_COMES_FIRST : STILL_IN_PLAY;
  }

  /** False if the try was spent already. A claim that gets no answer may have spent it, so the game is played. */
  async #claim(key: DailyKey, player: string): Promise<boolean> {
    const claimed = await this.#services.scoreService.claimDailyTry(key, player);
    if (!claimed.ok && !this.#isClosed) this.timers.after(CLAIMING_MS, () => void this.#claim(key, player));
    return !claimed.ok || claimed.value;
  }
}
