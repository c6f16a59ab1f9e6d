import { Publisher } from '../core/session/publisher.ts';
import { GameClock, type Clock, type Timers } from '../core/session/clock.ts';
import { GameLog } from '../core/rules/game-log.ts';
import type { GameRecord } from '../core/rules/record.ts';
import { DONE, refuse, unwrap, type Result } from '../core/result.ts';
import type { Session, Snapshot } from '../core/session/session.ts';
import type { Layout } from './patience/layout.ts';
import type { PatienceMove } from './patience/moves.ts';
import { pastGame, type PastGame } from './patience/review/past-game.ts';
import type { Table } from './patience/table.ts';
import type { DailyEnding, EndCause } from './patience/daily.ts';
import type { DailyRules } from './daily-rules.ts';
import type { DailyJournal, DailyResult } from '../core/session/daily-journal.ts';

/** Some twenty times what a win takes. It bounds the memory of a game, and the size of its record. */
export const MOST_DAILY_MOVES = 5000;

/** A crash gives a player back at most this much of their thinking time. */
const CHECKPOINT_MS = 5000;

/** A game that is taken up again waits this long for its player, as a seat in a room does. */
const LONGEST_WAIT_MS = 60_000;

const NO_UNDO = refuse('The daily deal has no undo.');
const GAME_IS_OVER = refuse('The game is over.');
const GAME_HAS_MOVED = refuse('This game is no longer on this server. Connect again to go on with it.');

type TableSnapshot = Snapshot<Table, PatienceMove>;

/** An entry of the journal: the clock's reading, and perhaps a move, an end, or both. */
export type DailyProgress = { readonly at: number; readonly move?: PatienceMove; readonly cause?: EndCause };

type DailySetup = {
  readonly rules: DailyRules;
  /** The record with no moves. */
  readonly header: GameRecord;
  readonly saved: readonly DailyProgress[];
  readonly journal: DailyJournal<DailyProgress>;
  readonly timers: Timers;
  /** Gives the id of the score once that is safe, if it is ranked. Peanuts is handed in only if it is cleared. */
  readonly keep: (result: DailyResult) => Promise<string | undefined>;
  /** An outage stops the clock, so a ranked game may last until its deal is public. Its time is then up. */
  readonly isOverdue?: () => boolean;
};

/** One game of a daily deal. Only views leave it. A move shows once it is stored, and the end once its score is safe. */
export class DailySession extends Publisher<TableSnapshot> implements Session<Table, PatienceMove> {
  readonly clock: Clock;
  readonly #log: GameLog<object, Layout, PatienceMove, Table>;
  readonly #clock: GameClock;
  readonly #setup: DailySetup;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelWait: () => void;
  #isAwake = false;
  #isStoring = false;
  #isClosed = false;
  #endedAt: number | undefined;
  #ending: DailyEnding | undefined;

  /** Its clock stands until `wake`, or for a minute. */
  constructor(setup: DailySetup) {
    super();
    const { rules, header, saved, timers } = setup;
    const played = saved.filter(({ move }) => move !== undefined);
    const record = { ...header, moves: played.map(({ move }) => move), at: played.map(({ at }) => at) };
    const { at = 0, cause } = saved.at(-1) ?? {};
    this.#setup = setup;
    this.#log = unwrap(GameLog.resume(rules.game, record));
    // An end that is stored shows only when its score is safe.
    this.publish({ ...this.#snapshotNow(played.at(-1)?.move), outcome: undefined });
    const clock = new GameClock(timers, at, { ms: rules.longestMs, ring: () => void this.#inTurn(() => DONE) });
    const { hasClock } = this.snapshot().view.variant;
    const elapsed = (): number => this.#endedAt ?? clock.elapsed();
    this.#clock = clock;
    this.clock = {
      elapsed,
      remaining: () => (hasClock ? rules.longestMs - elapsed() : undefined),
      pause() {},
      resume() {},
    };
    this.#cancelWait = timers.after(LONGEST_WAIT_MS, () => this.wake());
    if (cause) this.#queue = this.#conclude(cause, at, saved.at(-1)!.move);
  }

  /** Undefined until a snapshot shows the end. */
  get ending(): DailyEnding | undefined {
    return this.#ending;
  }

  /** It holds the whole deck, so it is never for the player. */
  record(): GameRecord {
    return this.#log.record();
  }

  /** For a review. It names only the cards that have shown. */
  past(): PastGame {
    return pastGame(this.#log.stateAfter(0), this.#log.record().moves);
  }

  /** Waits for all that has been asked, and for an end that was stored to show. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** The player is here. */
  wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#goOn(true);
  }

  /** Stops the clock until `wake`. It is for a game that is not ranked. */
  sleep(): void {
    if (this.#isClosed) return;
    this.#isAwake = false;
    this.#goOn(false);
    this.noteClock();
  }

  /** With a `number`, the move is played only if it is the next. */
  send(move: PatienceMove, number?: number): Promise<Result<void>> {
    return this.#inTurn(() => this.#play(move, number));
  }

  undo(): Promise<Result<void>> {
    return Promise.resolve(NO_UNDO);
  }

  redo(): Promise<Result<void>> {
    return Promise.resolve(NO_UNDO);
  }

  /** Ends the game as it stands, unless it has ended. Settles once the end shows. */
  async giveUp(): Promise<Result<void>> {
    const answer = await this.#inTurn(() => this.#store({ at: this.#clock.elapsed(), cause: 'given-up' }));
    return answer === GAME_IS_OVER ? DONE : answer;
  }

  /** Stores the clock's reading, after all that has been asked before. It is refused if the game is over, or elsewhere. */
  checkpoint(): Promise<Result<void>> {
    return this.#inTurn(() => this.#store({ at: this.#clock.elapsed() }));
  }

  /** As the server stops. An entry that is on its way has the reading already, and may be the end. */
  noteClock(): void {
    if (this.#endedAt === undefined && !this.#isStoring) void this.#setup.journal.note({ at: this.#clock.elapsed() });
  }

  /** The game does not end: it stays in its journal. */
  override close(): void {
    this.#isClosed = true;
    this.#goOn(false);
    super.close();
  }

  #inTurn(action: () => Result<void> | Promise<Result<void>>): Promise<Result<void>> {
    const answer = this.#queue.then(async () => {
      // A timer runs late on a busy server, and a move must not slip in before it.
      const isUp = this.#clock.remaining() === 0 || this.#setup.isOverdue?.() === true;
      const isDue = isUp && this.#endedAt === undefined && !this.#isClosed;
      if (isDue) await this.#store({ at: this.#clock.elapsed(), cause: 'clock' });
      if (this.#endedAt !== undefined) return GAME_IS_OVER;
      return this.#isClosed ? GAME_HAS_MOVED : action();
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  #play(raw: PatienceMove, number: number | undefined): Result<void> | Promise<Result<void>> {
    const { rules, steps, state } = this.#log;
    const next = steps.length + 1;
    if ((number ?? next) !== next) return refuse(`That was move ${number}, and the next one is move ${next}.`);
    const move = this.#setup.rules.game.parseMove(raw);
    if (!move.ok) return move;
    if (move.value === 'timeout') return refuse("Only the server's clock can end the game so.");
    const after = rules.play(state, move.value);
    if (!after.ok) return after;
    const cause = rules.outcome(after.value) ? 'finished' : next >= MOST_DAILY_MOVES ? 'moves' : undefined;
    return this.#store({ at: this.#clock.elapsed(), move: move.value, cause });
  }

  async #store(progress: DailyProgress): Promise<Result<void>> {
    const { at, move, cause } = progress;
    const { journal } = this.#setup;
    this.#isStoring = true;
    // Time runs out whether or not the disk takes it.
    const stored = await (cause === 'clock' ? journal.note(progress) : journal.offer(progress));
    this.#isStoring = false;
    if (this.#isClosed) return GAME_HAS_MOVED;
    this.#goOn(stored.ok);
    if (!stored.ok && cause !== 'clock') return stored;
    if (move) unwrap(this.#log.play(move, at));
    if (cause) await this.#conclude(cause, at, move);
    else if (move) this.publish(this.#snapshotNow(move));
    return DONE;
  }

  /** The clock stands while moves cannot be stored. Each checkpoint finds out if they can. */
  #goOn(canStore: boolean): void {
    const isOn = this.#isAwake && !this.#isClosed && this.#endedAt === undefined;
    this.#cancelWait();
    if (isOn) this.#cancelWait = this.#setup.timers.after(CHECKPOINT_MS, () => void this.checkpoint());
    if (isOn && canStore) this.#clock.resume();
    else this.#clock.pause();
  }

  #snapshotNow(played: PatienceMove | undefined): TableSnapshot {
    const { rules, state, outcome, steps } = this.#log;
    return { view: rules.view(state), outcome, played, moveCount: steps.length, canUndo: false, canRedo: false };
  }

  /** When the game was finished, or else when its score last rose. */
  #scoredAt(): number {
    const log = this.#log;
    const scoreAfter = (moves: number): number => log.rules.view(log.stateAfter(moves)).score;
    return log.steps.findLast((_, index) => log.outcome || scoreAfter(index + 1) > scoreAfter(index))?.at ?? 0;
  }

  async #conclude(cause: EndCause, at: number, played: PatienceMove | undefined): Promise<void> {
    this.#endedAt = at;
    this.#goOn(false);
    const last = this.#snapshotNow(played);
    const counts = last.outcome !== undefined || !last.view.variant.hasClock;
    const score = counts ? last.view.score : 0;
    const durationMs = this.#scoredAt();
    const scoreId = await (counts ? this.#setup.keep({ score, durationMs, record: this.record() }) : undefined);
    this.#ending = { cause, durationMs, scoreId };
    const outcome = { scores: [score], winners: [] };
    this.publish(
      last.outcome ? last : { ...last, view: { ...last.view, status: 'timeout', score }, outcome, played: 'timeout' },
    );
  }
}
