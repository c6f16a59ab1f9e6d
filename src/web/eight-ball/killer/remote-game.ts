// A game of Killer that a server runs. The page plays each shot that it is told of.
import { signal, type Signal } from '@preact/signals';
import { unwrap } from '../../../core/result.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import type { Timers } from '../../../core/session/clock.ts';
import { killer, type KillerLog, type KillerRecord } from '../../../games/eight-ball/killer/game.ts';
import { isBreakDue, type KillerState } from '../../../games/eight-ball/killer/rules.ts';
import type { Shot } from '../../../games/eight-ball/physics/motion.ts';
import type { ShotClockReading } from '../../../protocol/games/eight-ball.ts';
import {
  LATER_SPEED,
  secondsForShot,
  TRUE_SPEED_MS,
  type KillerNews,
  type KillerRequest,
} from '../../../protocol/games/killer.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { TableState, type FrameChange } from '../state/table-state.ts';
import { gameAt } from '../state/shown-game.ts';

type KillerLink = Pick<RoomLink<KillerRequest>, 'roster' | 'ask'>;

export class RemoteKiller {
  readonly state: TableState;
  readonly #log: KillerLog;
  readonly #link: KillerLink;
  readonly #timers: Timers;
  /** When the striker's time runs out. */
  readonly #dueAt: Signal<number | undefined> = signal();
  #tellTable: (change: FrameChange) => void = () => {};
  #tableTime = 0;
  #readAt: number;

  constructor(record: KillerRecord, link: KillerLink, timers: Timers) {
    this.#log = unwrap(GameLog.resume(killer, record));
    this.#link = link;
    this.#timers = timers;
    this.#readAt = timers.now();
    this.state = new TableState(
      {
        snapshot: () => ({ view: this.#log.state.frame, played: undefined }),
        subscribe: (listener) => (this.#tellTable = listener),
        send: (move: Shot) => link.ask({ type: 'move', number: this.#log.steps.length, move }),
      },
      () => this.#readTableClock(),
      (frame) => !this.isOwnTurnIn(gameAt(this.#log, frame)),
    );
    // It is a Practice table, where any ball could otherwise be picked up.
    this.state.target.value = {};
    this.state.faceNearestBall();
  }

  /** As far as the table has got. */
  get shown(): KillerState {
    return gameAt(this.#log, this.state.shown.value);
  }

  get finishedRecord(): KillerRecord | undefined {
    return this.#log.state.isOver ? this.#log.untimedRecord() : undefined;
  }

  get ownSeats(): number[] {
    const seats = this.#link.roster.value?.seats ?? [];
    return seats.flatMap(({ isYours, state }, seat) => (isYours && state !== 'bot' ? [seat] : []));
  }

  /** What is left of the striker's time. There is none to show while the balls roll. */
  get clock(): ShotClockReading | null {
    const dueAt = this.#dueAt.value;
    if (dueAt === undefined || this.state.phase.value.name === 'watching') return null;
    const ms = Math.max(0, Math.min(1000 * secondsForShot(this.#log.state), dueAt - this.#timers.now()));
    return { ms, isRunning: true };
  }

  isOwnTurnIn(game: KillerState): boolean {
    return !game.isOver && !isBreakDue(game) && this.ownSeats.includes(game.turn);
  }

  isGameOf({ setup, moves }: KillerRecord): boolean {
    return setup.rack === this.#log.header.setup.rack && moves.length >= this.#log.steps.length;
  }

  hear(news: KillerNews): void {
    if (news.type === 'aim') return this.state.remoteCue.follow(news.pose);
    if (news.type === 'game') this.#play(news.record.moves.slice(this.#log.steps.length));
    if (news.type === 'move' && news.number === this.#log.steps.length) this.#play([news.move]);
    this.#dueAt.value = news.msLeft === null ? undefined : this.#timers.now() + news.msLeft;
  }

  /** Of several shots that were missed, none is shown, since the clock does not wait. */
  #play(shots: readonly Shot[]): void {
    if (shots.length === 0) return;
    for (const shot of shots) unwrap(this.#log.play(shot));
    this.state.remoteCue.follow(undefined);
    this.#tellTable({ view: this.#log.state.frame, played: shots.length === 1 ? shots[0] : undefined });
    if (shots.length > 1) this.state.faceNearestBall();
  }

  /** It runs fast for the tail of a shot, as the server expects. */
  #readTableClock(): number {
    const [now, phase] = [this.#timers.now(), this.state.phase.peek()];
    const isInTail = phase.name === 'watching' && 1000 * phase.animation.time >= TRUE_SPEED_MS;
    this.#tableTime += (now - this.#readAt) * (isInTail ? LATER_SPEED : 1);
    this.#readAt = now;
    return this.#tableTime;
  }
}
