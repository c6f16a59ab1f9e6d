// A room's life: pages come and go, games begin and end. It knows nothing of sockets, and is handed its clock.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Timers } from '../../core/session/clock.ts';
import { parseWith } from '../../core/parse.ts';
import { DONE, refuse, type Result } from '../../core/result.ts';
import { newSeries, withGame, withPlayers, withProgress } from '../../core/series.ts';
import { counted } from '../../core/text/text.ts';
import { roomRequestSchema, SEAT_KEPT_SECONDS, type BotLevel, type Roster } from '../../protocol/rooms/roster.ts';
import type { Envelope, Farewell } from '../../protocol/rooms/messages.ts';
import type { KnownPlayer } from '../../scores/players/players.ts';
import type { Score } from '../../scores/score.ts';
import type { Journal } from '../journal/journal.ts';
import { SERVER_LIMITS } from '../limits/limits.ts';
import { BANNED } from '../players.ts';
import type { Guest, Match, RoomKind, RoomSeat, RoomSeries, MatchContext } from './room-kind.ts';
import { ScopedTimers } from './scoped-timers.ts';
import { Seating, type Member, type SavedSeating } from './seating.ts';

/** The way to one page. */
export interface Page {
  showRoster(roster: Roster): void;
  tell(news: unknown): void;
  dismiss(farewell: Farewell): void;
}

export type Visitor = { readonly player: string; readonly name: string; readonly isRejoining: boolean };

/** The head of a room's journal. Its entries are those of the current game. */
export type RoomHead = {
  readonly kind: string;
  readonly options: unknown;
  readonly owner: string | undefined;
  readonly botLevel: BotLevel;
  readonly round: number;
  readonly gameId: string;
  /** As the current game began, and without the record of the one before. */
  readonly series: RoomSeries;
  readonly seating: SavedSeating;
};

export type RoomSetup = {
  readonly code: string;
  readonly kind: RoomKind;
  readonly options: unknown;
  /** The one player who may enter a private room. */
  readonly owner: string | undefined;
  readonly journal: Journal;
  /** What the journal held, if the room has been open before. */
  readonly saved?: { readonly head: RoomHead; readonly entries: readonly unknown[] };
  readonly timers: Timers;
  /** Encodes the news once for all pages. */
  readonly tellAll: (news: unknown, except: Page | undefined) => void;
  readonly keep: (scores: readonly Score[]) => Promise<void>;
  readonly onFault: (fault: unknown) => void;
  readonly onClose: () => void;
};

type Presence = Guest & { readonly page: Page; readonly member: Member; seats: readonly number[] };
type Round = { readonly timers: ScopedTimers; match?: Match<unknown> };

const NOT_THE_HOST = refuse('Only the host can do that.');
const GAME_IS_GONE = refuse('That game is over.');
const MOVING = 'This game is moving to another server.';
const GAME_IS_ON = refuse('A game is being played. Wait for its end.');

/** A bot, and a page's second seat, have only a name to tell them by. */
const isSamePlayer = (a: RoomSeat, b: RoomSeat): boolean =>
  (a.player ?? b.player) ? a.player === b.player : a.name === b.name;

/** A UUID that differs from the game's in its last two digits. */
const scoreId = (gameId: string, index: number): string => gameId.slice(0, -2) + index.toString(16).padStart(2, '0');

export class RoomState {
  /** Settles once a saved game is back. No page may join before. */
  readonly ready: Promise<void>;
  readonly #setup: RoomSetup;
  readonly #timers: ScopedTimers;
  readonly #seating: Seating;
  readonly #cancelWaitFor = new Map<Member, () => void>();
  #present: readonly Presence[] = [];
  #seats: readonly RoomSeat[];
  #options: unknown;
  #botLevel: BotLevel;
  /** Less the game of this round, which its match holds. */
  #series: RoomSeries;
  #round: Round | undefined;
  #roundsBegun: number;
  /** The ids of the game's scores are made from it. */
  #gameId: string;
  #activeAt: number;
  #cancelClosing: () => void;
  #isClosed = false;
  #isSuspended = false;

  constructor(setup: RoomSetup) {
    const { saved, ...lasting } = setup;
    const { journal } = setup;
    const head = saved?.head;
    this.#setup = lasting;
    this.#options = setup.options;
    this.#botLevel = head?.botLevel ?? 'medium';
    this.#roundsBegun = head?.round ?? 0;
    this.#gameId = head?.gameId ?? '';
    this.#timers = new ScopedTimers(setup.timers, (fault) => this.fail(fault));
    this.#seating = new Seating(setup.kind.seats, head?.seating);
    this.#seats = this.#seating.seats;
    this.#series = head?.series ?? newSeries(this.#seats, setup.options);
    this.#activeAt = this.#timers.now();
    this.#cancelClosing = () => {};
    if (this.#seating.members.length === 0)
      this.#cancelClosing = this.#timers.after(SERVER_LIMITS.unvisitedMs, () => this.close('Nobody came.'));
    this.#closeIfIdle();
    // Until its match is back, a room is as urgent as it may have been.
    journal.isUrgent = () => this.#seating.phase === 'playing' && (this.#round?.match?.isUrgent ?? true);
    journal.onLost = () => void this.suspend(MOVING);
    for (const member of this.#seating.members) this.#waitFor(member);
    this.#save();
    this.ready = Promise.resolve(saved && this.#roundsBegun > 0 ? this.#startRound(saved.entries) : undefined);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get series(): RoomSeries {
    const game = this.#round?.match?.game;
    return game ? withProgress(withGame(this.#series, game.record, game.seats), game) : this.#series;
  }

  join(page: Page, { player, name, isRejoining }: Visitor): Result<void> {
    const seating = this.#seating;
    const { owner } = this.#setup;
    if (this.#isClosed) return refuse('This room has just closed.');
    if (owner !== undefined && owner !== player) return refuse('This room is for another player alone.');
    const known = seating.members.find((member) => member.player === player);
    if (!known && seating.spectators >= SERVER_LIMITS.spectators)
      return refuse(`This room has ${SERVER_LIMITS.spectators} spectators, which is the most that it takes.`);

    const member = known ?? seating.add(player, name);
    const earlier = this.#present.find((each) => each.member === member);
    const guest: Presence = { page, member, seats: [] };
    this.#present = [...this.#present.filter((each) => each !== earlier), guest];
    earlier?.page.dismiss({ why: 'This game is now open in another tab.', canRetry: true });
    member.isHere = true;
    seating.rename(member, name);
    this.#stopWaitingFor(member);
    this.#cancelClosing();
    this.#activeAt = this.#timers.now();

    const round = this.#round;
    if (owner !== undefined && seating.phase !== 'playing' && !(round && isRejoining)) this.#begin();
    else this.#update();
    if (round === this.#round) round?.match?.greet(guest);
    return DONE;
  }

  /** The page has gone without a word, so its player may be back. */
  drop(page: Page): void {
    const member = this.#unlist(page);
    if (!member) return;
    member.isHere = false;
    if (this.#seating.seatsOf(member).length === 0) return this.#remove(member, 'may-return');
    this.#waitFor(member);
    this.#update();
  }

  hear(page: Page, { to, request }: Envelope): Result<void> | Promise<Result<void>> {
    const guest = this.#present.find((each) => each.page === page);
    if (!guest) return refuse('You are no longer in this room.');
    this.#activeAt = this.#timers.now();
    if (to === 'room') return this.#hearRoomRequest(guest, request);
    const parsed = this.#setup.kind.parseRequest(request);
    if (!parsed.ok) return parsed;
    return this.#round?.match?.hear(guest, parsed.value) ?? refuse('The game has not begun.');
  }

  /** A new name shows at once, and a banned player is sent away. */
  notePlayer({ key, name, isBanned }: KnownPlayer): void {
    const member = this.#seating.members.find(({ player }) => player === key);
    if (!member || this.#isClosed) return;
    this.#seating.rename(member, name);
    if (!isBanned) return this.#publish();
    const page = this.#present.find((each) => each.member === member)?.page;
    if (page) this.#unlist(page);
    page?.dismiss({ why: BANNED.why, canRetry: false });
    this.#remove(member, 'left');
  }

  fail(fault: unknown): void {
    this.#setup.onFault(fault);
    this.close('This room has closed, because the server met a fault of its own.');
  }

  /** For good. */
  close(why: string): void {
    if (this.#isClosed) return;
    this.#setup.journal.remove();
    this.#stop({ why, canRetry: false });
  }

  /** Leaves the room in its journal, where the next page to ask for it finds it. Settles once that is written. */
  async suspend(why: string): Promise<void> {
    if (this.#isClosed) return;
    this.#isSuspended = true;
    this.#round?.match?.checkpoint?.();
    this.#stop({ why, canRetry: true, goesOn: true });
    await this.#setup.journal.putAway();
  }

  #stop(farewell: Farewell): void {
    this.#isClosed = true;
    this.#timers.stop();
    const present = this.#present;
    this.#present = [];
    for (const { page } of present) page.dismiss(farewell);
    try {
      this.#stopRound();
    } catch (fault) {
      this.#setup.onFault(fault);
    }
    this.#setup.onClose();
  }

  /** A private game has a time limit of its own, and waits for its player until then. */
  get #isInPrivateGame(): boolean {
    return this.#setup.owner !== undefined && this.#seating.phase === 'playing';
  }

  #hearRoomRequest({ page, member }: Presence, raw: unknown): Result<void> {
    const parsed = parseWith(roomRequestSchema, raw);
    if (!parsed.ok) return parsed;
    const request = parsed.value;
    const { kind, owner } = this.#setup;
    const seating = this.#seating;
    if (request.type === 'leave') {
      if (this.#isInPrivateGame) this.drop(page);
      else if (this.#unlist(page)) this.#remove(member, 'left');
      page.dismiss({ why: 'You have left the room.', canRetry: true });
      return DONE;
    }
    if (owner !== undefined) return refuse('A room for one has nothing to arrange.');

    if (request.type === 'sit') {
      if (request.seats > kind.seatsPerPage) return refuse(`A page may hold ${counted(kind.seatsPerPage, 'seat')}.`);
      const wanted = seating.want(member, request.seats);
      if (!wanted.ok) return wanted;
    } else if (request.type === 'rematch') {
      if (seating.phase !== 'over') return refuse('A rematch comes after a game.');
      if (seating.seatsWithin(member) === 0) return refuse('Only the players choose a rematch.');
      member.wantsRematch = true;
    } else {
      if (member !== seating.host) return NOT_THE_HOST;
      if (seating.phase === 'playing') return GAME_IS_ON;
      if (request.type === 'start') return this.#start();
      if (request.type === 'bots') this.#botLevel = request.level;
      else {
        const options = kind.parseOptions(request.options);
        if (!options.ok) return options;
        this.#options = options.value;
      }
    }
    this.#update();
    return DONE;
  }

  #start(): Result<void> {
    if (this.#seating.members.every(({ seatsWanted }) => seatsWanted === 0))
      return refuse('Somebody must take a seat.');
    this.#begin();
    return DONE;
  }

  #unlist(page: Page): Member | undefined {
    const guest = this.#present.find((each) => each.page === page);
    this.#present = this.#present.filter((each) => each !== guest);
    return guest?.member;
  }

  #waitFor(member: Member): void {
    if (this.#isInPrivateGame) return;
    const cancel = this.#timers.after(SEAT_KEPT_SECONDS * 1000, () => this.#remove(member, 'may-return'));
    this.#cancelWaitFor.set(member, cancel);
  }

  #stopWaitingFor(member: Member): void {
    this.#cancelWaitFor.get(member)?.();
    this.#cancelWaitFor.delete(member);
  }

  #remove(member: Member, how: 'left' | 'may-return'): void {
    const seating = this.#seating;
    this.#stopWaitingFor(member);
    seating.remove(member, how);
    if (seating.members.length > 0) return this.#update();
    const close = (): void => this.close('Everyone has left.');
    if (how === 'left' || seating.phase !== 'waiting') close();
    else this.#cancelClosing = this.#timers.after(SERVER_LIMITS.emptyLobbyMs, close);
    this.#save();
  }

  #closeIfIdle(): void {
    const { idleMs } = SERVER_LIMITS;
    const left = this.#round?.match?.isOnTheClock ? idleMs : this.#activeAt + idleMs - this.#timers.now();
    if (left > 0) this.#timers.after(left, () => this.#closeIfIdle());
    else this.close(`This room has closed, after ${idleMs / 60_000} minutes in which nobody played.`);
  }

  /** Acts on a change of who is here or what they want. */
  #update(): void {
    const seating = this.#seating;
    const isFull = seating.phase === 'waiting' && this.#setup.kind.startsWhenFull && seating.isFullAndPresent;
    if (isFull || (seating.phase === 'over' && seating.isRematchAgreed)) return this.#begin();
    const before = this.#seats;
    this.#publish();
    if (seating.phase !== 'playing') return;
    for (const [seat, { state }] of this.#seats.entries()) {
      if (state !== before[seat]!.state) this.#round?.match?.seatChanged(seat);
    }
  }

  #save(): void {
    const { kind, owner, journal } = this.#setup;
    const { players, format, tally } = this.#series;
    journal.setHead({
      kind: kind.id,
      options: this.#options,
      owner,
      botLevel: this.#botLevel,
      round: this.#roundsBegun,
      gameId: this.#gameId,
      series: { players, format, tally },
      seating: this.#seating.saved,
    } satisfies RoomHead);
  }

  #publish(): void {
    const seating = this.#seating;
    const { code, kind } = this.#setup;
    const { phase, spectators, host } = seating;
    const { seatsPerPage } = kind;
    const about = kind.describe(this.#options);
    const room = { code, phase, round: this.#roundsBegun, seatsPerPage, spectators, botLevel: this.#botLevel, about };
    const askers = seating.members.filter(({ wantsRematch }) => wantsRematch);
    this.#seats = seating.seats;
    this.#save();
    for (const guest of this.#present) {
      const { member, page } = guest;
      guest.seats = seating.seatsOf(member);
      const seats = this.#seats.map(({ name, state }, seat) => ({ name, state, isYours: guest.seats.includes(seat) }));
      const { seatsWanted, wantsRematch } = member;
      const isHost = member === host;
      page.showRoster({
        ...room,
        seats,
        seatsWanted,
        seatsWithin: seating.seatsWithin(member),
        wantsRematch,
        othersForRematch: askers.flatMap((each) => (each === member ? [] : [each.name])),
        isHost,
        options: isHost && phase !== 'playing' ? this.#options : null,
      });
    }
  }

  #begin(): void {
    const { series } = this;
    this.#stopRound();
    this.#setup.journal.clear();
    this.#roundsBegun++;
    this.#gameId = randomUUID();
    this.#seating.beginGame();
    this.#seats = this.#seating.seats;
    this.#series = this.#seriesAfter(series);
    this.#publish();
    void this.#startRound([]);
  }

  #startRound(saved: readonly unknown[]): Promise<void> | void {
    const round: Round = { timers: new ScopedTimers(this.#setup.timers, (fault) => this.fail(fault)) };
    this.#round = round;
    const take = (begun: Result<Match<unknown>>): void => {
      if (!begun.ok) return this.close(begun.why);
      if (this.#round !== round) return begun.value.stop();
      round.match = begun.value;
      for (const guest of this.#present) round.match.greet(guest);
    };
    try {
      const begun = this.#setup.kind.begin(this.#contextFor(round, saved), this.#series.format);
      return begun instanceof Promise ? begun.then(take).catch((fault: unknown) => this.fail(fault)) : take(begun);
    } catch (fault) {
      return this.fail(fault);
    }
  }

  #seriesAfter(series: RoomSeries): RoomSeries {
    const [seats, format] = [this.#seats, this.#options];
    const next = { ...withPlayers(series, seats, isSamePlayer), format };
    const isSame =
      isDeepStrictEqual(format, series.format) && seats.every((seat, at) => isSamePlayer(seat, series.players[at]!));
    return this.#setup.kind.isHeadToHead && !isSame ? { ...next, tally: seats.map(() => 0) } : next;
  }

  #stopRound(): void {
    const round = this.#round;
    this.#round = undefined;
    round?.timers.stop();
    round?.match?.stop();
  }

  #contextFor(round: Round, saved: readonly unknown[]): MatchContext<unknown> {
    const { journal } = this.#setup;
    const now = { seats: () => this.#seats, guests: () => this.#present, series: () => this.series };
    const pageOf = (guest: Guest | undefined): Page | undefined => this.#present.find((each) => each === guest)?.page;
    // A match that has been stopped may still have a promise on its way, and must not be heard in the next.
    const isOn = (): boolean => this.#round === round;
    return {
      get seats() {
        return now.seats();
      },
      get guests() {
        return now.guests();
      },
      get series() {
        return now.series();
      },
      botLevel: this.#botLevel,
      round: this.#roundsBegun,
      timers: round.timers,
      saved,
      offer: (entry) => (isOn() ? journal.offer(entry) : Promise.resolve(GAME_IS_GONE)),
      note: (entry) => (isOn() ? journal.note(entry) : Promise.resolve(GAME_IS_GONE)),
      tell: (guest, news) => {
        if (isOn()) pageOf(guest)?.tell(news);
      },
      tellAll: (news, except) => {
        if (isOn()) this.#setup.tellAll(news, except && pageOf(except));
      },
      keep: async (score) => {
        // Only a write shows whether another server has taken the room, where things may have gone otherwise.
        await journal.settled();
        if (!this.#isSuspended) await this.#setup.keep([{ ...score, endedAt: new Date().toISOString() }]);
      },
      finish: async (scores) => {
        const isPlaying = (): boolean => isOn() && this.#seating.phase === 'playing';
        const endedAt = new Date().toISOString();
        const whole = scores.map((score, index) => ({ ...score, id: scoreId(this.#gameId, index), endedAt }));
        if (isPlaying() && scores.length > 0) await this.#setup.keep(whole);
        if (isPlaying()) this.#end();
      },
    };
  }

  #end(): void {
    this.#seating.endGame();
    for (const member of this.#seating.members) {
      if (!member.isHere && !this.#cancelWaitFor.has(member)) this.#waitFor(member);
    }
    this.#publish();
  }
}
