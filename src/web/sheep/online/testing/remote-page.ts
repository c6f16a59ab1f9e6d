// A page's own state, joined to a real room by a slow line, on fake timers.
import { signal } from '@preact/signals';
import { nextFraction, seeded } from '../../../../core/rules/random.ts';
import { TICKS_BETWEEN_CHANGES } from '../../../../core/rules/ticks.ts';
import { SheepBot, type SheepBotLevel } from '../../../../games/sheep/bots/bot.ts';
import { distanceBetween } from '../../../../games/sheep/spawn-area.ts';
import type { SheepEvent, SheepView } from '../../../../games/sheep/world.ts';
import type { Roster } from '../../../../protocol/rooms/roster.ts';
import {
  decodeUpdate,
  type WorldUpdate,
  type SheepNews,
  type SheepRequest,
} from '../../../../protocol/games/sheep/messages.ts';
import type { TestPage } from '../../../../server/rooms/testing/test-room.ts';
import type { SheepTestRoom } from '../../../../server/sheep/testing/seeded-room.ts';
import { RoomGames } from '../room-games.ts';

/** Each way takes half of `roundTripMs`, give or take up to `jitterMs`. */
export type Distance = { readonly roundTripMs: number; readonly jitterMs: number; readonly hertz?: number };

export const FAR: Distance = { roundTripMs: 150, jitterMs: 25 };

export class RemotePage {
  readonly games: RoomGames;
  /** By tick: what the page showed, and what the server had. */
  readonly shown = new Map<number, SheepView>();
  readonly updates = new Map<number, WorldUpdate>();
  readonly events: SheepEvent[] = [];
  readonly sent: SheepRequest[] = [];
  readonly refusals: string[] = [];
  /** A hidden page hears its news, but draws no pictures. */
  isHidden = false;
  /** While it is set, this flies the page's craft from what the page shows. */
  pilot: SheepBotLevel | undefined;
  readonly #room: SheepTestRoom;
  readonly #name: string;
  readonly #distance: Distance;
  readonly #random = seeded(1);
  readonly #roster = signal<Roster>();
  readonly #arrivesAt = { up: 0, down: 0 };
  #end!: TestPage<SheepNews>;

  constructor(room: SheepTestRoom, name: string, distance = FAR) {
    this.#room = room;
    this.#name = name;
    this.#distance = distance;
    this.games = new RoomGames(room.timers);
    this.#steerEachGame();
    this.connect();
    this.#draw();
  }

  /** The server's end of the line. */
  get end() {
    return this.#end;
  }

  get game() {
    return this.games.game.peek()!;
  }

  get view() {
    return this.game.session.snapshot().view;
  }

  connect() {
    const end = (this.#end = this.#room.join(this.#name));
    const line = { roster: this.#roster, send: (request: SheepRequest) => this.#send(request) };
    end.tell = (news: SheepNews) => {
      const { roster } = end;
      this.#carry('down', () => {
        if (end.isDropped) return;
        this.#roster.value = roster;
        if (news instanceof Uint8Array) this.updates.set(decodeUpdate(news).tick, decodeUpdate(news));
        this.games.hear(structuredClone(news), line);
      });
    };
    for (const news of end.news) end.tell(news);
  }

  /** Nothing gets through for a while, and then all of it does. */
  stall(ms: number) {
    this.#arrivesAt.up = this.#arrivesAt.down = this.#room.timers.now() + ms;
  }

  /** In squares and in rising order: how far a craft was shown from where the server had it at that tick. */
  errorsOf(player: number): number[] {
    const errors = [...this.updates].flatMap(([tick, { seats }]) => {
      const [shown, real] = [this.shown.get(tick)?.crafts[player], seats[player]!.craft];
      return shown && shown.falling === 0 && real.falling === 0 ? [distanceBetween(shown, real)] : [];
    });
    return errors.sort((a, b) => a - b);
  }

  /** Likewise: how far each tick moved a craft on the screen, beyond its own speed. */
  jumpsOf(player: number): number[] {
    const jumps = [...this.shown].flatMap(([tick, { crafts }]) => {
      const [was, is] = [this.shown.get(tick - 1)?.crafts[player], crafts[player]!];
      return was?.falling === 0 ? [distanceBetween({ x: was.x + is.vx, y: was.y + is.vy }, is)] : [];
    });
    return jumps.sort((a, b) => a - b);
  }

  #steerEachGame() {
    this.games.game.subscribe((game) => {
      const bots = new Map<number, SheepBot>();
      game?.session.subscribe(({ view, events }) => {
        this.shown.set(view.tick, view);
        this.events.push(...events);
        if (!this.pilot || view.tick % TICKS_BETWEEN_CHANGES !== 0) return;
        for (const player of game.players) {
          if (!bots.has(player)) bots.set(player, new SheepBot(this.pilot, game.level, game.setup, player));
          game.session.send(player, bots.get(player)!.decide(view));
        }
      });
    });
  }

  #draw() {
    if (!this.isHidden) this.games.game.peek()?.session.advance();
    this.#room.timers.after(1000 / (this.#distance.hertz ?? 60), () => this.#draw());
  }

  #send(request: SheepRequest) {
    const end = this.#end;
    this.sent.push(request);
    this.#carry('up', () => {
      if (!end.isDropped) void end.ask(request).then((answer) => answer.ok || this.refusals.push(answer.why));
    });
  }

  /** In order, as TCP does. */
  #carry(way: 'up' | 'down', arrive: () => void) {
    const { timers } = this.#room;
    const { roundTripMs, jitterMs } = this.#distance;
    const delay = roundTripMs / 2 + (2 * nextFraction(this.#random) - 1) * jitterMs;
    this.#arrivesAt[way] = Math.max(this.#arrivesAt[way] + 0.001, timers.now() + delay);
    timers.after(this.#arrivesAt[way] - timers.now(), arrive);
  }
}

/** Of numbers in rising order. */
export const percentile = (sorted: readonly number[], share: number) =>
  sorted[Math.floor((sorted.length - 1) * share)]!;
