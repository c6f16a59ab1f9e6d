// A finished game, as a session that nobody can play: it moves by itself, and can be stopped and wound either way.
import { signal, type Signal } from '@preact/signals';
import type { Clock, Timers } from '../../../core/session/clock.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import type { Snapshot } from '../../../core/session/session.ts';
import type { PatienceGame } from '../../../games/patience/game.ts';
import type { Layout } from '../../../games/patience/layout.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { Table } from '../../../games/patience/table.ts';
import type { TableSession } from '../state/control.ts';

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8];

/** The player's own rhythm is kept between these, so a quick run can be followed and a long think is no wait. */
export const SHORTEST_PAUSE_MS = 350;
export const LONGEST_PAUSE_MS = 2000;

type TableSnapshot = Snapshot<Table, PatienceMove>;

const readOnly = (): Promise<Result<void>> => Promise.resolve(refuse('This is a replay.'));

export class CardReplayPlayer<Setup = unknown> implements TableSession {
  readonly record: GameRecord<Setup, PatienceMove>;
  /** The game's own clock, as it stood at the move that shows. */
  readonly clock: Clock;
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  readonly send: () => Promise<Result<void>> = readOnly;
  readonly undo: () => Promise<Result<void>> = readOnly;
  readonly redo: () => Promise<Result<void>> = readOnly;
  /** The opening, and then the table after each move. */
  readonly #snapshots: readonly TableSnapshot[];
  readonly #timers: Timers;
  readonly #listeners = new Set<(snapshot: TableSnapshot) => void>();
  #snapshot: TableSnapshot;
  #cancelNext = (): void => {};

  /** `clockMs` is the time that the game allows, if it has a limit. */
  static of<Setup>(
    game: PatienceGame<Setup>,
    record: GameRecord,
    timers: Timers,
    clockMs?: number,
  ): Result<CardReplayPlayer<Setup>> {
    const layouts: Layout[] = [];
    const replayed = replay(game, record, (before) => layouts.push(before));
    if (!replayed.ok) return replayed;
    const rules = game.engines[record.engine - 1]!;
    const snapshots = [...layouts, replayed.value.state].map((layout, moveCount) => ({
      view: rules.view(layout),
      outcome: rules.outcome(layout),
      played: undefined,
      moveCount,
      canUndo: false,
      canRedo: false,
    }));
    return ok(new CardReplayPlayer(replayed.value.record, snapshots, timers, clockMs));
  }

  private constructor(
    record: GameRecord<Setup, PatienceMove>,
    snapshots: readonly TableSnapshot[],
    timers: Timers,
    clockMs: number | undefined,
  ) {
    this.record = record;
    this.#snapshots = snapshots;
    this.#timers = timers;
    this.#snapshot = snapshots[0]!;
    const elapsed = (): number => this.#timeAt(this.place);
    const remaining = (): number | undefined => (clockMs === undefined ? undefined : Math.max(0, clockMs - elapsed()));
    this.clock = { elapsed, remaining, pause() {}, resume() {} };
  }

  /** The count of moves that have been made. */
  get place(): number {
    return this.#snapshot.moveCount;
  }

  get isAtEnd(): boolean {
    return this.place === this.record.moves.length;
  }

  snapshot(): TableSnapshot {
    return this.#snapshot;
  }

  subscribe(listener: (snapshot: TableSnapshot) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** From the start, if it has ended. */
  play(): void {
    if (this.isAtEnd) this.#show(0);
    this.isPlaying.value = true;
    this.#awaitNext();
  }

  pause(): void {
    this.isPlaying.value = false;
    this.#cancelNext();
  }

  /** It plays on from there, if it was playing. */
  seek(place: number): void {
    this.#show(Math.min(Math.max(place, 0), this.record.moves.length));
    this.#awaitNext();
  }

  step(moves: number): void {
    this.pause();
    this.seek(this.place + moves);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.#awaitNext();
  }

  close(): void {
    this.pause();
    this.#listeners.clear();
  }

  #timeAt(place: number): number {
    return this.record.at?.[place - 1] ?? 0;
  }

  #show(place: number): void {
    if (place === this.place) return;
    const played = place === this.place + 1 ? this.record.moves[this.place] : undefined;
    this.#snapshot = { ...this.#snapshots[place]!, played };
    for (const listener of this.#listeners) listener(this.#snapshot);
  }

  #awaitNext(): void {
    this.#cancelNext();
    if (this.isAtEnd || !this.isPlaying.peek()) return this.pause();
    const taken = this.#timeAt(this.place + 1) - this.#timeAt(this.place);
    // The opening table is all new to the eye.
    const pause = this.place === 0 ? LONGEST_PAUSE_MS : Math.min(Math.max(taken, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
    this.#cancelNext = this.#timers.after(pause / this.speed.peek(), () => this.seek(this.place + 1));
  }
}
