// A room's life: pages come and go, games begin and end. It knows nothing of sockets, and is handed its clock.
import { randomUUID } from 'node:crypto';
import type { Timers } from '../../core/session/clock.ts';
import { parseWith } from '../../core/parse.ts';
import { DONE, refuse, type Result } from '../../core/result.ts';
import { newSeries, withGame, withProgress } from '../../core/series.ts';
import { roomRequestSchema, type BotLevel, type Roster } from '../../protocol/rooms/roster.ts';
import type { Envelope, Farewell } from '../../protocol/rooms/messages.ts';
import type { KnownPlayer } from '../../scores/players/players.ts';
import type { Score } from '../../scores/score.ts';
import type { Journal } from '../journal/journal.ts';
import { SERVER_LIMITS } from '../limits/limits.ts';
import { BANNED } from '../players.ts';
import { Admission } from './admission.ts';
import { arrangeRoom } from './arrange-room.ts';
import { matchContext } from './match-context.ts';
import { rosterFor } from './member-roster.ts';
import { seriesFor, type AwaitedMove, type RoomHead } from './room-head.ts';
import type { Guest, Match, RoomKind, RoomSeat, RoomSeries, MatchContext } from './room-kind.ts';
import { RoomWaits } from './room-waits.ts';
import { ScopedTimers } from './scoped-timers.ts';
import { Seating, type Member } from './seating.ts';

/** The way to one page. */
export interface Page {
  showRoster(roster: Roster): void;
  tell(news: unknown): void;
  dismiss(farewell: Farewell): void;
}

export type Visitor = { readonly player: string; readonly name: string; readonly isRejoining: boolean };

export type RoomSetup = {
  readonly code: string;
  readonly kind: RoomKind;
  readonly options: unknown;
  /** The one player who may enter a private room. */
  readonly owner: string | undefined;
  /** For a new room that has a screen, the player who opened it. */
  readonly screen?: string;
  readonly journal: Journal;
  /** What the journal held, if the room has been open before. */
  readonly saved?: { readonly head: RoomHead; readonly entries: readonly unknown[] };
  readonly timers: Timers;
  /** Encodes the news once for all pages. */
  readonly tellAll: (news: unknown, except: Page | undefined) => void;
  readonly keep: (scores: readonly Score[]) => Promise<void>;
  /** Asked as the host chooses options that make the room wait for days, since it then holds its code for so long. */
  readonly allowDays: () => Result<void>;
  readonly onFault: (fault: unknown) => void;
  readonly onClose: () => void;
};

type Presence = Guest & { readonly page: Page; readonly member: Member; seats: readonly number[]; isHost: boolean };
type Round = { readonly timers: ScopedTimers; match?: Match<unknown> };

const MOVING = 'This game is moving to another server.';
const ALL_HAVE_LEFT = 'Everyone has left.';

export class RoomState {
  /** Settles once a saved game is back. No page may join before. */
  readonly ready: Promise<void>;
  readonly #setup: RoomSetup;
  readonly #timers: ScopedTimers;
  readonly #seating: Seating;
  readonly #admission: Admission;
  readonly #waits: RoomWaits;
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
  #carried: unknown;
  #awaited: AwaitedMove | undefined;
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
    this.#seating = new Seating(setup.kind.seats, head?.seating, setup.screen);
    this.#seating.fewest = this.#fewestPlayers;
    this.#admission = new Admission(this.#seating, setup.owner, head?.admission);
    this.#carried = head?.carried;
    this.#seats = this.#seating.seats;
    this.#series = head?.series ?? newSeries(this.#seats, setup.options);
    this.#awaited = head?.awaited;
    this.#waits = new RoomWaits(this.#timers, {
      waitsForDays: () => this.#waitsForDays,
      isOnTheClock: () => this.#round?.match?.isOnTheClock ?? false,
      giveUpOn: (member) => {
        if (!setup.kind.keepsSeats) this.#remove(member, 'may-return');
      },
      close: (why) => this.close(why),
      putAway: (why) => void this.#putAway({ why, canRetry: true }),
    });
    if (this.#seating.members.length === 0) this.#waits.closeUnlessVisited(SERVER_LIMITS.unvisitedMs, 'Nobody came.');
    else this.#waits.noteEmpty();
    // Until its match is back, a room is as urgent as it may have been.
    journal.isUrgent = () => this.#seating.phase === 'playing' && (this.#round?.match?.isUrgent ?? true);
    journal.onLost = () => void this.suspend(MOVING);
    this.#waitForAbsent();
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
    const admitted = this.#admission.admits(player);
    if (!admitted.ok) return admitted;

    const member = seating.members.find((each) => each.player === player) ?? seating.add(player, name);
    const earlier = this.#present.find((each) => each.member === member);
    const guest: Presence = { page, member, seats: [], isHost: false };
    this.#present = [...this.#present.filter((each) => each !== earlier), guest];
    earlier?.page.dismiss({ why: 'This game is now open in another tab.', canRetry: true });
    member.isHere = true;
    seating.rename(member, name);
    this.#waits.noteArrival(member);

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
    this.#waitForAbsent();
    this.#update();
  }

  hear(page: Page, { to, request }: Envelope): Result<void> | Promise<Result<void>> {
    const guest = this.#present.find((each) => each.page === page);
    if (!guest) return refuse('You are no longer in this room.');
    this.#waits.noteActivity();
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
    if (isBanned) this.#sendAway(member, BANNED.why);
    else this.#publish();
  }

  #sendAway(member: Member, why: string): void {
    const page = this.#present.find((each) => each.member === member)?.page;
    if (page) this.#unlist(page);
    page?.dismiss({ why, canRetry: false });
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
  suspend(why: string): Promise<void> {
    return this.#putAway({ why, canRetry: true, goesOn: true });
  }

  async #putAway(farewell: Farewell): Promise<void> {
    if (this.#isClosed) return;
    this.#isSuspended = true;
    this.#round?.match?.checkpoint?.();
    this.#stop(farewell);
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

  get #waitsForDays(): boolean {
    return this.#setup.kind.waitsForDays?.(this.#options) ?? false;
  }

  get #fewestPlayers(): number {
    const { kind } = this.#setup;
    return kind.fewestPlayers?.(this.#options) ?? kind.seats;
  }

  #hearRoomRequest({ page, member }: Presence, raw: unknown): Result<void> {
    const parsed = parseWith(roomRequestSchema, raw);
    if (!parsed.ok) return parsed;
    const request = parsed.value;
    const { kind, owner } = this.#setup;
    const seating = this.#seating;
    if (request.type === 'leave') {
      if (this.#isInPrivateGame || (this.#waitsForDays && seating.phase === 'playing')) this.drop(page);
      else if (this.#unlist(page)) this.#remove(member, 'left');
      page.dismiss({ why: 'You have left the room.', canRetry: true });
      return DONE;
    }
    if (owner !== undefined) return refuse('A room for one has nothing to arrange.');

    const done = arrangeRoom(request, member, {
      seating,
      admission: this.#admission,
      seatsPerPage: kind.seatsPerPage,
      sendAway: (barred, why) => this.#sendAway(barred, why),
      begin: () => this.#begin(),
      setBotLevel: (level) => (this.#botLevel = level),
      changeOptions: (options) => this.#changeOptions(options),
    });
    // Starting and removing have told everyone already.
    if (done.ok && request.type !== 'start' && request.type !== 'remove') this.#update();
    return done;
  }

  #changeOptions(raw: unknown): Result<void> {
    const { kind, allowDays } = this.#setup;
    const options = kind.parseOptions(raw);
    if (!options.ok) return options;
    const allowed = kind.waitsForDays?.(options.value) && !this.#waitsForDays ? allowDays() : DONE;
    if (!allowed.ok) return allowed;
    this.#options = options.value;
    this.#seating.fewest = this.#fewestPlayers;
    this.#waitForAbsent();
    return DONE;
  }

  #unlist(page: Page): Member | undefined {
    const guest = this.#present.find((each) => each.page === page);
    this.#present = this.#present.filter((each) => each !== guest);
    if (guest && this.#present.length === 0) this.#waits.noteEmpty();
    return guest?.member;
  }

  #waitForAbsent(): void {
    if (this.#isInPrivateGame) return;
    for (const member of this.#seating.members) if (!member.isHere) this.#waits.waitFor(member);
  }

  #remove(member: Member, how: 'left' | 'may-return'): void {
    const seating = this.#seating;
    this.#waits.stopWaitingFor(member);
    seating.remove(member, how);
    if (seating.members.length > 0) return this.#update();
    if (how === 'left' || seating.phase !== 'waiting') this.close(ALL_HAVE_LEFT);
    else this.#waits.closeUnlessVisited(SERVER_LIMITS.emptyLobbyMs, ALL_HAVE_LEFT);
    this.#save();
  }

  /** Acts on a change of who is here or what they want. */
  #update(): void {
    const seating = this.#seating;
    const areAllIn = this.#waitsForDays ? seating.seatsOf(undefined).length === 0 : seating.isFullAndPresent;
    const isFull = seating.phase === 'waiting' && this.#setup.kind.startsWhenFull && areAllIn;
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
      admission: this.#admission.saved,
      carried: this.#carried,
      awaited: this.#awaited,
    } satisfies RoomHead);
  }

  #publish(): void {
    const seating = this.#seating;
    const { code, kind } = this.#setup;
    const [options, round, botLevel] = [this.#options, this.#roundsBegun, this.#botLevel];
    const about = kind.describe(options);
    const room = {
      code,
      round,
      seatsPerPage: kind.seatsPerPage,
      botLevel,
      about,
      options,
      waitsForDays: this.#waitsForDays,
      isLocked: this.#admission.isLocked,
    };
    this.#seats = seating.seats;
    this.#save();
    for (const guest of this.#present) {
      guest.seats = seating.seatsOf(guest.member);
      guest.isHost = seating.isHost(guest.member);
      guest.page.showRoster(rosterFor(guest.member, seating, this.#seats, room));
    }
  }

  #begin(carried?: unknown): void {
    const { series } = this;
    this.#carried = carried;
    this.#stopRound();
    this.#setup.journal.clear();
    this.#roundsBegun++;
    this.#gameId = randomUUID();
    this.#seating.beginGame();
    this.#seats = this.#seating.seats;
    this.#series = seriesFor(this.#setup.kind, series, this.#seats, this.#options);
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

  #stopRound(): void {
    const round = this.#round;
    this.#round = undefined;
    round?.timers.stop();
    round?.match?.stop();
  }

  #contextFor(round: Round, saved: readonly unknown[]): MatchContext<unknown> {
    const { journal, keep, tellAll } = this.#setup;
    const pageOf = (guest: Guest | undefined): Page | undefined => this.#present.find((each) => each === guest)?.page;
    return matchContext(
      { botLevel: this.#botLevel, round: this.#roundsBegun, timers: round.timers, saved, carried: this.#carried },
      {
        journal,
        keep,
        gameId: this.#gameId,
        isOn: () => this.#round === round,
        isPlaying: () => this.#seating.phase === 'playing',
        isSuspended: () => this.#isSuspended,
        seats: () => this.#seats,
        guests: () => this.#present,
        series: () => this.series,
        awaitMove: (seat, number) => this.#awaitMove(seat, number),
        tell: (guest, news) => pageOf(guest)?.tell(news),
        tellAll: (news, except) => tellAll(news, except && pageOf(except)),
        end: () => this.#end(),
        next: (carried) => this.#begin(carried),
      },
    );
  }

  #awaitMove(seat: number, number: number): number {
    if (this.#awaited?.seat !== seat || this.#awaited.number !== number) {
      this.#awaited = { seat, number, since: Date.now() };
      this.#save();
    }
    return Date.now() - this.#awaited.since;
  }

  #end(): void {
    this.#seating.endGame();
    this.#awaited = undefined;
    this.#waitForAbsent();
    this.#publish();
  }
}
