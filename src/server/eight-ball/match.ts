// One frame in a room. It holds the only position that counts, and takes nothing from a page but moves.
import { GameLog } from '../../core/rules/game-log.ts';
import { DONE, refuse, unwrap, type Result } from '../../core/result.ts';
import { tallyBefore } from '../../core/series.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../games/eight-ball/moves.ts';
import { opponentOf, type Player } from '../../games/eight-ball/referee/referee.ts';
import type { PoolSetup } from '../../games/eight-ball/setup.ts';
import {
  acrossBreak,
  AIM_EVERY_MS,
  MOST_TIME_FOULS,
  type FrameEnd,
  type PoolNews,
  type PoolOptions,
  type PoolRequest,
  type Pose,
  type Reaction,
  type SentReaction,
} from '../../protocol/games/eight-ball.ts';
import type { Guest, Match, MatchGame, MatchContext } from '../rooms/room-kind.ts';
import { throwInTimer } from '../rooms/scoped-timers.ts';
import { PoolBot, type Think } from './bot.ts';
import { FrameLog, type PoolStep } from './frame-log.ts';
import { breakerIn, scoresAtEnd, walkOut, winnerScore, type Played } from './frame-scores.ts';
import { readFrame, type FrameProgress, type PoolEntry, type SavedFrame } from './journal-entries.ts';
import { SETTLING_MS, type Attempt, type Judge, type JudgedMove, type EnginePosition } from './judge.ts';
import { MoveDeadline } from './move-deadline.ts';
import { withReaction } from './reactions.ts';
import { ShotClock } from './shot-clock.ts';
import { Throttle } from '../limits/throttle.ts';

/** A frame takes some 40 moves. These two keep a room, and a record, small whatever its players do. */
export const MOST_MOVES = 1000;
export const MOST_PLACINGS = 20;

/** Time to find the table, before the clock starts on the break. */
export const OPENING_MS = 3000;

const FRAME_IS_OVER = refuse('The frame is over.');

/** What a frame needs from other threads. */
export type PoolWorkers = { readonly judge: Judge; readonly think: Think };

type Terms = PoolWorkers & { readonly options: PoolOptions };

type PoolContext = MatchContext<PoolNews, PoolEntry>;

type Mover = 'page' | 'bot' | 'clock';

export class PoolMatch implements Match<PoolRequest> {
  readonly #context: PoolContext;
  readonly #judge: Judge;
  readonly #options: PoolOptions;
  readonly #breaker: Player;
  readonly #log: FrameLog;
  readonly #startedAt: number;
  readonly #clock: ShotClock;
  readonly #bot: PoolBot;
  readonly #poses: Throttle<Pose>;
  readonly #deadline: MoveDeadline;
  #reactions: readonly SentReaction[];
  #timeFouls: FrameProgress['timeFouls'];
  #pose: Pose | undefined;
  /** When a page has shown all of the last shot. */
  #stillAt: number;
  /** Lets go of a shot that waits for the balls to stop. */
  #endHold: (() => void) | undefined;
  /** While a move is held, judged or stored, no other is taken, and the clock and the bot wait. */
  #isJudging = false;
  /** From when the end is offered to the journal. */
  #isOver: boolean;
  #isWalkOutKept = false;
  #isStopped = false;
  /** Null until the end is safe on the disk. */
  #end: FrameEnd | null = null;

  static start(context: PoolContext, terms: Terms, setup: PoolSetup): PoolMatch {
    const names = ([0, 1] as const).map((player) => context.seats[acrossBreak(breakerIn(context), player)]!.name);
    const log = new FrameLog(GameLog.start(eightBall, setup, names));
    void context.note(log.header);
    return new PoolMatch(context, terms, { log, reactions: [] });
  }

  static async resume(context: PoolContext, terms: Terms): Promise<PoolMatch> {
    const saved = await readFrame(context.saved, terms.judge);
    const match = new PoolMatch(context, terms, saved);
    if (saved.latest?.end) await match.#finish(saved.latest.end, saved.last);
    return match;
  }

  private constructor(context: PoolContext, { options, judge, think }: Terms, { log, reactions, latest }: SavedFrame) {
    const { timers } = context;
    this.#context = context;
    this.#judge = judge;
    this.#options = options;
    this.#breaker = breakerIn(context);
    this.#log = log;
    this.#reactions = reactions;
    this.#isOver = latest?.end !== undefined;
    this.#timeFouls = latest?.timeFouls ?? [0, 0];
    this.#stillAt = timers.now();
    this.#startedAt = timers.now() - (latest?.at ?? 0);
    this.#clock = new ShotClock(timers, options.shotSeconds, () => this.#timeOut());
    this.#deadline = new MoveDeadline(context, () => this.#timeOut(true));
    this.#poses = new Throttle(timers, AIM_EVERY_MS, (pose) => this.#relay(pose));
    this.#bot = new PoolBot(timers, think, {
      show: (pose) => this.#poses.offer(pose),
      play: (attempt) => this.#unasked(this.#play(attempt, 'bot')),
    });
    this.#clock.wind(OPENING_MS);
    this.#attend();
  }

  get isUrgent(): boolean {
    return this.#isOver;
  }

  get game(): MatchGame {
    const winners = this.#end ? [this.#end.winner].filter((winner) => winner !== null) : undefined;
    return { record: this.#log.record(), seats: [this.#breaker, opponentOf(this.#breaker)], winners };
  }

  greet(guest: Guest): void {
    const { at: _, ...record } = this.#log.record();
    this.#context.tell(guest, {
      type: 'frame',
      round: this.#context.round,
      options: this.#options,
      breaker: this.#breaker,
      tally: tallyBefore(this.#context.series),
      record,
      reactions: this.#reactions,
      clock: this.#clock.reading,
      end: this.#end,
    });
    if (this.#pose) this.#context.tell(guest, { type: 'aim', pose: this.#pose });
    this.#attend();
  }

  hear({ seats: [seat] }: Guest, request: PoolRequest): Result<void> | Promise<Result<void>> {
    if (seat === undefined) return refuse('You are watching. Only the two players can play.');
    const player = acrossBreak(this.#breaker, seat);
    if (request.type === 'react') return this.#react(player, request.reaction);
    if (this.#isOver) return FRAME_IS_OVER;
    if (request.type === 'concede')
      return this.#offerEnd({ how: 'conceded', winner: opponentOf(player), points: null });
    if (request.type === 'move') {
      if (request.number > this.#log.steps.length) return refuse('That move is out of order.');
      if (request.number < this.#log.steps.length || this.#isJudging)
        return refuse('That move has been played already.');
    }
    if (player !== this.#log.state.standing.turn) return refuse('It is not your turn.');
    if (request.type === 'aim') {
      this.#poses.offer(request.pose);
      return DONE;
    }
    const { move } = request;
    if ('place' in move && this.#log.placings >= MOST_PLACINGS) {
      return refuse(`The white has been moved ${MOST_PLACINGS} times. Play it from where it lies.`);
    }
    return this.#play(move, 'page');
  }

  seatChanged(seat: number): void {
    this.#keepWalkOut();
    if (this.#isOver || seat !== this.#strikerSeat) return;
    this.#attend();
    this.#context.tellAll({ type: 'clock', clock: this.#clock.reading });
  }

  stop(): void {
    this.#isOver = this.#isStopped = true;
    this.#endHold?.();
    this.#pose = undefined;
    this.#deadline.clear();
    this.#clock.clear();
    this.#bot.stop();
    this.#poses.clear();
  }

  get #strikerSeat(): Player {
    return acrossBreak(this.#breaker, this.#log.state.standing.turn);
  }

  get #position(): EnginePosition {
    return { engine: this.#log.header.engine, frame: this.#log.state };
  }

  get #elapsed(): number {
    return Math.round(this.#context.timers.now() - this.#startedAt);
  }

  get #played(): Played {
    return { record: this.#log.record(), durationMs: this.#elapsed };
  }

  /** Runs the clock on a striker who is here, and calls the bot for one who has gone. */
  #attend(): void {
    if (this.#isOver) return;
    const { state } = this.#context.seats[this.#strikerSeat]!;
    // To move the white about buys no time.
    const number = this.#log.steps.length - this.#log.placings;
    if (this.#options.shotSeconds === 0) this.#deadline.awaitMove(this.#strikerSeat, number, state !== 'bot');
    if (state !== 'bot') return this.#clock.run(state === 'here');
    this.#clock.clear();
    // It plays to no empty room. The next page to be greeted wakes it.
    if (this.#isJudging || this.#context.guests.length === 0) return;
    this.#unasked(this.#bot.take({ ...this.#position, level: this.#context.botLevel }, this.#stillAt));
  }

  #react(player: Player, reaction: Reaction): Result<void> {
    const sent = { reaction, player, afterMoves: this.#log.steps.length };
    const reactions = withReaction(this.#reactions, sent);
    if (!reactions.ok) return reactions;
    this.#reactions = reactions.value;
    void this.#context.note(sent);
    this.#context.tellAll({ type: 'reaction', sent });
    return DONE;
  }

  #relay(pose: Pose): void {
    this.#pose = pose;
    const striker = this.#context.guests.find(({ seats }) => seats.includes(this.#strikerSeat));
    this.#context.tellAll({ type: 'aim', pose }, striker);
  }

  #timeOut(losesFrame = false): void {
    if (this.#isJudging || this.#isOver) return;
    const { turn, status } = this.#log.state.standing;
    const isLast = status === 'playing' && this.#timeFouls[turn]! + 1 === MOST_TIME_FOULS;
    const end = { how: 'timed-out', winner: opponentOf(turn), points: null } as const;
    this.#unasked(losesFrame || isLast ? this.#offerEnd(end) : this.#play('out-of-time', 'clock'));
  }

  #unasked(work: Promise<unknown>): void {
    throwInTimer(this.#context.timers, work);
  }

  /** A page may hurry the balls along, so its shot is not refused, but waits until they have stopped here. */
  #hold(attempt: Attempt): Promise<void> | undefined {
    const { timers } = this.#context;
    const ms = this.#stillAt - SETTLING_MS - timers.now();
    if (ms <= 0 || attempt === 'out-of-time' || !isShot(attempt)) return undefined;
    return new Promise((done) => timers.after(ms, (this.#endHold = done)));
  }

  async #play(attempt: Attempt, from: Mover): Promise<Result<void>> {
    this.#isJudging = true;
    const hold = this.#hold(attempt);
    if (hold) await hold;
    const verdict = this.#isOver ? FRAME_IS_OVER : await this.#judge({ ...this.#position, attempt });
    if (from !== 'page' && !this.#isOver) unwrap(verdict);
    const played = this.#isOver ? FRAME_IS_OVER : verdict.ok ? await this.#accept(verdict.value, from) : verdict;
    this.#isJudging = false;
    this.#attend();
    if (this.#clock.reading?.ms === 0) this.#timeOut();
    return played;
  }

  async #accept({ move, after, showingMs }: JudgedMove, from: Mover): Promise<Result<void>> {
    const { winner } = after.standing;
    const step = { move, at: this.#elapsed, state: after };
    if (winner !== null) {
      const points = winnerScore(this.#context, this.#log, step)?.score ?? null;
      return this.#offerEnd({ how: 'played', winner, points }, step);
    }
    if (this.#log.steps.length + 1 >= MOST_MOVES)
      return this.#offerEnd({ how: 'too-long', winner, points: null }, step);

    const { turn } = this.#log.state.standing;
    const fouls = isShot(move) ? (from === 'clock' ? this.#timeFouls[turn]! + 1 : 0) : this.#timeFouls[turn]!;
    const timeFouls = this.#timeFouls.with(turn, fouls);
    const stored = await this.#store({ move, at: step.at, timeFouls });
    if (!stored.ok) return stored;

    this.#timeFouls = timeFouls;
    this.#stillAt = Math.max(this.#stillAt, this.#context.timers.now() + showingMs);
    // To move the white about buys no time.
    if (!('place' in move)) this.#clock.wind(showingMs);
    this.#log.append(step);
    this.#pose = undefined;
    this.#poses.clear();
    this.#attend();
    this.#publish(move);
    return DONE;
  }

  /** A disk that is full must not cost the striker their time. */
  async #store(progress: FrameProgress): Promise<Result<void>> {
    const stored = await this.#context.offer(progress);
    if (stored.ok || this.#isStopped) return stored;
    if (progress.end) this.#isOver = false;
    this.#clock.wind(0);
    this.seatChanged(this.#strikerSeat);
    return stored;
  }

  async #offerEnd(end: FrameEnd, last?: PoolStep): Promise<Result<void>> {
    this.#isOver = true;
    const stored = await this.#store({
      move: last?.move,
      at: last?.at ?? this.#elapsed,
      timeFouls: this.#timeFouls,
      end,
    });
    return stored.ok ? this.#finish(end, last) : stored;
  }

  #publish(move: PoolMove): void {
    const number = this.#log.steps.length - 1;
    this.#context.tellAll({ type: 'move', number, move, clock: this.#clock.reading });
  }

  #keepWalkOut(): void {
    if (this.#isOver || this.#isWalkOutKept) return;
    const frame = walkOut(this.#context, this.#played);
    this.#isWalkOutKept = frame !== undefined;
    if (frame) this.#unasked(this.#context.keep(frame));
  }

  /** The last move gives the result away, so it too is held back until the score is safe. */
  async #finish(end: FrameEnd, last: PoolStep | undefined): Promise<Result<void>> {
    this.stop();
    const points = last && winnerScore(this.#context, this.#log, last);
    await this.#context.finish(end.winner === null ? [] : scoresAtEnd(this.#context, end.winner, this.#played, points));
    if (last) {
      this.#log.append(last);
      this.#publish(last.move);
    }
    this.#end = end;
    this.#context.tellAll({ type: 'end', end });
    return DONE;
  }
}
