// A round of Sheep with party rules, in a room. It ends by its own clock, whoever is away.
import { DONE, refuse, unwrap, type Result } from '../../../core/result.ts';
import { TickLog } from '../../../core/rules/game-log.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { BUILT_IN_LEVELS } from '../../../games/sheep/built-in-levels.ts';
import { partySheep, type PartyLog } from '../../../games/sheep/party/game.ts';
import { levelOfRound, type PartySteering } from '../../../games/sheep/party/setup.ts';
import { isOver, type RoundEvent } from '../../../games/sheep/party/world.ts';
import { COUNTDOWN_SECONDS } from '../../../protocol/games/sheep/messages.ts';
import type { SheepPartyNews, SheepPartyRequest } from '../../../protocol/games/sheep/party/messages.ts';
import { packMoves, unpackRound, type PackedRound } from '../../../protocol/games/sheep/party/record.ts';
import type { Guest, Match, MatchContext, MatchGame, MatchResult } from '../../rooms/room-kind.ts';
import { GATHERING_MS } from '../match.ts';
import { Ticker } from '../ticker.ts';
import { Audience } from './audience.ts';
import { Pilots } from './pilots.ts';

/** The moves since the one before, and the tick that the round has reached. */
type Checkpoint = Pick<PackedRound, 'moves' | 'lastTick'>;

/** The first is the record with no moves. */
export type SheepPartyEntry = PartyLog['header'] | Checkpoint;

type Context = MatchContext<SheepPartyNews, SheepPartyEntry>;

const CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND;

function logFor(context: Context, seed: number): PartyLog {
  const [header, ...checkpoints] = context.saved as [PartyLog['header']?, ...Checkpoint[]];
  if (header) {
    const [moves, lastTick] = [checkpoints.flatMap((each) => each.moves), checkpoints.at(-1)?.lastTick ?? 0];
    return unwrap(TickLog.resume(partySheep, unpackRound({ ...header, moves, lastTick })));
  }
  const { seats, round } = context;
  const [names, animals] = [seats.map(({ name }) => name), seats.map(({ animal }) => animal)];
  const level = levelOfRound(round - 1).text;
  const log = TickLog.start(partySheep, { mode: 'party', seed, players: seats.length, level, animals }, names);
  void context.note(log.header);
  return log;
}

export class SheepPartyMatch implements Match<SheepPartyRequest> {
  readonly isOnTheClock = true;
  /** It has no score to keep. */
  readonly isUrgent = false;
  result: MatchResult | undefined;
  readonly #context: Context;
  readonly #log: PartyLog;
  readonly #pilots: Pilots;
  readonly #audience: Audience;
  readonly #delayMs: number;
  /** A record is large, so nobody may ask for it over and over. */
  readonly #haveRecord = new WeakSet<Guest>();
  /** Undefined while a saved round waits for its first page. */
  #ticker: Ticker | undefined;
  #startsAt = 0;
  #movesNoted: number;
  #isStopped = false;

  /** `seed` is for a new round. */
  constructor(context: Context, seed: number, delayMs = 0) {
    this.#context = context;
    this.#delayMs = delayMs;
    this.#log = logFor(context, seed);
    this.#pilots = new Pilots(this.#log);
    this.#audience = new Audience(context, this.#log.world);
    this.#movesNoted = this.#log.record().moves.length - 1;
    for (const seat of context.seats.keys()) this.seatChanged(seat);
    if (context.saved.length === 0) this.#startTicking(0);
    else if (isOver(this.#log.world)) void this.#finish([]);
  }

  get game(): MatchGame {
    const { world, rules } = this.#log;
    return { record: this.#log.record(), seats: [...world.scores.keys()], winners: rules.outcome(world)?.winners };
  }

  greet(guest: Guest): void {
    const { world, header } = this.#log;
    if (!this.#ticker && !isOver(world)) this.#startTicking(GATHERING_MS);
    for (const seat of guest.seats) this.#pilots.letGo(seat);
    this.#context.tell(guest, {
      type: 'round',
      level: BUILT_IN_LEVELS.find(({ text }) => text === header.setup.level)!.name,
      animals: header.setup.animals,
    });
    this.#audience.admit(guest);
  }

  hear(guest: Guest, request: SheepPartyRequest): Result<void> {
    if (request.type === 'record') return this.#sendRecord(guest);
    if (request.type === 'steer') return this.#steer(guest, request.moves);
    this.#context.tell(guest, { type: 'wait', ms: Math.max(0, this.#startsAt - this.#context.timers.now()) });
    if (request.type === 'watch') this.#audience.addWatcher(guest);
    else this.#audience.admit(guest);
    return DONE;
  }

  seatChanged(seat: number): void {
    if (seat >= this.#log.controls.length) return;
    const { state } = this.#context.seats[seat]!;
    if (state === 'bot') this.#pilots.giveToBot(seat, this.#context.botLevel);
    if (state === 'away') this.#pilots.letGo(seat);
  }

  checkpoint(): void {
    if (!isOver(this.#log.world)) void this.#note();
  }

  stop(): void {
    this.#isStopped = true;
    this.#ticker?.stop();
  }

  #startTicking(waitMs: number): void {
    const { timers } = this.#context;
    const ms = waitMs + COUNTDOWN_SECONDS * 1000 + this.#delayMs;
    this.#startsAt = timers.now() + ms;
    this.#ticker = new Ticker(timers, ms, () => this.#tick(), this.#log.tick);
  }

  /** Nothing here is ranked, so a disk that is slow or refuses never holds the round up. */
  #note(): Promise<unknown> {
    const moves = packMoves(this.#log.record(this.#movesNoted).moves);
    this.#movesNoted += moves.length;
    return this.#context.note({ moves, lastTick: this.#log.tick });
  }

  #tick(): void {
    const log = this.#log;
    this.#pilots.setControls();
    const events = log.step();
    if (isOver(log.world)) {
      this.#ticker?.stop();
      return void this.#note().then(() => this.#finish(events));
    }
    this.#audience.show(events);
    if (log.tick % CHECKPOINT_TICKS === 0) void this.#note();
  }

  async #finish(events: readonly RoundEvent[]): Promise<void> {
    const { scores, deeds } = this.#log.world;
    if (this.#isStopped) return;
    this.result = { scores, figures: deeds };
    await this.#context.finish([]);
    if (!this.#isStopped) this.#audience.show(events, true);
  }

  #steer({ seats }: Guest, moves: readonly PartySteering[]): Result<void> {
    if (moves.some(({ player }) => !seats.includes(player))) return refuse('That craft is not yours.');
    for (const move of moves) this.#pilots.steer(move);
    return DONE;
  }

  #sendRecord(guest: Guest): Result<void> {
    if (!this.result) return refuse('The record holds the seed, so it stays on the server until the round is over.');
    if (this.#haveRecord.has(guest)) return refuse('The record has been sent already. Reload to ask again.');
    this.#haveRecord.add(guest);
    const record = this.#log.record();
    const packed = { ...record, moves: packMoves(record.moves), lastTick: this.#log.tick };
    this.#context.tell(guest, { type: 'record', record: packed });
    return DONE;
  }
}
