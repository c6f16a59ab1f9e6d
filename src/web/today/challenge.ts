// Opens a daily challenge, whatever the game: on the server if it can rank one, and otherwise from the date.
import { batch, signal, type Signal } from '@preact/signals';
import { isDay, LONGEST_DAILY_GAME_MS, utcDayOf, type DailyChoice } from '../../core/days.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { Timers } from '../../core/session/clock.ts';
import { quote } from '../../core/text/text.ts';
import { isOffer, type OfferNews, type StartRequest } from '../../protocol/games/challenge.ts';
import type { ScoreRow } from '../../protocol/scores.ts';
import type { LinkState, RoomLink } from '../online/room-link.ts';
import { challengeResults, noteChallenge, noteChallengeBegun, type ChallengeResult } from './results.ts';
import { isTryInPlay, openTries, setOpenTry } from './tries.ts';

/** A server that is there, but has a silent database. */
const OFFER_MS = 6000;
const REDIAL_MS = 2000;

export type Achieved = Pick<ChallengeResult, 'words' | 'merit'>;

export type ChallengeState =
  | { readonly is: 'opening' }
  | { readonly is: 'refused'; readonly why: string }
  /** The game makes it from the date. A game that is stored for that day keeps its own `isLate`. */
  | { readonly is: 'local'; readonly day: string; readonly isLate: boolean }
  /** The try is spent, or the player has not asked for it: they came by a reload, or by Back. */
  | { readonly is: 'offered'; readonly offer: OfferNews; readonly refusal?: string }
  /** `key` differs for each game. */
  | { readonly is: 'served'; readonly key: string };

export type ChallengeClient<News> = {
  readonly game: string;
  /** Whether this browser has an unfinished game of that day, made from the date. */
  readonly hasLocalGame: (day: string) => boolean;
  /** All news but the offer. `key` differs for each game. */
  readonly hear: (news: News, key: string) => void;
  /** For a try whose end this page has not seen. */
  readonly achievedIn: (row: ScoreRow) => Achieved;
  /** Called once for a try that began here and ended unseen, with its score if it has one in the table. */
  readonly onMissedEnd?: (day: string, row: ScoreRow | undefined) => void;
};

/** What a challenge needs of the page. */
export type ChallengePage<Request, News> = {
  /** The value of `daily` in the address. */
  readonly asked: string;
  /** What the browser's history has for this visit. It has nothing until a reload, or Back. */
  readonly visit: { readonly localDay?: string } | undefined;
  readonly rememberLocal: (day: string) => void;
  readonly connect: (hear: (news: News | OfferNews) => void) => RoomLink<Request | StartRequest> & { close(): void };
  readonly hasServer: () => Promise<boolean>;
  readonly ownRow: (game: string, day: string) => Promise<Result<ScoreRow | undefined>>;
  readonly timers: Timers;
};

function readDay(asked: string, today: string): Result<string> {
  if (asked === '') return ok(today);
  if (!isDay(asked)) return refuse(`${quote(asked)} is not a date. A daily link ends with one such as ${today}.`);
  return asked > today ? refuse(`The challenge of ${asked} is not out yet. Each day begins at 00:00 UTC.`) : ok(asked);
}

const today = (): string => utcDayOf(Date.now());

export class Challenge<Request = never, News = never> {
  readonly state: Signal<ChallengeState> = signal({ is: 'opening' });
  readonly link: RoomLink<Request | StartRequest> & { close(): void };
  readonly game: string;
  readonly #game: ChallengeClient<News>;
  readonly #page: ChallengePage<Request, News>;
  #offer: OfferNews | undefined;
  /** What to start at the next offer: the ranked try, or practice of a day. */
  #wanted: 'ranked' | { readonly day: string } | undefined;
  #isStarting = false;
  #hasHeard = false;
  #hasEnded = false;
  #isClosed = false;
  #wasRejoining = false;
  readonly #stops: (() => void)[] = [];

  constructor(game: ChallengeClient<News>, page: ChallengePage<Request, News>) {
    this.game = game.game;
    this.#game = game;
    this.#page = page;
    this.link = page.connect((news) => batch(() => this.#hear(news)));
  }

  open(): void {
    const { asked, visit, hasServer, timers } = this.#page;
    const day = visit?.localDay === undefined ? readDay(asked, today()) : ok(visit.localDay);
    if (!day.ok) return void (this.state.value = { is: 'refused', why: day.why });
    // A try that began before midnight is still in play after it.
    const isInPlay = isTryInPlay(this.game) && (asked === '' || openTries.peek()[this.game]!.day === day.value);
    const isLocal = !isInPlay && (day.value !== today() || this.#game.hasLocalGame(day.value));
    if (visit?.localDay !== undefined || isLocal) return this.#playLocal(day.value);

    // One who comes back to a try that has ended has not asked for the next day's.
    if (!visit && !isInPlay) this.#wanted = 'ranked';
    this.link.enter();
    this.#stops.push(
      this.link.state.subscribe((state) => this.#followLine(state)),
      timers.after(OFFER_MS, () => this.#doWithoutServer()),
    );
    void hasServer().then((isThere) => isThere || this.#doWithoutServer());
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops.splice(0)) stop();
    this.link.close();
  }

  /** Starts what is offered: the ranked try, or practice after it. */
  start(): void {
    if (this.#offer) void this.#start({ day: this.#offer.day, isRanked: this.#offer.rankedTry !== 'spent' });
  }

  /** After a game on the server: the same again, unranked. */
  practise(day: string): void {
    this.#wanted = { day };
    this.state.value = { is: 'opening' };
    this.link.enter();
  }

  /** For each piece of news of a game in play on the server: its result, if the player does no more. */
  noteStanding({ day, isRanked }: DailyChoice, standing: Achieved, msLeft: number): void {
    if (!isRanked) return;
    noteChallengeBegun(this.game, day);
    setOpenTry(this.game, { day, endsBy: Date.now() + msLeft, standing });
  }

  /** As soon as the end of a game on the server is known. True if it is news, and so counts in the statistics. */
  noteEnd({ day, isRanked }: DailyChoice, achieved: Achieved): boolean {
    const isNews = isRanked && openTries.peek()[this.game]?.day === day;
    this.#hasEnded = true;
    noteChallenge(this.game, day, { ...achieved, isRanked, isLate: !isRanked && day < today() });
    if (isNews) setOpenTry(this.game, undefined);
    return isNews;
  }

  #playLocal(day: string): void {
    this.close();
    this.#page.rememberLocal(day);
    this.state.value = { is: 'local', day, isLate: day < today() };
  }

  /** A try in play is waited for, and never swapped for another game. */
  #doWithoutServer(): void {
    if (this.#isClosed || this.#hasHeard || isTryInPlay(this.game)) return;
    const line = this.link.state.peek();
    if (line.is !== 'ended' || line.remedy !== 'reload') this.#playLocal(today());
  }

  #followLine(line: LinkState): void {
    const wasRejoining = this.#wasRejoining;
    this.#wasRejoining = line.is === 'rejoining';
    if (line.is !== 'ended' || line.remedy === 'reload') return;
    if (this.#hasHeard) {
      // The room has closed while the line was down. A new one costs the player nothing.
      if (wasRejoining && line.remedy === undefined && !this.#hasEnded) this.link.enter();
    } else if (!isTryInPlay(this.game)) this.#doWithoutServer();
    else
      this.#stops.push(this.#page.timers.after(REDIAL_MS, () => this.link.state.peek() === line && this.link.enter()));
  }

  #hear(news: News | OfferNews): void {
    if (this.#isClosed) return;
    if (isOffer(news)) return this.#hearOffer(news);
    const { code, round } = this.link.roster.peek()!;
    const key = `${code} ${round}`;
    const state = this.state.peek();
    this.#hasHeard = true;
    this.#wanted = undefined;
    if (state.is !== 'served' || state.key !== key) {
      this.#hasEnded = false;
      this.state.value = { is: 'served', key };
    }
    this.#game.hear(news, key);
  }

  #hearOffer(offer: OfferNews): void {
    // An offer lapses while its page is away, and only a fresh join brings another.
    if (this.link.roster.peek()?.phase === 'over') return this.link.enter();
    const [wanted, isFirst] = [this.#wanted, !this.#hasHeard];
    this.#offer = offer;
    this.#hasHeard = true;
    this.#wanted = undefined;
    if (this.#isStarting) return;
    const wasInPlay = isTryInPlay(this.game);
    if (offer.rankedTry !== 'unknown') void this.#noteMissedEnd(offer);
    if (typeof wanted === 'object') void this.#start({ day: wanted.day, isRanked: false });
    else if (offer.rankedTry === 'unknown' && isFirst && !wasInPlay) this.#playLocal(today());
    // One who has played the day from its date may only be looking at their result.
    else if (offer.rankedTry === 'open' && wanted && !challengeResults.peek()[offer.day]?.[this.game]) this.start();
    else this.state.value = { is: 'offered', offer };
  }

  async #start(choice: DailyChoice): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.state.value = { is: 'opening' };
    // The server may start it even if this page never hears so.
    const endsBy = Date.now() + (this.#offer?.limitMs ?? LONGEST_DAILY_GAME_MS);
    if (choice.isRanked) setOpenTry(this.game, { day: choice.day, endsBy, standing: null });
    const answer = await this.link.ask({ type: 'start', ...choice });
    this.#isStarting = false;
    if (answer.ok || this.#isClosed || this.state.peek().is === 'served') return;
    const offer = this.#offer!;
    const isRefusedByServer = this.link.state.peek().is === 'open';
    if (choice.isRanked && isRefusedByServer) {
      setOpenTry(this.game, undefined);
      if (offer.day === choice.day && offer.rankedTry !== 'spent') return this.#playLocal(today());
    }
    this.state.value = { is: 'offered', offer, refusal: isRefusedByServer ? answer.why : undefined };
  }

  /** An offer means that no game is in play. The try may have ended with the page closed, or on another device. */
  async #noteMissedEnd({ day: offeredDay, rankedTry }: OfferNews): Promise<void> {
    const { game, achievedIn, onMissedEnd } = this.#game;
    const open = openTries.peek()[game];
    setOpenTry(game, undefined);
    const isUnnoted = rankedTry === 'spent' && !challengeResults.peek()[offeredDay]?.[game]?.isRanked;
    const hasBegun = open && (open.day === offeredDay ? rankedTry === 'spent' : open.standing !== null);
    if (!hasBegun && !isUnnoted) return;
    const day = hasBegun ? open.day : offeredDay;
    const note = (achieved: Achieved): void => noteChallenge(game, day, { ...achieved, isRanked: true, isLate: false });
    if (hasBegun && open.standing) note(open.standing);
    const found = await this.#page.ownRow(game, day);
    const row = found.ok ? found.value : undefined;
    if (found.ok) note(row ? achievedIn(row) : { words: 'Played', merit: Number.MIN_SAFE_INTEGER });
    if (hasBegun) onMissedEnd?.(day, row);
  }
}
