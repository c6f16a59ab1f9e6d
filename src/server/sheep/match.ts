// A game of Sheep in a room: who may say what, when updates go out, and how it ends.
import { randomUUID } from 'node:crypto';
import { TickLog } from '../../core/rules/game-log.ts';
import { DONE, refuse, unwrap, type Result } from '../../core/result.ts';
import { TICKS_PER_SECOND } from '../../core/rules/ticks.ts';
import { sheep, type SheepLog } from '../../games/sheep/game.ts';
import { isTrial, leadersOf } from '../../games/sheep/scoring.ts';
import {
  COUNTDOWN_SECONDS,
  type End,
  type Greeting,
  type SheepNews,
  type SheepRequest,
  type Steering,
} from '../../protocol/games/sheep/messages.ts';
import { TICKS_PER_UPDATE } from '../../protocol/games/sheep/update.ts';
import { packRecord, unpackRecord, type PackedRecord } from '../../protocol/games/sheep/record.ts';
import type { Guest, Match, MatchContext, MatchGame } from '../rooms/room-kind.ts';
import { LiveGame } from './live-game.ts';
import { Ticker } from './ticker.ts';

/** The moves since the checkpoint before, and the tick that the game has reached. The last has the ranking. */
export type Checkpoint = Pick<PackedRecord, 'moves' | 'lastTick'> & { readonly ranking?: End['ranking'] };

export type SheepContext = Omit<MatchContext<SheepNews, Checkpoint>, 'saved'>;

/** All in which a game among friends differs from a daily trial. */
export type MatchPlan = {
  /** The record with no moves. It is in the journal, or on its way there. */
  readonly header: SheepLog['header'];
  /** Undefined for a new game. */
  readonly checkpoints: readonly Checkpoint[] | undefined;
  readonly greeting: Pick<Greeting, 'options' | 'daily'>;
  readonly rankingOf: (game: LiveGame) => End['ranking'];
  /** Keeps the scores, and ends the room's game. */
  readonly finish: (game: LiveGame, ranking: End['ranking']) => Promise<void>;
};

const CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND;
/** The game waits for a slow disk sooner than get further ahead of it than this. */
export const MOST_UNSAVED_TICKS = 5 * TICKS_PER_SECOND;
/** The first page to come back leaves the others time to, before the count-in. */
export const GATHERING_MS = 2000;

function logOf({ header, checkpoints = [] }: MatchPlan): SheepLog {
  const parts = checkpoints.map((checkpoint) => unpackRecord({ ...header, ...checkpoint }).moves);
  const moves = [...parts.flatMap((part) => part.slice(0, -1)), { tick: checkpoints.at(-1)?.lastTick ?? 0 }];
  return unwrap(TickLog.resume(sheep, { ...header, moves }));
}

export class SheepMatch implements Match<SheepRequest> {
  readonly #context: SheepContext;
  readonly #plan: MatchPlan;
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

  constructor(context: SheepContext, plan: MatchPlan, delayMs = 0) {
    this.#context = context;
    this.#plan = plan;
    this.#delayMs = delayMs;
    this.#game = new LiveGame(logOf(plan));
    this.#movesNoted = this.#game.log.record().moves.length - 1;
    this.#settledTick = this.#game.world.tick;
    this.#countIn = { id: randomUUID(), tick: this.#settledTick };
    for (const seat of context.seats.keys()) this.seatChanged(seat);
    if (!plan.checkpoints) this.#startTicking(0);
    else if (this.#game.isOver) void this.#finish(plan.checkpoints.at(-1)!.ranking!);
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
      ...this.#plan.greeting,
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
    if (state === 'bot' && !isTrial(this.#game.world.terms)) this.#game.giveToBot(seat, this.#context.botLevel);
    else if (state !== 'here') this.#game.letGo(seat);
  }

  /** Ends a saved game that is still waiting for its first page. The craft coast through the time that is left. */
  runOut(): void {
    if (this.#ticker || this.#game.isOver) return;
    while (!this.#game.isOver) this.#game.step();
    void this.#noteEnd();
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
    const ranking = this.#plan.rankingOf(this.#game);
    this.#ticker?.stop();
    await this.#note(ranking);
    await this.#finish(ranking);
  }

  async #finish(ranking: End['ranking']): Promise<void> {
    const context = this.#context;
    const { scores, shepherd } = this.#game.world;
    const { names = [] } = this.#game.log.header;
    await this.#plan.finish(this.#game, ranking);
    if (this.#isStopped) return;
    this.#end = { type: 'end', names, scores, wins: context.series.tally, shepherd, ranking };
    context.tellAll(this.#game.nextUpdate());
    context.tellAll(this.#end);
    for (const guest of context.guests) if (this.#ungreeted.has(guest)) this.greet(guest);
  }
}
