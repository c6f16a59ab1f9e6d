// One frame in a room. It holds the only position that counts, and takes nothing from a page but moves.
import { GameLog, type LogStep } from '../../core/rules/game-log.ts';
import { DONE, refuse, unwrap, type Result } from '../../core/result.ts';
import { tallyBefore } from '../../core/series.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import { eightBall, type PoolLog } from '../../games/eight-ball/game.ts';
import { poolBoard } from '../../games/eight-ball/info.ts';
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
} from '../../protocol/games/eight-ball.ts';
import type { Guest, Match, MatchGame, MatchScore, RoomSeat, MatchContext } from '../rooms/room-kind.ts';
import { PoolBot, type Think } from './bot.ts';
import type { Attempt, Judge, JudgedMove, Position } from './judge.ts';
import { walkOut, withRating } from './rated-frame.ts';
import { ShotClock } from './shot-clock.ts';
import { Throttle } from '../limits/throttle.ts';
import { ballsIn, kindOf } from '../../games/eight-ball/balls.ts';

/** One for the frame, one for each of the winner's balls that is down, and one for each of the loser's that is not. */
export function pointsFor({ balls, down, standing: { colours } }: PoolFrame, winner: Player): number {
  const own = down.filter((id) => kindOf(id) === colours?.[winner]);
  const left = ballsIn(balls).filter((id) => kindOf(id) === colours?.[opponentOf(winner)]);
  return 1 + own.length + left.length;
}

/** A frame takes some 40 moves. These two keep a room, and a record, small whatever its players do. */
export const MOST_MOVES = 1000;
export const MOST_PLACINGS = 20;

/** Time to find the table, before the clock starts on the break. */
export const OPENING_MS = 3000;

const FRAME_IS_OVER = refuse('The frame is over.');

/** What a frame needs from other threads. */
export type PoolWorkers = { readonly judge: Judge; readonly think: Think };

type Step = LogStep<PoolFrame, PoolMove>;

type Terms = PoolWorkers & { readonly options: PoolOptions; readonly setup: PoolSetup };

export class PoolMatch implements Match<PoolRequest> {
  readonly #context: MatchContext<PoolNews>;
  readonly #judge: Judge;
  readonly #options: PoolOptions;
  readonly #breaker: Player;
  /** Settled at the start, so that a player who walks out on a lost frame takes no points from the winner. */
  readonly #isRanked: boolean;
  readonly #log: PoolLog;
  readonly #startedAt: number;
  readonly #clock: ShotClock;
  readonly #bot: PoolBot;
  readonly #poses: Throttle<Pose>;
  /** By player: how many shots running they have let the clock play. */
  readonly #timeFouls: [number, number] = [0, 0];
  #pose: Pose | undefined;
  #placings = 0;
  /** When the balls stop on a page. */
  #stillAt: number;
  /** While a move is with the judge, no other is taken, and the clock and the bot wait for the verdict. */
  #isJudging = false;
  #isOver = false;
  #isWalkOutKept = false;
  /** Null until the end is safe on the disk. */
  #end: FrameEnd | null = null;

  constructor(context: MatchContext<PoolNews>, { options, judge, think, setup }: Terms) {
    const { timers, seats, round } = context;
    this.#context = context;
    this.#judge = judge;
    this.#options = options;
    this.#breaker = round % 2 === 1 ? 0 : 1;
    this.#isRanked = seats.every(({ player }) => player !== undefined);
    this.#log = GameLog.start(eightBall, setup, [this.#seatOf(0).name, this.#seatOf(1).name]);
    this.#startedAt = this.#stillAt = timers.now();
    this.#clock = new ShotClock(timers, options.shotSeconds, () => this.#timeOut());
    this.#poses = new Throttle(timers, AIM_EVERY_MS, (pose) => this.#relay(pose));
    this.#bot = new PoolBot(timers, think, {
      show: (pose) => this.#poses.offer(pose),
      play: (attempt) => this.#playOwn(attempt),
    });
    this.#clock.wind(OPENING_MS);
    this.#attend();
  }

  get game(): MatchGame {
    const winners = this.#end ? [this.#end.winner].filter((winner) => winner !== null) : undefined;
    return { record: this.#log.record(), seats: [this.#breaker, opponentOf(this.#breaker)], winners };
  }

  greet(guest: Guest): void {
    this.#context.tell(guest, {
      type: 'frame',
      round: this.#context.round,
      options: this.#options,
      breaker: this.#breaker,
      tally: tallyBefore(this.#context.series),
      record: this.#log.untimedRecord(),
      clock: this.#clock.reading,
      end: this.#end,
    });
    if (this.#pose) this.#context.tell(guest, { type: 'aim', pose: this.#pose });
    this.#attend();
  }

  hear({ seats: [seat] }: Guest, request: PoolRequest): Result<void> | Promise<Result<void>> {
    if (seat === undefined) return refuse('You are watching. Only the two players can play.');
    if (this.#isOver) return FRAME_IS_OVER;
    const player = acrossBreak(this.#breaker, seat);
    if (request.type === 'concede') return this.#finish({ how: 'conceded', winner: opponentOf(player), points: null });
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
    if ('place' in move && this.#placings >= MOST_PLACINGS) {
      return refuse(`The white has been moved ${MOST_PLACINGS} times. Play it from where it lies.`);
    }
    return this.#play(move);
  }

  seatChanged(seat: number): void {
    this.#keepWalkOut();
    if (this.#isOver || seat !== this.#strikerSeat) return;
    this.#attend();
    this.#context.tellAll({ type: 'clock', clock: this.#clock.reading });
  }

  stop(): void {
    this.#isOver = true;
    this.#pose = undefined;
    this.#clock.clear();
    this.#bot.stop();
    this.#poses.clear();
  }

  get #strikerSeat(): Player {
    return acrossBreak(this.#breaker, this.#log.state.standing.turn);
  }

  get #position(): Position {
    return { engine: this.#log.header.engine, frame: this.#log.state };
  }

  get #elapsed(): number {
    return Math.round(this.#context.timers.now() - this.#startedAt);
  }

  #seatOf(player: Player): RoomSeat {
    return this.#context.seats[acrossBreak(this.#breaker, player)]!;
  }

  /** Runs the clock on a striker who is here, and calls the bot for one who has gone. */
  #attend(): void {
    if (this.#isOver) return;
    const { state } = this.#seatOf(this.#log.state.standing.turn);
    if (state !== 'bot') return this.#clock.run(state === 'here');
    this.#clock.clear();
    // It plays to no empty room. The next page to be greeted wakes it.
    if (this.#isJudging || this.#context.guests.length === 0) return;
    this.#unasked(this.#bot.take({ ...this.#position, level: this.#context.botLevel }, this.#stillAt));
  }

  #relay(pose: Pose): void {
    this.#pose = pose;
    const striker = this.#context.guests.find(({ seats }) => seats.includes(this.#strikerSeat));
    this.#context.tellAll({ type: 'aim', pose }, striker);
  }

  #timeOut(): void {
    if (this.#isJudging) return;
    const { turn, status } = this.#log.state.standing;
    if (status === 'playing' && ++this.#timeFouls[turn] === MOST_TIME_FOULS) {
      this.#unasked(this.#finish({ how: 'timed-out', winner: opponentOf(turn), points: null }));
    } else {
      this.#playOwn('out-of-time');
    }
  }

  /** Work that no page waits for. Its fault is thrown in a timer, where it closes this room alone. */
  #unasked(work: Promise<unknown>): void {
    work.catch((fault: unknown) =>
      this.#context.timers.after(0, () => {
        throw fault;
      }),
    );
  }

  #playOwn(attempt: Attempt): void {
    this.#unasked(this.#play(attempt).then((played) => this.#isOver || unwrap(played)));
  }

  async #play(attempt: Attempt): Promise<Result<void>> {
    const { turn } = this.#log.state.standing;
    this.#isJudging = true;
    const verdict = await this.#judge({ ...this.#position, attempt });
    this.#isJudging = false;
    if (this.#isOver) return FRAME_IS_OVER;
    if (verdict.ok && attempt !== 'out-of-time' && isShot(attempt)) this.#timeFouls[turn] = 0;
    const played = verdict.ok ? this.#accept(verdict.value) : verdict;
    if (!verdict.ok) this.#attend();
    if (this.#clock.reading?.ms === 0) this.#timeOut();
    return played;
  }

  #accept({ move, after, showingMs }: JudgedMove): Result<void> | Promise<Result<void>> {
    const { winner } = after.standing;
    const step = { move, at: this.#elapsed, state: after };
    if (winner !== null) {
      const scores = this.#scoresFor(winner, step);
      return this.#finish({ how: 'played', winner, points: scores[0]?.score ?? null }, scores, step);
    }
    if (this.#log.steps.length + 1 >= MOST_MOVES)
      return this.#finish({ how: 'too-long', winner, points: null }, [], step);

    this.#stillAt = this.#context.timers.now() + showingMs;
    // To move the white about buys no time.
    if (!('place' in move)) this.#clock.wind(showingMs);
    this.#placings = 'place' in move ? this.#placings + 1 : 0;
    this.#log.append(step);
    this.#pose = undefined;
    this.#poses.clear();
    this.#attend();
    this.#publish(move);
    return DONE;
  }

  #publish(move: PoolMove): void {
    const number = this.#log.steps.length - 1;
    this.#context.tellAll({ type: 'move', number, move, clock: this.#clock.reading });
  }

  #keepWalkOut(): void {
    if (this.#isOver || this.#isWalkOutKept) return;
    const frame = walkOut(this.#context, { record: this.#log.record(), durationMs: this.#elapsed });
    this.#isWalkOutKept = frame !== undefined;
    if (frame) this.#unasked(this.#context.keep(frame));
  }

  #scoresFor(winner: Player, { move, at, state: frame }: Step): MatchScore[] {
    const { player, name, state } = this.#seatOf(winner);
    if (!this.#isRanked || player === undefined || state === 'bot') return [];
    const before = this.#log.record();
    const record = { ...before, moves: [...before.moves, move], at: [...before.at!, at] };
    return [{ board: poolBoard(frame.rules), player, name, score: pointsFor(frame, winner), durationMs: at, record }];
  }

  /** The last move gives the result away, so it too is held back until the score is safe. */
  async #finish(end: FrameEnd, scores: readonly MatchScore[] = [], last?: Step): Promise<Result<void>> {
    this.stop();
    const played = { record: this.#log.record(), durationMs: this.#elapsed };
    const seat = end.winner === null ? undefined : acrossBreak(this.#breaker, end.winner);
    await this.#context.finish(seat === undefined ? scores : withRating(scores, seat, this.#context, played));
    if (last) {
      this.#log.append(last);
      this.#publish(last.move);
    }
    this.#end = end;
    this.#context.tellAll({ type: 'end', end });
    return DONE;
  }
}
