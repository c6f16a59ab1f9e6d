import { randomUUID } from 'node:crypto';
import type { Timers } from '../../core/session/clock.ts';
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import { nodeTimers } from '../../host/timers.ts';
import type { DailyChoice, DailyOffer } from '../../games/patience/daily.ts';
import { dayBefore, utcDayOf } from '../../core/days.ts';
import { type DailyKey } from '../days.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import { DAILY_RULES } from './daily-rules.ts';
import { newRecord, type GameRecord } from '../../core/rules/record.ts';
import { DailySession, type DailyJournal, type DailyProgress, type DailyResult } from './daily-session.ts';
import type { Pile } from '../../games/patience/cards.ts';
import { cardsOf, parseDeal } from '../../games/patience/deal.ts';
import type { Score } from '../score.ts';

/** Where winnable decks come from. */
export interface Shuffler {
  shuffle(game: TerminalGame): Promise<Pile>;
  close(): Promise<void>;
}

/** What the daily deals need of the scores. Nothing here rejects. */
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

type FaultLog = { error(details: object, message: string): void };

const NO_DATABASE = 'The daily deal cannot start, because the score database is out of reach. Try again soon.';
const NO_DECK = 'Coverdisk could not deal the daily cards. Its log says why.';

type Key = { readonly game: TerminalGame; readonly day: string };

/** Each day's cards. The first player to ask has them shuffled, and the score service makes every server agree. */
function dailyDecks(scoreService: DailyStore, shuffler: Shuffler, log: FaultLog): (key: Key) => Promise<Result<Pile>> {
  /** All who ask during a shuffle wait for that one. */
  const awaited = new Map<string, Promise<Result<Pile>>>();

  return (key) => {
    const name = `${key.game} ${key.day}`;
    const cards =
      awaited.get(name) ??
      fetchDeck(key)
        .catch((fault: unknown) => {
          log.error({ err: fault, ...key }, 'The daily deal could not be made.');
          return refuse(NO_DECK);
        })
        .finally(() => awaited.delete(name));
    awaited.set(name, cards);
    return cards;
  };

  async function fetchDeck(key: Key): Promise<Result<Pile>> {
    let stored = await scoreService.dailyDeal(key);
    if (stored.ok && stored.value === undefined)
      stored = await scoreService.offerDailyDeal(key, (await shuffler.shuffle(key.game)).join(' '));
    if (!stored.ok) return refuse(NO_DATABASE);
    const deal = parseDeal({ cards: stored.value?.split(' ') });
    if (deal.ok) return ok(cardsOf(deal.value));
    log.error(key, `The daily deal in the database is damaged: ${deal.why}`);
    return refuse(NO_DECK);
  }
}

/** A game of the day's deal, with its clock running. It has no undo, no hint and no pause. */
export type DailyGame = {
  /** A date in UTC, such as `2026-03-14`. */
  readonly day: string;
  /**
   * A snapshot shows the end only when the score is safe on the disk.
   * Any end but the rules' own has the status `timeout`, with no points in Peanuts and the foundations' in 13 Out.
   */
  readonly session: DailySession;
  readonly isRanked: boolean;
};

export type DailyPlayer = {
  readonly name: string;
  /** A guest has none, and gets only yesterday's deal. */
  readonly player: string | undefined;
};

type DailyStart = DailyPlayer & DailyChoice & { readonly scoreId: string; readonly header: GameRecord };

/** A journal holds a start and its progress. A start that is withdrawn was never played. */
export type DailyEntry = DailyStart | DailyProgress | { readonly isWithdrawn: true };

/** For a guest, who could not be known again. */
export const NO_JOURNAL: DailyJournal<DailyEntry> = {
  offer: () => Promise.resolve(DONE),
  note: () => Promise.resolve(DONE),
};

export interface DailyDeals {
  /** The day of a game that starts now. */
  today(): string;
  offer(game: TerminalGame, player: string): Promise<DailyOffer>;
  /** Starts just what was chosen, or nothing. Today's cards go only to a ranked try, and to those who have had theirs. */
  start(
    game: TerminalGame,
    who: DailyPlayer,
    choice: DailyChoice,
    journal: DailyJournal<DailyEntry>,
  ): Promise<Result<DailyGame>>;
  /** Goes on with the game that a journal holds, if any. Its clock waits for `session.wake`. */
  resume(game: TerminalGame, saved: readonly DailyEntry[], journal: DailyJournal<DailyEntry>): DailyGame | undefined;
  close(): Promise<void>;
}

type Surroundings = { readonly shuffler: Shuffler; readonly timers?: Timers; readonly date?: () => Date };

const STOPPING = refuse('The server is stopping.');
const CLAIMING_MS = 2000;
const NEW_DAY = refuse('A new day has begun, with a new deal.');
const TRY_IS_SPENT = refuse('You have had your ranked try at this deal, so nothing was started.');
const TRY_COMES_FIRST = refuse("Today's deal can be played unranked only after your ranked try.");
const NOT_FOR_GUESTS = refuse("Guests get yesterday's deal.");

export function openDailyDeals(
  { scoreService, log }: { readonly scoreService: DailyStore; readonly log: FaultLog },
  { shuffler, timers = nodeTimers, date = () => new Date() }: Surroundings,
): DailyDeals {
  const deckFor = dailyDecks(scoreService, shuffler, log);
  let isClosed = false;

  const today = (): string => utcDayOf(date().getTime());

  async function offer(game: TerminalGame, player: string): Promise<DailyOffer> {
    const day = today();
    const hasTried = await scoreService.hasDailyTry({ game, day }, player);
    return { day, yesterday: dayBefore(day), rankedTry: hasTried.ok ? (hasTried.value ? 'spent' : 'open') : 'unknown' };
  }

  const isOffered = ({ day, isRanked }: DailyChoice): boolean =>
    day === today() || (!isRanked && day === dayBefore(today()));

  async function admit(key: Key, player: string | undefined, isRanked: boolean): Promise<Result<void>> {
    if (!isRanked && key.day !== today()) return DONE;
    if (player === undefined) return NOT_FOR_GUESTS;
    const hasTried = await scoreService.hasDailyTry(key, player);
    if (!hasTried.ok) return refuse(NO_DATABASE);
    return hasTried.value !== isRanked ? DONE : isRanked ? TRY_IS_SPENT : TRY_COMES_FIRST;
  }

  /** False if the try was spent already. A claim that gets no answer may have spent it, so the game is played. */
  async function claim(key: Key, player: string): Promise<boolean> {
    const claimed = await scoreService.claimDailyTry(key, player);
    if (!claimed.ok && !isClosed) timers.after(CLAIMING_MS, () => void claim(key, player));
    return !claimed.ok || claimed.value;
  }

  function open(
    game: TerminalGame,
    begun: DailyStart,
    saved: readonly DailyProgress[],
    journal: DailyJournal<DailyEntry>,
  ): DailyGame {
    const { name, player, day, isRanked, scoreId: id, header } = begun;
    const rules = DAILY_RULES[game];
    async function keep(result: DailyResult): Promise<string | undefined> {
      if (player === undefined || !isRanked) return undefined;
      await scoreService.keep([
        { ...result, id, board: rules.board, player, name, day, endedAt: date().toISOString() },
      ]);
      return id;
    }
    return { day, isRanked, session: new DailySession({ rules, header, saved, journal, timers, keep }) };
  }

  async function start(
    game: TerminalGame,
    who: DailyPlayer,
    choice: DailyChoice,
    journal: DailyJournal<DailyEntry>,
  ): Promise<Result<DailyGame>> {
    const { name, player } = who;
    const { day, isRanked } = choice;
    if (isClosed) return STOPPING;
    if (!isOffered(choice)) return NEW_DAY;
    const cards = await deckFor({ game, day });
    if (isClosed) return STOPPING;
    if (!cards.ok) return cards;
    // A day's records are opened a fixed time after it ends, so none of its ranked games may begin later.
    if (!isOffered(choice)) return NEW_DAY;
    const admitted = await admit({ game, day }, player, isRanked);
    if (isClosed) return STOPPING;
    if (!admitted.ok) return admitted;

    // The game is stored before the try is spent, so no crash can leave a player with neither.
    const rules = DAILY_RULES[game];
    const header = newRecord(rules.game, rules.setupOf(cards.value), [name]);
    const begun = { name, player, day, isRanked, scoreId: randomUUID(), header };
    const stored = await journal.offer(begun);
    if (!stored.ok) return stored;
    if (isRanked && !(await claim({ game, day }, player!))) {
      await journal.note({ isWithdrawn: true });
      return TRY_IS_SPENT;
    }
    const dealt = open(game, begun, [], journal);
    dealt.session.wake();
    return ok(dealt);
  }

  function resume(
    game: TerminalGame,
    saved: readonly DailyEntry[],
    journal: DailyJournal<DailyEntry>,
  ): DailyGame | undefined {
    const last = saved.findLastIndex((entry) => !('at' in entry));
    const begun = saved[last];
    if (!begun || !('header' in begun)) return undefined;
    // The last server may have stopped before it could.
    if (begun.isRanked) void claim({ game, day: begun.day }, begun.player!);
    return open(game, begun, saved.slice(last + 1) as DailyProgress[], journal);
  }

  return {
    today,
    offer,
    start,
    resume,
    close() {
      isClosed = true;
      return shuffler.close();
    },
  };
}
