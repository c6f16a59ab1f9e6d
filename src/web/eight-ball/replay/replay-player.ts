// A record that is being watched. It is not saved, so the viewer's own game is safe.
import { signal, type Signal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import { LocalSession } from '../../../core/session/local-session.ts';
import { unwrap } from '../../../core/result.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../../games/eight-ball/moves.ts';
import type { PoolSetup } from '../../../games/eight-ball/setup.ts';
import { lastShotIn, type PoolRecord } from '../state/records.ts';
import { TableState } from '../state/table-state.ts';

/** `paused` stops the balls where they are. `stepping` lets them come to rest, and then waits. */
type Motion = 'playing' | 'paused' | 'stepping';

export class PoolReplayPlayer {
  readonly record: PoolRecord;
  readonly state: TableState;
  readonly motion: Signal<Motion> = signal('playing');
  /** The count of moves that have been made. */
  readonly place: Signal<number> = signal(0);
  readonly #session: LocalSession<PoolSetup, PoolFrame, PoolMove, PoolFrame>;

  constructor(record: PoolRecord, timers: Timers) {
    this.record = record;
    this.#session = unwrap(
      LocalSession.resume(eightBall, { ...record, moves: [], at: [] }, { timers, allowUndo: true }),
    );
    this.state = new TableState(
      this.#session,
      () => timers.now(),
      () => true,
    );
    this.#session.subscribe(({ moveCount }) => (this.place.value = moveCount));
  }

  get isAtEnd(): boolean {
    return this.place.value === this.record.moves.length;
  }

  /** Shows the next move, if the table is still and the replay is running. */
  feed(): void {
    if (this.motion.peek() !== 'playing' || this.state.phase.peek().name !== 'aiming' || this.isAtEnd) return;
    this.state.perform([this.record.moves[this.place.peek()]!]);
  }

  playOrPause(): void {
    if (this.isAtEnd && this.state.phase.peek().name === 'aiming') this.restart();
    else this.motion.value = this.motion.peek() === 'playing' ? 'paused' : 'playing';
  }

  restart(): void {
    this.#rewindTo(0);
    this.motion.value = 'playing';
  }

  /** Plays the next shot at once, with any placing or choice before it. */
  stepOn(): void {
    this.motion.value = 'stepping';
    this.state.perform([]);
    for (const move of this.record.moves.slice(this.place.peek())) {
      void this.#session.send(move);
      if (isShot(move)) break;
    }
  }

  /** To the position before the last shot. */
  stepBack(): void {
    this.motion.value = 'stepping';
    this.#rewindTo(Math.max(0, this.record.moves.slice(0, this.place.peek()).findLastIndex(isShot)));
  }

  #rewindTo(place: number): void {
    this.state.perform([]);
    while (this.place.peek() > place) void this.#session.undo();
    this.state.lastShot.value = lastShotIn(this.#session.record());
  }
}
