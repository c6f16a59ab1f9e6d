// A frame that a server runs. The page plays each move that it is told of.
import { batch, signal, type Signal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import { unwrap } from '../../../core/result.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { eightBall, type PoolLog } from '../../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../../games/eight-ball/moves.ts';
import type { Player } from '../../../games/eight-ball/referee/referee.ts';
import {
  acrossBreak,
  type ShotClockReading,
  type FrameEnd,
  type FrameNews,
  type PoolNews,
  type PoolRequest,
  type SentReaction,
} from '../../../protocol/games/eight-ball.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { lastShotIn, type PoolRecord } from '../state/records.ts';
import { TableState, type FrameChange } from '../state/table-state.ts';
import type { SeenOfFrame } from './waiting-frames.ts';

type PoolLink = Pick<RoomLink<PoolRequest>, 'roster' | 'ask'>;

type Terms = Pick<FrameNews, 'round' | 'options' | 'breaker' | 'tally'>;

/** Before each shot that was missed, so that the player can take the table in. */
export const MISSED_PAUSE_MS = 1200;
export const REACTION_MS = 5000;

export class RemoteFrame {
  readonly terms: Terms;
  readonly state: TableState;
  /** The position on the server. The table may still be on its way there. */
  readonly latest: Signal<PoolFrame>;
  readonly end: Signal<FrameEnd | null> = signal(null);
  /** How many moves the table has been given. It is behind the log while it shows those that the player missed. */
  readonly movesShown: Signal<number>;
  readonly reactionsShown: Signal<number>;
  /** The reactions that are on the screen now. */
  readonly said: Signal<readonly SentReaction[]> = signal([]);
  readonly #moveCount: Signal<number>;
  #reactions: readonly SentReaction[] = [];
  #cancelPause: (() => void) | undefined;
  readonly #link: PoolLink;
  readonly #timers: Timers;
  readonly #clock: Signal<(ShotClockReading & { readonly readAt: number }) | null> = signal(null);
  readonly #log: PoolLog;
  #tellTable: (change: FrameChange) => void = () => {};

  /** `seen` is what this browser has shown of the room before. */
  constructor(news: FrameNews, link: PoolLink, timers: Timers, seen?: SeenOfFrame) {
    this.terms = news;
    this.#link = link;
    this.#timers = timers;
    this.#log = unwrap(GameLog.resume(eightBall, news.record));
    this.latest = signal(this.#log.state);
    this.#moveCount = signal(this.#log.steps.length);
    const known = seen?.round === news.round ? seen : undefined;
    const from = this.#showsMissed
      ? Math.min(known?.movesSeen ?? this.#afterOwnMove, news.record.moves.length)
      : news.record.moves.length;
    this.movesShown = signal(from);
    const isOld = ({ afterMoves }: SentReaction): boolean => !this.#showsMissed || afterMoves < from;
    this.reactionsShown = signal(known?.reactionsSeen ?? news.reactions.filter(isOld).length);
    this.state = new TableState(
      {
        snapshot: () => ({ view: this.#log.stateAfter(from), played: undefined }),
        subscribe: (listener) => (this.#tellTable = listener),
        send: (move) => link.ask({ type: 'move', number: this.#log.steps.length, move }),
      },
      () => timers.now(),
      ({ standing }) => standing.turn !== this.player || this.#isCutShort || this.isBehind,
    );
    this.state.lastShot.value = lastShotIn({ ...news.record, moves: news.record.moves.slice(0, from) });
    if (from > 0) this.state.faceNearestBall();
    this.hear(news);
    this.state.phase.subscribe(() => this.#showMissedSoon());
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

  get isBehind(): boolean {
    return this.movesShown.value < this.#moveCount.value;
  }

  /** Those that the table has still to be given. */
  get shotsMissed(): number {
    return this.#log.steps.slice(this.movesShown.value, this.#moveCount.value).filter(({ move }) => isShot(move))
      .length;
  }

  /** What is left of the striker's time, which stays whole while the balls roll. */
  get clock(): ShotClockReading | null {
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
    if (news.type === 'aim') return this.isBehind ? undefined : this.state.remoteCue.follow(news.pose);
    if (news.type === 'reaction') return this.#hearReactions([...this.#reactions, news.sent]);
    batch(() => {
      if (news.type === 'frame') this.#catchUp(news);
      if (news.type === 'move' && news.number === this.#log.steps.length) this.#play([news.move]);
      this.#clock.value = 'clock' in news && news.clock ? { ...news.clock, readAt: this.#timers.now() } : null;
      if ('end' in news) this.end.value = news.end;
      if (!this.#isCutShort) return;
      this.state.remoteCue.follow(undefined);
      this.state.aimAgain();
    });
  }

  skipMissed(): void {
    this.#cancelPause?.();
    batch(() => {
      this.movesShown.value = this.#log.steps.length;
      this.#tellTable({ view: this.#log.state, played: undefined });
      this.state.lastShot.value = lastShotIn(this.record);
    });
    this.#hearReactions(this.#reactions);
  }

  get #isCutShort(): boolean {
    const end = this.end.value;
    return end !== null && end.how !== 'played';
  }

  /** A shot clock leaves no time to watch them, and a spectator has missed nothing. */
  get #showsMissed(): boolean {
    return this.terms.options.shotSeconds === 0 && this.player !== undefined;
  }

  /** The player has seen this many moves at least, on some device. */
  get #afterOwnMove(): number {
    return 1 + this.#log.steps.findLastIndex((_, at) => this.#log.stateAfter(at).standing.turn === this.player);
  }

  /** After a dropped line. */
  #catchUp({ record, reactions }: FrameNews): void {
    const missed = record.moves.slice(this.#log.steps.length);
    this.state.refusal.value = undefined;
    if (missed.length > 0) this.#play(missed);
    this.#hearReactions(reactions);
  }

  #play(moves: readonly PoolMove[]): void {
    const wasBehind = this.isBehind;
    for (const move of moves) unwrap(this.#log.play(move));
    this.latest.value = this.#log.state;
    this.#moveCount.value = this.#log.steps.length;
    this.state.remoteCue.follow(undefined);
    if (moves.length === 1 && !wasBehind) this.#showNext();
    else if (this.#showsMissed) this.#showMissedSoon();
    else this.skipMissed();
  }

  #showNext(): void {
    const { move, state } = this.#log.steps[this.movesShown.peek()]!;
    batch(() => {
      this.movesShown.value++;
      this.#tellTable({ view: state, played: move });
    });
    this.#hearReactions(this.#reactions);
  }

  #showMissedSoon(): void {
    this.#cancelPause?.();
    if (!this.isBehind || this.state.phase.peek().name === 'watching') return;
    this.#cancelPause = this.#timers.after(MISSED_PAUSE_MS, () => {
      this.#showNext();
      this.#showMissedSoon();
    });
  }

  /** Each shows once the table has reached the move that it followed. */
  #hearReactions(all: readonly SentReaction[]): void {
    this.#reactions = all;
    const due = all.slice(this.reactionsShown.peek()).filter(({ afterMoves }) => afterMoves <= this.movesShown.peek());
    if (due.length === 0) return;
    this.reactionsShown.value += due.length;
    const latest = [...this.said.peek(), ...due].filter(
      ({ player }, at, list) => list.findLastIndex((each) => each.player === player) === at,
    );
    this.said.value = latest;
    this.#timers.after(REACTION_MS, () => (this.said.value = this.said.peek().filter((each) => !due.includes(each))));
  }
}
