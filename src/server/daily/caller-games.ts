// The daily games of callers who have a key. Each has a journal as a room does, and goes on when its line drops.
import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { DailyChoice } from '../../core/days.ts';
import type { Journal, JournalStore, TakingMode } from '../journal/journal.ts';
import type { DailyDeals, DailyEntry, DailyGame } from '../../scores/daily/daily-deals.ts';
import type { DailyPlayer } from '../../scores/daily/daily-tries.ts';

const PREFIX = 'call-';
const FULL = refuse('This server has no space for more daily games. Try again in a few minutes.');
const STOPPING = refuse('The server is stopping.');
const UNREADABLE = refuse('Your saved game cannot be read. The log of the server says why.');

const keyOf = (game: TerminalGame, player: string): string =>
  PREFIX + createHash('sha256').update(`${game} ${player}`).digest('hex').slice(0, 32);

export const isCallerGame = (key: string): boolean => key.startsWith(PREFIX);

type Head = { readonly game: TerminalGame };
type Found = Result<DailyGame | undefined>;

type CallerGamesSetup = {
  readonly deals: Pick<DailyDeals, 'start' | 'resume'>;
  readonly journals: JournalStore;
  /** The most games at once. */
  readonly capacity: number;
  readonly log: Pick<Logger, 'warn'>;
};

export class CallerGames {
  readonly #setup: CallerGamesSetup;
  readonly #games = new Map<string, { readonly game: DailyGame; readonly journal: Journal }>();
  /** By key. No journal may be taken twice. */
  readonly #busy = new Map<string, Promise<unknown>>();
  #isClosed = false;

  constructor(setup: CallerGamesSetup) {
    this.#setup = setup;
  }

  /** The player's game in play, which comes here from any other server. */
  find(game: TerminalGame, player: string): Promise<Found> {
    const key = keyOf(game, player);
    return this.#inTurn(key, () => this.#findForPlayer(key));
  }

  /** A game that is in play comes before any choice. */
  play(
    game: TerminalGame,
    who: DailyPlayer & { readonly player: string },
    choice: DailyChoice,
  ): Promise<Result<DailyGame>> {
    const key = keyOf(game, who.player);
    return this.#inTurn(key, async () => {
      const found = await this.#findForPlayer(key);
      if (!found.ok || found.value) return found as Result<DailyGame>;
      if (this.#games.size >= this.#setup.capacity) return FULL;
      const taken = await this.#take(key, 'seize');
      if (!taken.ok) return taken;
      const journal = taken.value!;
      journal.clear();
      journal.setHead({ game } satisfies Head);
      const started = await this.#setup.deals.start(game, who, choice, journal);
      if (started.ok) this.#hold(key, started.value, journal);
      // A start that was cut short may have spent the try, so its journal stays.
      else if (this.#isClosed) await journal.putAway();
      else journal.remove();
      return started;
    });
  }

  /** For a game whose server has stopped, so that it ends on time even if nobody calls. */
  async takeOver(key: string): Promise<void> {
    await this.#inTurn(key, async () => (this.#games.has(key) ? ok(undefined) : this.#resume(key, 'find')));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const closing = [...this.#games.values()].map(({ game: { session }, journal }) => {
      session.noteClock();
      session.close();
      return journal.putAway();
    });
    await Promise.all(closing);
  }

  async #inTurn<T>(key: string, action: () => Promise<Result<T>>): Promise<Result<T>> {
    while (this.#busy.has(key)) await this.#busy.get(key);
    if (this.#isClosed) return STOPPING;
    const result = action().finally(() => this.#busy.delete(key));
    this.#busy.set(key, result);
    return result;
  }

  async #findForPlayer(key: string): Promise<Found> {
    // Only a write shows whether another server has taken the game since.
    const held = this.#games.get(key)?.game.session;
    held?.wake();
    await held?.checkpoint();
    if (!this.#games.has(key)) {
      const resumed = await this.#resume(key, 'seize');
      if (!resumed.ok) return resumed;
      await resumed.value?.session.settled();
    }
    const game = this.#games.get(key)?.game;
    game?.session.wake();
    return ok(game);
  }

  async #take(key: string, mode: TakingMode): Promise<Result<Journal | undefined>> {
    const taken = await this.#setup.journals.take(key, mode);
    if (!taken.ok || taken.value.is !== 'taken') return taken.ok ? ok(undefined) : taken;
    taken.value.journal.isUrgent = () => true;
    return ok(taken.value.journal);
  }

  async #resume(key: string, mode: TakingMode): Promise<Found> {
    const taken = await this.#take(key, mode);
    if (!taken.ok || !taken.value) return taken.ok ? ok(undefined) : taken;
    const journal = taken.value;
    try {
      const saved = journal.read<Head, DailyEntry>();
      const game = saved && this.#setup.deals.resume(saved.head.game, saved.entries, journal);
      if (game) this.#hold(key, game, journal);
      else journal.remove();
      return ok(game);
    } catch (err) {
      this.#setup.log.warn({ err }, "A caller's saved game cannot be read.");
      await journal.putAway();
      return UNREADABLE;
    }
  }

  #hold(key: string, game: DailyGame, journal: Journal): void {
    this.#games.set(key, { game, journal });
    journal.onLost = () => {
      this.#games.delete(key);
      game.session.close();
    };
    game.session.subscribe(({ outcome }) => {
      if (!outcome) return;
      this.#games.delete(key);
      journal.remove();
    });
  }
}
