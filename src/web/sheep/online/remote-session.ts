// A game that the server runs, shown as if it ran here: the craft are predicted, and all else is the server's word.
import { Publisher } from '../../../core/session/publisher.ts';
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import { LONGEST_CATCH_UP } from '../../../core/session/tick-session.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { Controls } from '../../../games/sheep/craft.ts';
import type { Predictor } from '../../../games/sheep/game.ts';
import type { Level } from '../../../games/sheep/level.ts';
import { leadersOf, sheepTick, type Terms } from '../../../games/sheep/scoring.ts';
import type { SheepEvent, SheepView } from '../../../games/sheep/world.ts';
import {
  PING_MS,
  COUNTDOWN_SECONDS,
  type End,
  type WorldUpdate,
  type SheepRequest,
} from '../../../protocol/games/sheep/messages.ts';
import type { SheepSession, SheepSnapshot } from '../state/round.ts';
import { Prediction } from './prediction.ts';
import { PageClock } from './page-clock.ts';
import { Smoothing } from './smoothing.ts';
import { SteeringLog } from './steering-log.ts';
import { ServerState } from './server-state.ts';

/** With no update for this many ticks, the picture waits: the prediction would be fiction. */
const LONGEST_PREDICTION = TICKS_PER_SECOND;
/** An event that has waited this many ticks, as on a hidden page, is not shown. */
const STALE_TICKS = TICKS_PER_SECOND / 2;
/** The server's word of a shove is old news if the prediction had one this few ticks from it. */
const SAME_SHOVE_TICKS = 10;
/** A longer gap between two pictures is a stall, and says nothing of the next. */
const LONGEST_PICTURE_MS = 100;

type RemoteGame = {
  readonly engine: Predictor;
  readonly level: Level;
  readonly terms: Terms;
  /** The seats that this page steers. */
  readonly players: readonly number[];
  /** The greeting's clock, and the update that followed it. */
  readonly clock: number;
  readonly whole: WorldUpdate;
  /** Where the count-in ends. */
  readonly firstTick: number;
};

export class RemoteTickSession extends Publisher<SheepSnapshot> implements SheepSession {
  readonly #game: RemoteGame;
  readonly #timers: Timers;
  readonly #send: (request: SheepRequest) => void;
  readonly #clock: PageClock;
  readonly #serverState: ServerState;
  readonly #steering: SteeringLog;
  readonly #smoothings: readonly Smoothing[];
  readonly #count = signal(0);
  readonly #isStalled = signal(false);
  #prediction: Prediction;
  #basis: WorldUpdate;
  /** From the server, for the next snapshot. */
  #events: SheepEvent[] = [];
  #shoveTicks: number[] = [];
  #advancedAt: number;
  #pingedAt = -Infinity;

  constructor(game: RemoteGame, send: (request: SheepRequest) => void, timers: Timers) {
    super();
    this.#game = game;
    this.#send = send;
    this.#timers = timers;
    this.#advancedAt = timers.now();
    this.#clock = new PageClock(game.clock, timers.now(), game.firstTick);
    this.#serverState = new ServerState(game.terms, game.whole);
    this.#steering = new SteeringLog(game.players, send);
    this.#smoothings = game.whole.seats.map(() => new Smoothing());
    this.#basis = game.whole;
    this.#prediction = new Prediction(game, game.whole);
    const view = this.#view();
    this.publish({ view, previous: view, events: [], outcome: undefined, isPaused: true });
    this.#countFrom(game.clock);
  }

  /** 3, 2 and 1 before the start, and then 0. */
  get count(): ReadonlySignal<number> {
    return this.#count;
  }

  /** The picture is waiting for the server. */
  get isStalled(): ReadonlySignal<boolean> {
    return this.#isStalled;
  }

  send(player: number, controls: Controls): void {
    this.#steering.want(player, controls);
  }

  advance(): number {
    if (this.snapshot().outcome) return 1;
    const now = this.#timers.now();
    const clock = this.#clock.read(now);
    const horizon = this.#serverState.update.tick + LONGEST_PREDICTION;
    const due = Math.min(Math.floor(clock), horizon);
    this.#countFrom(clock);
    this.#isStalled.value = clock > horizon + 1;
    this.#reconcile(due);
    while (this.#prediction.tick < due) this.#tick();
    if (now - this.#pingedAt >= PING_MS) this.#ping(now);
    this.#steering.flush(now);
    this.#advancedAt = now;
    return Math.max(0, Math.min(clock - this.#prediction.tick, 1));
  }

  /** The game goes on, and this page's craft coast. */
  pause(): void {
    if (!this.snapshot().outcome) this.#steering.letGo(this.#prediction.tick, this.#timers.now());
  }

  resume(): void {}

  takeUpdate(update: WorldUpdate): void {
    const isNews = ({ type, tick }: SheepEvent): boolean =>
      type !== 'shove' || this.#shoveTicks.every((foreseen) => Math.abs(foreseen - tick) > SAME_SHOVE_TICKS);
    const events = [...this.#events, ...this.#serverState.take(update, this.#prediction.tick).filter(isNews)];
    this.#events = events.filter(({ tick }) => tick > update.tick - STALE_TICKS);
    this.#shoveTicks = this.#shoveTicks.filter((tick) => tick > update.tick - STALE_TICKS);
    this.#steering.forgetPlayed(update);
  }

  /** A spectator has no steering to deliver, so it keeps only the time of the updates as they come. */
  takePong(sent: number, clock: number): void {
    this.#clock.learn(clock, this.#game.players.length > 0 ? sent : this.#timers.now());
  }

  takeEnd({ scores, shepherd }: End): void {
    if (this.snapshot().outcome) return;
    if (this.#serverState.update.tick > this.#prediction.tick) this.#reconcile(this.#serverState.update.tick);
    const view = { ...this.#view(), scores, shepherd };
    this.#count.value = 0;
    this.#isStalled.value = false;
    this.#publish({ view, previous: view, outcome: { scores, winners: leadersOf(scores) } }, []);
  }

  #countFrom(clock: number): void {
    const { firstTick } = this.#game;
    const count = Math.min(Math.ceil((firstTick - clock) / TICKS_PER_SECOND), COUNTDOWN_SECONDS);
    // The clock may be set back a little, and the count must not follow it.
    this.#count.value =
      this.#prediction.tick > firstTick ? 0 : Math.max(0, Math.min(count, this.#count.peek() || count));
  }

  /** Flies the latest update on to the page's tick. After a stall it skips to `due`, since nobody could steer meanwhile. */
  #reconcile(due: number): void {
    const { update } = this.#serverState;
    const was = this.#prediction;
    const skips = due - was.tick > LONGEST_CATCH_UP;
    const isBehind = update.tick > was.tick;
    if (!skips && (update === this.#basis || (isBehind && update.tick <= due))) return;
    const prediction = new Prediction(this.#game, update);
    while (prediction.tick < (skips ? due - 1 : was.tick)) prediction.step(this.#steering.moves);
    for (const [player, smoothing] of this.#smoothings.entries()) {
      const hasReturned = this.#basis.seats[player]!.craft.falling > 0 && update.seats[player]!.craft.falling === 0;
      if (skips || isBehind || hasReturned) smoothing.forget();
      else smoothing.correct(was.crafts[player]!, prediction.crafts[player]!);
    }
    this.#basis = update;
    this.#prediction = prediction;
  }

  #tick(): void {
    this.#steering.turn(this.#prediction.tick);
    const events = this.#prediction.step(this.#steering.moves);
    const { tick } = this.#prediction;
    if (events.some(({ type }) => type === 'shove')) this.#shoveTicks.push(tick);
    if (tick === sheepTick(this.#game.terms)) events.push({ type: 'sheep-time', tick });
    for (const smoothing of this.#smoothings) smoothing.fade();
    this.#publish({ view: this.#view(), previous: this.snapshot().view, outcome: undefined }, events);
    // An update that was ahead of the page has waited for it.
    if (tick === this.#serverState.update.tick) this.#reconcile(tick);
  }

  /** A key that went down just after the last picture is sent only now, so the ping is dated from then. */
  #ping(now: number): void {
    this.#pingedAt = now;
    this.#send({ type: 'ping', sent: Math.max(this.#advancedAt, now - LONGEST_PICTURE_MS) });
    this.#steering.sendLostAgain(this.#serverState.update);
  }

  #view(): SheepView {
    const { update, bubbles } = this.#serverState;
    const crafts = this.#prediction.crafts.map((craft, player) => {
      // A rival often brakes at the brink, which the prediction cannot know.
      const isSure = this.#game.players.includes(player) || this.#basis.seats[player]!.craft.falling > 0;
      return { ...this.#smoothings[player]!.shown(craft), falling: isSure ? craft.falling : 0 };
    });
    return {
      tick: this.#prediction.tick,
      crafts,
      bubbles,
      scores: update.seats.map(({ score }) => score),
      shepherd: null,
    };
  }

  #publish(change: Omit<SheepSnapshot, 'events' | 'isPaused'>, foreseen: readonly SheepEvent[]): void {
    this.publish({ ...change, events: [...this.#events.splice(0), ...foreseen], isPaused: false });
  }
}
