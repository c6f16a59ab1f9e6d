// A frame that a server runs. The page plays each move that it is told of, and keeps nothing in storage.
import { batch, signal, type Signal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import { unwrap } from '../../../core/result.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { eightBall, type PoolLog } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import type { Player } from '../../../games/eight-ball/referee/referee.ts';
import {
  acrossBreak,
  type ClockReading,
  type FrameEnd,
  type FrameNews,
  type PoolNews,
  type PoolRequest,
} from '../../../protocol/games/eight-ball.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { lastShotIn, type PoolRecord } from '../state/records.ts';
import { TableState, type FrameChange } from '../state/table-state.ts';

type PoolLink = Pick<RoomLink<PoolRequest>, 'roster' | 'ask'>;

type Terms = Pick<FrameNews, 'round' | 'options' | 'breaker' | 'tally'>;

export class RemoteFrame {
  readonly terms: Terms;
  readonly state: TableState;
  /** The position on the server. The table may still be on its way there. */
  readonly latest: Signal<PoolFrame>;
  readonly end: Signal<FrameEnd | null> = signal(null);
  readonly #link: PoolLink;
  readonly #timers: Timers;
  readonly #clock: Signal<(ClockReading & { readonly readAt: number }) | null> = signal(null);
  readonly #log: PoolLog;
  #tellTable: (change: FrameChange) => void = () => {};

  constructor(news: FrameNews, link: PoolLink, timers: Timers) {
    this.terms = news;
    this.#link = link;
    this.#timers = timers;
    this.#log = unwrap(GameLog.resume(eightBall, news.record));
    this.latest = signal(this.#log.state);
    this.state = new TableState(
      {
        snapshot: () => ({ view: this.latest.peek(), played: undefined }),
        subscribe: (listener) => (this.#tellTable = listener),
        send: (move) => link.ask({ type: 'move', number: this.#log.steps.length, move }),
      },
      () => timers.now(),
      ({ standing }) => standing.turn !== this.player || this.#isCutShort,
    );
    this.state.lastShot.value = lastShotIn(news.record);
    if (news.record.moves.length > 0) this.state.faceNearestBall();
    this.hear(news);
  }

  get record(): PoolRecord {
    return this.#log.untimedRecord();
  }

  /** Who this page is in the frame. A spectator is nobody, and so is anyone before the first frame. */
  get player(): Player | undefined {
    const seat = this.#link.roster.value?.seats.findIndex(({ isYours, state }) => isYours && state !== 'bot') ?? -1;
    return seat < 0 || this.terms.round === 0 ? undefined : acrossBreak(this.terms.breaker, seat);
  }

  get isOver(): boolean {
    return this.end.value !== null || this.latest.value.standing.winner !== null;
  }

  /** What is left of the striker's time, which stays whole while the balls roll. */
  get clock(): ClockReading | null {
    const clock = this.#clock.value;
    if (!clock) return null;
    const left = clock.ms - (clock.isRunning ? this.#timers.now() - clock.readAt : 0);
    return { ms: Math.max(0, Math.min(1000 * this.terms.options.shotSeconds, left)), isRunning: clock.isRunning };
  }

  /** The line is down. The server says how the clock stands when it is back. */
  stopClock(): void {
    const { clock } = this;
    this.#clock.value = clock && { ms: clock.ms, isRunning: false, readAt: this.#timers.now() };
  }

  hear(news: PoolNews): void {
    if (news.type === 'aim') return this.state.remoteCue.follow(news.pose);
    batch(() => {
      if (news.type === 'frame') this.#catchUp(news.record);
      if (news.type === 'move' && news.number === this.#log.steps.length) this.#play([news.move]);
      this.#clock.value = 'clock' in news && news.clock ? { ...news.clock, readAt: this.#timers.now() } : null;
      if ('end' in news) this.end.value = news.end;
      if (!this.#isCutShort) return;
      this.state.remoteCue.follow(undefined);
      this.state.aimAgain();
    });
  }

  get #isCutShort(): boolean {
    const end = this.end.value;
    return end !== null && end.how !== 'played';
  }

  /** After a dropped line. */
  #catchUp(record: PoolRecord): void {
    const missed = record.moves.slice(this.#log.steps.length);
    this.state.refusal.value = undefined;
    if (missed.length > 0) this.#play(missed);
    if (missed.length > 1) this.state.lastShot.value = lastShotIn(record);
  }

  /** One move is shown, and a longer run of them is skipped. */
  #play(moves: readonly PoolMove[]): void {
    for (const move of moves) unwrap(this.#log.play(move));
    this.latest.value = this.#log.state;
    this.state.remoteCue.follow(undefined);
    this.#tellTable({ view: this.#log.state, played: moves.length === 1 ? moves[0] : undefined });
  }
}
