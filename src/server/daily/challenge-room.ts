// The private room of a daily challenge, whatever the game. Joining costs nothing: only a start spends the try.
import { parseWith } from '../../core/parse.ts';
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import { isStart, startRequestSchema, type OfferNews, type StartRequest } from '../../protocol/games/challenge.ts';
import { SEAT_KEPT_SECONDS } from '../../protocol/rooms/roster.ts';
import type { Challenge, DailyTries, DailyTry, TryEntry } from '../../scores/daily/daily-tries.ts';
import type { Guest, Match, MatchContext, MatchGame, RoomKind } from '../rooms/room-kind.ts';

/**
 * A game that has begun. It stores its progress, keeps its score with `DailyTries.keep`, and then calls
 * `context.finish([])`. It must end by itself within its limit, even if its player never comes back.
 */
export type ChallengeGame<Request> = Omit<Match<Request>, 'isUrgent' | 'result' | 'seatChanged'> & {
  seatChanged?(): void;
  /** A game that was stored with its end has its score kept before any page sees it. */
  settled?(): Promise<void>;
};

export type RoomChallenge<Header, Progress, Request, News> = Challenge<Header> & {
  /** No more than `LONGEST_DAILY_GAME_MS`. */
  readonly limitMs: number;
  /** Begins a game, or goes on with one that has progress saved. Each guest is then greeted. */
  readonly play: (
    context: Omit<MatchContext<News, Progress>, 'saved'>,
    begun: DailyTry<Header, Progress>,
  ) => ChallengeGame<Request>;
};

type Context<Header, Progress, News> = MatchContext<News | OfferNews, TryEntry<Header, Progress>>;

class ChallengeMatch<Header, Progress extends object, Request, News> implements Match<Request | StartRequest> {
  readonly #context: Context<Header, Progress, News>;
  readonly #tries: DailyTries;
  readonly #challenge: RoomChallenge<Header, Progress, Request, News>;
  #game: ChallengeGame<Request> | undefined;
  /** A second tab may ask while the first one's request is on its way. */
  #starting: Promise<Result<void>> | undefined;
  #cancelLapse: (() => void) | undefined;
  #hasLapsed = false;

  constructor(
    context: Context<Header, Progress, News>,
    tries: DailyTries,
    challenge: RoomChallenge<Header, Progress, Request, News>,
  ) {
    this.#context = context;
    this.#tries = tries;
    this.#challenge = challenge;
    const begun = tries.resume<Header, Progress>(challenge.game, context.saved);
    if (begun) this.#game = challenge.play(context, begun);
    else this.seatChanged();
  }

  get isUrgent(): boolean {
    return this.#game !== undefined || this.#starting !== undefined;
  }

  get isOnTheClock(): boolean {
    return this.#game?.isOnTheClock ?? false;
  }

  get game(): MatchGame | undefined {
    return this.#game?.game;
  }

  async settled(): Promise<void> {
    await this.#game?.settled?.();
  }

  greet(guest: Guest): void {
    if (this.#game) this.#game.greet(guest);
    else void this.#offer();
  }

  hear(guest: Guest, request: Request | StartRequest): Result<void> | Promise<Result<void>> {
    if (!isStart(request)) return this.#game?.hear(guest, request) ?? refuse('The game has not begun.');
    if (this.#game) return DONE;
    if (this.#hasLapsed) return refuse('This page was out of touch for too long. Reload it.');
    return (this.#starting ??= this.#start(request));
  }

  /** A game in play waits for its player to the end. An offer that nobody looks at gives its room back. */
  seatChanged(): void {
    this.#cancelLapse?.();
    this.#game?.seatChanged?.();
    if (this.#game || this.#starting || this.#context.seats[0]!.state === 'here') return;
    this.#cancelLapse = this.#context.timers.after(SEAT_KEPT_SECONDS * 1000, () => {
      this.#hasLapsed = true;
      void this.#context.finish([]);
    });
  }

  checkpoint(): void {
    this.#game?.checkpoint?.();
  }

  stop(): void {
    this.#hasLapsed = true;
    this.#game?.stop();
  }

  async #offer(): Promise<void> {
    const { player } = this.#context.seats[0]!;
    const { game, limitMs } = this.#challenge;
    const offer = player === undefined ? undefined : await this.#tries.offer(game, player);
    if (offer && !this.#game) this.#context.tellAll({ type: 'offer', ...offer, limitMs });
  }

  async #start(choice: StartRequest): Promise<Result<void>> {
    const context = this.#context;
    const started = await this.#tries.start(this.#challenge, context.seats[0]!, choice, context);
    this.#starting = undefined;
    if (!started.ok) {
      this.seatChanged();
      // The offer that the page has may be out of date.
      await this.#offer();
      return started;
    }
    if (this.#hasLapsed) return refuse('This room has just closed.');
    this.#game = this.#challenge.play(context, { start: started.value, saved: [] });
    for (const guest of context.guests) this.#game.greet(guest);
    return DONE;
  }
}

type ChallengeKind<Options, Header, Progress, Request, News> = Pick<
  RoomKind<Options, Request>,
  'id' | 'weight' | 'parseOptions' | 'describe' | 'parseRequest' | 'close'
> & { readonly challengeOf: (options: Options) => RoomChallenge<Header, Progress, Request, News> };

/** `parseRequest` and the game never see a `start`. No news of the game may have the type `offer`. */
export const challengeRoom = <Options, Header, Progress extends object, Request, News>(
  tries: DailyTries,
  { challengeOf, ...kind }: ChallengeKind<Options, Header, Progress, Request, News>,
): RoomKind<Options, Request | StartRequest, News | OfferNews, TryEntry<Header, Progress>> => ({
  ...kind,
  seats: 1,
  seatsPerPage: 1,
  startsWhenFull: true,
  // The day is no part of it, so a reload after midnight finds the game that began before.
  privateKey: (options) => challengeOf(options).game,
  parseRequest: (raw) => (isStart(raw) ? parseWith(startRequestSchema, raw) : kind.parseRequest(raw)),
  begin(context, options) {
    const match = new ChallengeMatch(context, tries, challengeOf(options));
    return context.saved.length > 0 ? match.settled().then(() => ok(match)) : ok(match);
  },
});
