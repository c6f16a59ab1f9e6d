// A record that is being watched. A place is a count of shots.
import { signal, type Signal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import { replay } from '../../../core/rules/replay.ts';
import { ok, unwrap, type Result } from '../../../core/result.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../../games/eight-ball/moves.ts';
import { ReplayPlayer } from '../../replay/replay-player.ts';
import type { PoolRecord } from '../state/records.ts';
import type { TableLog } from '../state/shown-game.ts';
import { TableState, type FrameChange, type TakenShot } from '../state/table-state.ts';

/** The opening, and then the frame after each move. */
export const framesIn = (log: TableLog<{ readonly frame: PoolFrame }>): PoolFrame[] =>
  [log.stateAfter(0), ...log.steps.map(({ state }) => state)].map(({ frame }) => frame);

/** Any game that is played at this table. */
export class TableReplayPlayer extends ReplayPlayer {
  readonly stepName = 'shot';
  readonly length: number;
  readonly state: TableState;
  readonly #moves: readonly PoolMove[];
  readonly #frames: readonly PoolFrame[];
  /** Each with the count of moves up to and including it. */
  readonly #shots: (TakenShot & { readonly moveCount: number })[];
  /** A shot that was stepped to rolls to its end, though the replay is paused. */
  readonly #isStepping: Signal<boolean> = signal(false);
  #moveCount = 0;
  #tellTable: (change: FrameChange) => void = () => {};

  /** `frames` has the opening, and then the frame after each move. */
  constructor(moves: readonly PoolMove[], frames: readonly PoolFrame[], timers: Timers) {
    super();
    this.#moves = moves;
    this.#frames = frames;
    this.#shots = moves.flatMap((move, at) =>
      isShot(move) ? [{ before: frames[at]!, shot: move, moveCount: at + 1 }] : [],
    );
    this.length = this.#shots.length;

    let [time, readAt] = [0, timers.now()];
    const clockAtSpeed = (): number => {
      const now = timers.now();
      [time, readAt] = [time + (now - readAt) * this.speed.peek(), now];
      return time;
    };
    const session = {
      snapshot: (): FrameChange => ({ view: this.#frames[0]!, played: undefined }),
      subscribe: (listener: (change: FrameChange) => void): unknown => (this.#tellTable = listener),
      send: (): Promise<Result<void>> => Promise.resolve(ok(this.#makeMove())),
    };
    this.state = new TableState(session, clockAtSpeed, () => true);
    this.state.phase.subscribe(() =>
      this.reach(this.#shots.filter((shot) => shot.moveCount <= this.#moveCount).length),
    );
  }

  get placeText(): string {
    return `Shot ${this.place.value} / ${this.length}`;
  }

  override get isAtEnd(): boolean {
    return this.state.phase.value.name === 'aiming' && super.isAtEnd && this.#moveCount === this.#moves.length;
  }

  /** Whether the balls stand where they are, even in mid-shot. */
  get isFrozen(): boolean {
    const phase = this.state.phase.value;
    return !this.isPlaying.value && !this.#isStepping.value && !(phase.name === 'watching' && phase.animation.isReplay);
  }

  /** One step on plays the shot at once, with any placing or choice before it. */
  override step(count: number): void {
    const next = count === 1 ? this.#shots[this.place.peek()] : undefined;
    super.step(next ? 0 : count);
    while (next && this.#moveCount < next.moveCount) this.#makeMove();
    this.#isStepping.value = true;
  }

  protected show(place: number): void {
    const last = this.#shots[place - 1];
    this.#moveCount = last && place === this.length ? this.#moves.length : (last?.moveCount ?? 0);
    this.state.lastShot.value = last;
    this.#tellTable({ view: this.#frames[this.#moveCount]!, played: undefined });
  }

  protected run(): void {
    if (!this.isPlaying.peek()) return;
    this.#isStepping.value = false;
    if (this.state.phase.peek().name === 'aiming') this.state.perform([this.#moves[this.#moveCount]!]);
  }

  #makeMove(): void {
    const played = this.#moves[this.#moveCount++];
    this.#tellTable({ view: this.#frames[this.#moveCount]!, played });
  }
}

export class PoolReplayPlayer extends TableReplayPlayer {
  readonly record: PoolRecord;

  /** The record must be known to be legal. */
  constructor(record: PoolRecord, timers: Timers) {
    const frames: PoolFrame[] = [];
    const { state } = unwrap(replay(eightBall, record, (before) => frames.push(before)));
    super(record.moves, [...frames, state], timers);
    this.record = record;
  }
}
