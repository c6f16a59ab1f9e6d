// A game of Sheep in a room: who may say what, when updates go out, and how it ends.
import { DONE, refuse, type Result } from '../../core/result.ts';
import { TICKS_PER_SECOND } from '../../core/rules/ticks.ts';
import { sheepBoard } from '../../games/sheep/info.ts';
import { leadersOf } from '../../games/sheep/scoring.ts';
import {
  COUNTDOWN_SECONDS,
  type End,
  type SheepNews,
  type SheepRequest,
  type Steering,
} from '../../protocol/games/sheep/messages.ts';
import { TICKS_PER_UPDATE } from '../../protocol/games/sheep/update.ts';
import { levelTextOf, whyUnranked, type SheepOptions } from '../../protocol/games/sheep/options.ts';
import { packRecord } from '../../protocol/games/sheep/record.ts';
import type { Guest, Match, MatchContext, MatchGame, MatchScore } from '../rooms/room-kind.ts';
import { LiveGame } from './live-game.ts';
import { Ticker } from './ticker.ts';

export class SheepMatch implements Match<SheepRequest> {
  readonly #context: MatchContext<SheepNews>;
  readonly #options: SheepOptions;
  readonly #game: LiveGame;
  readonly #ticker: Ticker;
  /** Those who came while the scores were on their way to the disk. */
  readonly #ungreeted = new Set<Guest>();
  /** A record can be large, so nobody may ask for it over and over. */
  readonly #haveRecord = new WeakSet<Guest>();
  #end: End | undefined;
  #isStopped = false;

  constructor(context: MatchContext<SheepNews>, options: SheepOptions, seed: number, delayMs = 0) {
    const { sheepTime, sheepNumber } = options;
    const names = context.seats.map(({ name }) => name);
    this.#context = context;
    this.#options = options;
    this.#game = new LiveGame(
      { seed, players: names.length, level: levelTextOf(options), sheepTime, sheepNumber },
      names,
    );
    for (const seat of context.seats.keys()) this.seatChanged(seat);
    this.#ticker = new Ticker(context.timers, COUNTDOWN_SECONDS * 1000 + delayMs, () => this.#tick());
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
    for (const seat of guest.seats) this.#game.letGo(seat);
    const { engine } = this.#game.log.header;
    context.tell(guest, {
      type: 'game',
      round: context.round,
      engine,
      options: this.#options,
      clock: this.#ticker.clock,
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
        this.#context.tell(guest, { type: 'pong', sent: request.sent, clock: this.#ticker.clock });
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

  stop(): void {
    this.#isStopped = true;
    this.#ticker.stop();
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
    if (game.isOver) void this.#finish();
    else if (game.world.tick % TICKS_PER_UPDATE === 0) this.#context.tellAll(game.nextUpdate());
  }

  async #finish(): Promise<void> {
    const context = this.#context;
    const { scores, shepherd } = this.#game.world;
    const { names = [] } = this.#game.log.header;
    const ranking = this.#ranking();
    this.#ticker.stop();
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
    const seats = this.#context.seats.flatMap(({ player }, seat) => (player && !this.#game.isBot(seat) ? [seat] : []));
    return seats.length > 0 ? { board: sheepBoard(this.#options.level), seats } : { why: 'Bots are not ranked.' };
  }

  #scoresOf(board: string, seats: readonly number[]): MatchScore[] {
    const { scores, tick } = this.#game.world;
    const durationMs = Math.round((tick * 1000) / TICKS_PER_SECOND);
    const played = this.#game.log.record();
    return seats.map((seat) => {
      const { player, name } = this.#context.seats[seat]!;
      // A replay follows the seat whose score it is.
      return { board, player: player!, name, score: scores[seat]!, durationMs, record: { ...played, seat } };
    });
  }
}
