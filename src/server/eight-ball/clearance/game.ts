// One try at the daily clearance, in its player's own room. A shot shows once it is stored, and the end once its score is safe.
import { LONGEST_DAILY_GAME_MS } from '../../../core/days.ts';
import { DONE, ok, refuse, unwrap, type Result } from '../../../core/result.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import {
  clearance,
  scoreOf,
  type ClearanceLog,
  type ClearanceRecord,
} from '../../../games/eight-ball/clearance/game.ts';
import {
  afterShot,
  GIVE_UP,
  play,
  type ClearanceMove,
  type ClearanceState,
} from '../../../games/eight-ball/clearance/rules.ts';
import { CLEARANCE_BOARD } from '../../../games/eight-ball/info.ts';
import type { ClearanceNews, ClearanceRequest } from '../../../protocol/games/clearance.ts';
import type { DailyStart, DailyTries, DailyTry } from '../../../scores/daily/daily-tries.ts';
import type { ChallengeGame } from '../../daily/challenge-room.ts';
import type { Guest, MatchContext, MatchGame } from '../../rooms/room-kind.ts';
import { throwInTimer } from '../../rooms/scoped-timers.ts';
import type { Judge } from '../judge.ts';

/** With no move, it is the clock's reading as a server stopped. */
export type ClearanceEntry = { readonly at: number; readonly move?: ClearanceMove };

type ClearanceContext = Omit<MatchContext<ClearanceNews, ClearanceEntry>, 'saved'>;
type ClearanceServices = { readonly tries: DailyTries; readonly judge: Judge };

const GAME_IS_OVER = refuse('The game is over.');
const GAME_HAS_MOVED = refuse('This game is no longer on this server. Connect again to go on with it.');

export class ClearanceGame implements ChallengeGame<ClearanceRequest> {
  readonly #context: ClearanceContext;
  readonly #services: ClearanceServices;
  readonly #start: DailyStart<ClearanceRecord>;
  readonly #log: ClearanceLog;
  readonly #startedAt: number;
  /** One thing is done at a time, since a second tab or the clock may ask while a shot is judged. */
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor(
    context: ClearanceContext,
    services: ClearanceServices,
    { start, saved }: DailyTry<ClearanceRecord, ClearanceEntry>,
  ) {
    const { timers } = context;
    this.#context = context;
    this.#services = services;
    this.#start = start;
    this.#log = unwrap(GameLog.resume(clearance, start.header));
    this.#startedAt = timers.now() - (saved.at(-1)?.at ?? 0);
    this.#unasked(() => this.#resume(saved));
    timers.after(this.#msLeft, () => this.#unasked(() => this.#runOut()));
  }

  get isOnTheClock(): boolean {
    return !this.#log.outcome;
  }

  get game(): MatchGame {
    return { record: this.#log.record(), seats: [0], winners: this.#log.outcome?.winners };
  }

  async settled(): Promise<void> {
    await this.#queue;
  }

  greet(guest: Guest): void {
    this.#context.tell(guest, this.#news);
  }

  hear(_: Guest, request: ClearanceRequest): Promise<Result<void>> {
    return this.#inTurn(() => this.#play(request));
  }

  checkpoint(): void {
    if (!this.#log.outcome) void this.#context.note({ at: this.#elapsed });
  }

  stop(): void {
    this.#isStopped = true;
  }

  get #elapsed(): number {
    return Math.round(this.#context.timers.now() - this.#startedAt);
  }

  /** The clock stands while the server is down, but a ranked try cannot go on once its table is public. */
  get #msLeft(): number {
    const { day, isRanked } = this.#start;
    return isRanked && day <= this.#services.tries.publicDay() ? 0 : Math.max(0, LONGEST_DAILY_GAME_MS - this.#elapsed);
  }

  get #news(): ClearanceNews {
    const { day, isRanked } = this.#start;
    const record = this.#log.untimedRecord();
    return { type: 'game', day, isRanked, record, msLeft: this.#msLeft };
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #unasked(work: () => Promise<void>): void {
    throwInTimer(this.#context.timers, this.#inTurn(work));
  }

  /** A page can search for a shot that is slow to work out, so that is done on another thread. */
  async #after(state: ClearanceState, move: ClearanceMove): Promise<Result<ClearanceState>> {
    if (move === GIVE_UP) return play(state, move);
    const judged = await this.#services.judge({ engine: state.frame.engine, frame: state.frame, attempt: move });
    return judged.ok ? ok(afterShot(state, judged.value.after)) : judged;
  }

  async #resume(saved: readonly ClearanceEntry[]): Promise<void> {
    for (const { move, at } of saved) {
      if (!move) continue;
      const state = unwrap(await this.#after(this.#log.state, move));
      if (state.status !== 'playing') return this.#finish(move, at, state);
      this.#log.append({ move, at, state });
    }
    if (this.#msLeft === 0) await this.#runOut();
  }

  async #play({ number, move }: ClearanceRequest): Promise<Result<void>> {
    const log = this.#log;
    if (this.#msLeft === 0) await this.#runOut();
    if (log.outcome) return GAME_IS_OVER;
    if (number > log.steps.length) return refuse('That shot is out of order.');
    if (number < log.steps.length) return refuse('That shot has been played already.');
    const after = await this.#after(log.state, move);
    if (!after.ok) return after;
    const at = this.#elapsed;
    const stored = this.#isStopped ? GAME_HAS_MOVED : await this.#context.offer({ move, at });
    if (this.#isStopped) return GAME_HAS_MOVED;
    if (!stored.ok) return stored;
    if (after.value.status === 'playing') this.#show(move, at, after.value);
    else await this.#finish(move, at, after.value);
    return DONE;
  }

  /** Time runs out whether or not the disk takes it. */
  async #runOut(): Promise<void> {
    if (this.#log.outcome || this.#isStopped) return;
    const at = this.#elapsed;
    await this.#context.note({ move: GIVE_UP, at });
    await this.#finish(GIVE_UP, at, unwrap(play(this.#log.state, GIVE_UP)));
  }

  #show(move: ClearanceMove, at: number, state: ClearanceState): void {
    this.#log.append({ move, at, state });
    this.#context.tellAll(this.#news);
  }

  /** Only a table that is cleared has a score. Of two with as many shots, the quicker ranks higher. */
  async #finish(move: ClearanceMove, at: number, state: ClearanceState): Promise<void> {
    if (state.status === 'cleared') {
      const before = this.#log.record();
      const record = { ...before, moves: [...before.moves, move], at: [...before.at!, at] };
      await this.#services.tries.keep(this.#start, CLEARANCE_BOARD, { score: scoreOf(state), durationMs: at, record });
    }
    if (this.#isStopped) return;
    this.#show(move, at, state);
    void this.#context.finish([]);
  }
}
