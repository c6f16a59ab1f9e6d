// A game of Sheep in a room: who may say what, when updates go out, and how it ends.
import { randomUUID } from 'node:crypto';
import { TickLog } from '../../core/rules/game-log.ts';
import { DONE, refuse, unwrap, type Result } from '../../core/result.ts';
import { TICKS_PER_SECOND } from '../../core/rules/ticks.ts';
import { sheep, type SheepLog } from '../../games/sheep/game.ts';
import { sheepBoard } from '../../games/sheep/info.ts';
import { leadersOf } from '../../games/sheep/scoring.ts';
import {
  COUNTDOWN_SECONDS,
  type End,
  type Greeting,
  type SheepNews,
  type SheepRequest,
  type Steering,
} from '../../protocol/games/sheep/messages.ts';
import { TICKS_PER_UPDATE } from '../../protocol/games/sheep/update.ts';
import {
  EASY_BOTS,
  levelTextOf,
  SHARED_SCREEN,
  whyUnranked,
  type SheepOptions,
} from '../../protocol/games/sheep/options.ts';
import { packRecord, unpackRecord, type PackedRecord } from '../../protocol/games/sheep/record.ts';
import type { Guest, Match, MatchContext, MatchGame, MatchScore } from '../rooms/room-kind.ts';
import { LiveGame } from './live-game.ts';
import { Ticker } from './ticker.ts';

/** A checkpoint: the moves since the one before, and the tick that the game has reached. The last has the ranking. */
type Checkpoint = Pick<PackedRecord, 'moves' | 'lastTick'> & { readonly ranking?: End['ranking'] };

/** The first is the record with no moves. */
export type SheepEntry = SheepLog['header'] | Checkpoint;

type SheepContext = MatchContext<SheepNews, SheepEntry>;

const CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND;
/** The game waits for a slow disk sooner than get further ahead of it than this. */
export const MOST_UNSAVED_TICKS = 5 * TICKS_PER_SECOND;
/** The first page to come back leaves the others time to, before the count-in. */
export const GATHERING_MS = 2000;

function logFor(context: SheepContext, options: SheepOptions, seed: number): SheepLog {
  const [header, ...checkpoints] = context.saved as [SheepLog['header']?, ...Checkpoint[]];
  if (header) {
    const parts = checkpoints.map((checkpoint) => unpackRecord({ ...header, ...checkpoint }).moves);
    const moves = [...parts.flatMap((part) => part.slice(0, -1)), { tick: checkpoints.at(-1)?.lastTick ?? 0 }];
    return unwrap(TickLog.resume(sheep, { ...header, moves }));
  }
  const { sheepTime, sheepNumber } = options;
  const names = context.seats.map(({ name }) => name);
  const setup = { seed, players: names.length, level: levelTextOf(options), sheepTime, sheepNumber };
  const log = TickLog.start(sheep, setup, names);
  void context.note(log.header);
  return log;
}

export class SheepMatch implements Match<SheepRequest> {
  readonly #context: SheepContext;
  readonly #options: SheepOptions;
  readonly #game: LiveGame;
  readonly #delayMs: number;
  /** Undefined while a saved game waits for its first page. */
  #ticker: Ticker | undefined;
  #countIn: Greeting['countIn'];
  /** The moves that checkpoints hold. */
  #movesNoted: number;
  /** The tick of the latest checkpoint that has been written or refused. */
  #settledTick: number;
  /** Those who came while the scores were on their way to the disk. */
  readonly #ungreeted = new Set<Guest>();
  /** A record can be large, so nobody may ask for it over and over. */
  readonly #haveRecord = new WeakSet<Guest>();
  #end: End | undefined;
  #isStopped = false;

  /** `seed` is for a new game. */
  constructor(context: SheepContext, options: SheepOptions, seed: number, delayMs = 0) {
    this.#context = context;
    this.#options = options;
    this.#delayMs = delayMs;
    this.#game = new LiveGame(logFor(context, options, seed));
    this.#movesNoted = this.#game.log.record().moves.length - 1;
    this.#settledTick = this.#game.world.tick;
    this.#countIn = { id: randomUUID(), tick: this.#settledTick };
    for (const seat of context.seats.keys()) this.seatChanged(seat);
    if (context.saved.length === 0) this.#startTicking(0);
    else if (this.#game.isOver) void this.#finish((context.saved.at(-1) as Checkpoint).ranking!);
  }

  get isUrgent(): boolean {
    return this.#game.isOver;
  }

  get game(): MatchGame {
    const { log, world, isOver } = this.#game;
    return {
      record: log.record(),
      seats: [...world.scores.keys()],
      winners: isOver ? leadersOf(world.scores) : undefined,
    };
  }

  greet(guest: Guest): void {
    const context = this.#context;
    if (this.#game.isOver && !this.#end) return void this.#ungreeted.add(guest);
    if (!this.#ticker && !this.#end) this.#startTicking(GATHERING_MS);
    for (const seat of guest.seats) this.#game.letGo(seat);
    const { engine } = this.#game.log.header;
    context.tell(guest, {
      type: 'game',
      round: context.round,
      engine,
      options: this.#options,
      clock: this.#clock,
      countIn: this.#countIn,
    });
    context.tell(guest, this.#game.wholeUpdate());
    if (this.#end) context.tell(guest, this.#end);
  }

  hear(guest: Guest, request: SheepRequest): Result<void> {
    this.#game.hearFrom(guest.seats);
    switch (request.type) {
      case 'steer':
        return this.#steer(guest, request.moves);
      case 'ping':
        this.#context.tell(guest, { type: 'pong', sent: request.sent, clock: this.#clock });
        return DONE;
      case 'record':
        return this.#sendRecord(guest);
    }
  }

  seatChanged(seat: number): void {
    if (this.#game.isOver) return;
    const { state } = this.#context.seats[seat]!;
    if (state === 'bot') this.#game.giveToBot(seat, this.#context.botLevel);
    if (state === 'away') this.#game.letGo(seat);
  }

  checkpoint(): void {
    if (!this.#game.isOver) void this.#note();
  }

  stop(): void {
    this.#isStopped = true;
    this.#ticker?.stop();
  }

  get #clock(): number {
    return this.#ticker?.clock ?? this.#game.world.tick;
  }

  #startTicking(waitMs: number): void {
    const { tick } = this.#game.world;
    const ms = waitMs + COUNTDOWN_SECONDS * 1000 + this.#delayMs;
    this.#countIn = { id: randomUUID(), tick };
    this.#ticker = new Ticker(this.#context.timers, ms, () => this.#tick(), tick);
  }

  /** A disk that refuses stops no game of Sheep. The journal sends the checkpoint again with the next. */
  async #note(ranking?: End['ranking']): Promise<void> {
    const { moves, lastTick } = packRecord(this.#game.log.record(this.#movesNoted));
    this.#movesNoted += moves.length;
    await this.#context.note({ moves, lastTick, ranking });
    this.#settledTick = lastTick;
  }

  async #waitForJournal(): Promise<void> {
    this.#ticker?.stop();
    await this.#note();
    if (this.#isStopped) return;
    this.#startTicking(0);
    for (const guest of this.#context.guests) this.greet(guest);
  }

  #steer({ seats }: Guest, moves: readonly Steering[]): Result<void> {
    if (seats.length === 0) return refuse('A spectator cannot steer.');
    if (moves.some(({ player }) => !seats.includes(player))) return refuse('That craft is not yours.');
    // A page steers until it hears of the end, which is no fault.
    return this.#game.isOver ? DONE : this.#game.steer(moves);
  }

  #sendRecord(guest: Guest): Result<void> {
    if (!this.#end) return refuse('The record holds the seed, so it stays on the server until the game is over.');
    if (this.#haveRecord.has(guest)) return refuse('The record has been sent already. Reload to ask again.');
    this.#haveRecord.add(guest);
    this.#context.tell(guest, { type: 'record', record: packRecord(this.#game.log.record()) });
    return DONE;
  }

  #tick(): void {
    const game = this.#game;
    game.step();
    const { tick } = game.world;
    if (game.isOver) return void this.#noteEnd();
    if (tick % TICKS_PER_UPDATE === 0) this.#context.tellAll(game.nextUpdate());
    if (tick - this.#settledTick >= MOST_UNSAVED_TICKS) void this.#waitForJournal();
    else if (tick % CHECKPOINT_TICKS === 0) void this.#note();
  }

  async #noteEnd(): Promise<void> {
    const ranking = this.#ranking();
    this.#ticker?.stop();
    await this.#note(ranking);
    await this.#finish(ranking);
  }

  async #finish(ranking: End['ranking']): Promise<void> {
    const context = this.#context;
    const { scores, shepherd } = this.#game.world;
    const { names = [] } = this.#game.log.header;
    await context.finish('board' in ranking ? this.#scoresOf(ranking.board, ranking.seats) : []);
    if (this.#isStopped) return;
    this.#end = { type: 'end', names, scores, wins: context.series.tally, shepherd, ranking };
    context.tellAll(this.#game.nextUpdate());
    context.tellAll(this.#end);
    for (const guest of context.guests) if (this.#ungreeted.has(guest)) this.greet(guest);
  }

  #ranking(): End['ranking'] {
    const why = whyUnranked(this.#options);
    if (why) return { why };
    if (this.#game.world.shepherd === null) return { why: 'Only games that end with a sheep are ranked.' };
    const { seats, series, botLevel } = this.#context;
    const hasEasyBot = botLevel !== 'hard' && series.players.some(({ state }) => state === 'bot');
    if (hasEasyBot) return { why: EASY_BOTS };
    const people = seats.flatMap(({ player }, seat) => (player && !this.#game.isBot(seat) ? [seat] : []));
    if (people.length === 0) return { why: 'Bots are not ranked.' };
    // A page's other seats could lie idle, or help it.
    const alone = people.filter((seat) => series.players.every(({ firstSeat }) => firstSeat !== seat));
    if (alone.length === 0) return { why: SHARED_SCREEN };
    return { board: sheepBoard(this.#options.level), seats: alone };
  }

  #scoresOf(board: string, seats: readonly number[]): MatchScore[] {
    const { scores, tick } = this.#game.world;
    const durationMs = Math.round((tick * 1000) / TICKS_PER_SECOND);
    const played = this.#game.log.record();
    return seats.map((seat) => {
      const now = this.#context.seats[seat]!;
      // They may have left while the end was being stored.
      const { player, name } = now.player ? now : this.#context.series.players[seat]!;
      // A replay follows the seat whose score it is.
      return { board, player: player!, name, score: scores[seat]!, durationMs, record: { ...played, seat } };
    });
  }
}
