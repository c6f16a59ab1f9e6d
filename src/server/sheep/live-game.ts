// One game's world on the server: its pilots, its log, and the updates that show it. It knows no room and no time.
import { DONE, refuse, type Result } from '../../core/result.ts';
import { TICKS_BETWEEN_CHANGES } from '../../core/rules/ticks.ts';
import { SheepBot, type SheepBotLevel } from '../../games/sheep/bots/bot.ts';
import { changeControls, type SheepLog } from '../../games/sheep/game.ts';
import type { Bubble, SheepEvent, World } from '../../games/sheep/world.ts';
import { FARTHEST_STEERING, SILENT_TICKS, type Steering } from '../../protocol/games/sheep/messages.ts';
import { encodeUpdate, type BubbleChange, type Shove } from '../../protocol/games/sheep/update.ts';
import { lastTickOf } from '../../protocol/games/sheep/options.ts';
import { roundAxis } from '../../core/session/input-sampler.ts';
import { IDLE, type Controls } from '../../games/sheep/craft.ts';

// A person's steering, from its arrival until the tick that it is meant for.

class InputBuffer {
  readonly #waiting: Steering[] = [];
  #controls = IDLE;
  #latest = -Infinity;
  #playedUntil = 0;
  #heardAt = 0;

  /** The tick of the newest move, played or not. */
  get latest(): number {
    return this.#latest;
  }

  get playedUntil(): number {
    return this.#playedUntil;
  }

  hearAt(tick: number): void {
    this.#heardAt = tick;
  }

  /** A move that is no newer than the latest has been sent before. */
  take(move: Steering): void {
    if (move.tick <= this.#latest) return;
    this.#latest = move.tick;
    this.#waiting.push(move);
  }

  /** Of several moves that are overdue, only the last counts: the craft must not lag behind its pilot. */
  controlsAt(tick: number): Controls {
    while (this.#waiting.length > 0 && this.#waiting[0]!.tick <= tick) {
      const move = this.#waiting.shift()!;
      this.#controls = { steer: roundAxis(move.steer), thrust: roundAxis(move.thrust) };
      this.#playedUntil = move.tick + 1;
    }
    return tick - this.#heardAt > SILENT_TICKS ? IDLE : this.#controls;
  }
}

export class LiveGame {
  readonly log: SheepLog;
  readonly world: World;
  readonly #pilots: (SheepBot | InputBuffer)[];
  /** The bubbles before the latest pops. A pop names a place, and an update needs its slot. */
  readonly #bubbles: Bubble[];
  #changes: BubbleChange[] = [];
  #shove: Shove | undefined;

  constructor(log: SheepLog) {
    this.log = log;
    this.world = this.log.world;
    this.#pilots = this.log.controls.map(() => new InputBuffer());
    this.#bubbles = [...this.world.bubbles];
  }

  get isOver(): boolean {
    return this.world.shepherd !== null || this.world.tick >= lastTickOf(this.log.header.setup);
  }

  isBot(player: number): boolean {
    return this.#pilots[player] instanceof SheepBot;
  }

  /** For the rest of the game. */
  giveToBot(player: number, level: SheepBotLevel): void {
    if (!this.isBot(player))
      this.#pilots[player] = new SheepBot(level, this.world.level, this.log.header.setup, player);
  }

  /** Forgets a person's steering, so that the craft coasts until more comes. */
  letGo(player: number): void {
    if (!this.isBot(player)) this.#pilots[player] = new InputBuffer();
  }

  /** Notes that a page is awake. */
  hearFrom(players: readonly number[]): void {
    for (const player of players) this.#personIn(player)?.hearAt(this.world.tick);
  }

  /** Takes all of the moves, or none. */
  steer(moves: readonly Steering[]): Result<void> {
    const latest = this.#pilots.map((_, player) => this.#personIn(player)?.latest);
    for (const { tick, player } of moves) {
      const before = latest[player];
      if (before === undefined) return refuse('A bot has that seat now.');
      if (tick > this.world.tick + FARTHEST_STEERING) {
        return refuse(`Tick ${tick} is too far ahead: the game is at tick ${this.world.tick}.`);
      }
      if (tick > before && tick < before + TICKS_BETWEEN_CHANGES) {
        return refuse(`A craft's controls may change at most once in ${TICKS_BETWEEN_CHANGES} ticks.`);
      }
      latest[player] = Math.max(before, tick);
    }
    for (const move of moves) this.#personIn(move.player)!.take(move);
    return DONE;
  }

  step(): void {
    const { log, world } = this;
    const { tick } = world;
    for (let player = 0; player < this.#pilots.length; player++) {
      const pilot = this.#pilots[player]!;
      // The bots think in turn, so that no tick has more than one route to find.
      if (pilot instanceof SheepBot && tick % TICKS_BETWEEN_CHANGES !== player) continue;
      changeControls(log, player, pilot instanceof SheepBot ? pilot.decide(world) : pilot.controlsAt(tick));
    }
    for (const event of log.step()) this.#note(event);
  }

  /** With what has happened since the last of these. */
  nextUpdate(): Uint8Array {
    const bytes = this.#update(this.#changes, this.#shove);
    this.#changes = [];
    this.#shove = undefined;
    return bytes;
  }

  /** With every bubble, for a page that has just come. */
  wholeUpdate(): Uint8Array {
    return this.#update(this.world.bubbles.map((bubble, slot) => ({ slot, bubble, poppedBy: undefined })));
  }

  #personIn(player: number): InputBuffer | undefined {
    const pilot = this.#pilots[player];
    return pilot instanceof InputBuffer ? pilot : undefined;
  }

  #note(event: SheepEvent): void {
    if (event.type === 'shove' && event.speed > (this.#shove?.speed ?? 0)) this.#shove = event;
    if (event.type !== 'pop') return;
    const slot = this.#bubbles.findIndex(({ x, y }) => x === event.x && y === event.y);
    const bubble = this.world.bubbles[slot]!;
    this.#bubbles[slot] = bubble;
    this.#changes.push({ slot, bubble, poppedBy: event.player });
  }

  #update(changes: readonly BubbleChange[], shove?: Shove): Uint8Array {
    const { tick, crafts, scores } = this.world;
    const seats = crafts.map((craft, player) => ({
      craft,
      controls: this.log.controls[player]!,
      score: scores[player]!,
      playedUntil: this.#personIn(player)?.playedUntil ?? 0,
    }));
    return encodeUpdate({ tick, seats, changes, shove });
  }
}
