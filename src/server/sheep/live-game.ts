// One game's world on the server: its pilots, its record, and the updates that show it. It knows no room and no time.
import { newRecord, type GameRecord } from '../../core/rules/record.ts';
import { DONE, refuse, type Result } from '../../core/result.ts';
import { TICKS_BETWEEN_CHANGES } from '../../core/rules/ticks.ts';
import { SheepBot, type SheepBotLevel } from '../../games/sheep/bots/bot.ts';
import type { Controls } from '../../games/sheep/craft.ts';
import { sheep } from '../../games/sheep/game.ts';
import { sheepRules } from '../../games/sheep/rules.ts';
import type { SheepMove, SheepSetup } from '../../games/sheep/setup.ts';
import type { Bubble, SheepEvent, World } from '../../games/sheep/world.ts';
import { FARTHEST_STEERING, type Steering } from '../../protocol/games/sheep/messages.ts';
import { encodeUpdate, type BubbleChange, type Shove } from '../../protocol/games/sheep/update.ts';
import { lastTickOf } from '../../protocol/games/sheep/options.ts';
import { InputBuffer } from './input-buffer.ts';

export class LiveGame {
  readonly world: World;
  readonly #setup: SheepSetup;
  readonly #pilots: (SheepBot | InputBuffer)[];
  readonly #controls: Controls[];
  readonly #moves: SheepMove[] = [];
  /** The bubbles before the latest pops. A pop names a place, and an update needs its slot. */
  readonly #bubbles: Bubble[];
  #changes: BubbleChange[] = [];
  #shove: Shove | undefined;

  constructor(setup: SheepSetup) {
    this.#setup = setup;
    this.world = sheepRules.start(setup);
    this.#controls = sheepRules.idleControls(setup);
    this.#pilots = this.#controls.map(() => new InputBuffer());
    this.#bubbles = [...this.world.bubbles];
  }

  get isOver(): boolean {
    return this.world.shepherd !== null || this.world.tick >= lastTickOf(this.#setup);
  }

  isBot(player: number): boolean {
    return this.#pilots[player] instanceof SheepBot;
  }

  /** For the rest of the game. */
  giveToBot(player: number, level: SheepBotLevel): void {
    if (!this.isBot(player)) this.#pilots[player] = new SheepBot(level, this.world.level, this.#setup, player);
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
    const { world } = this;
    const { tick } = world;
    for (let player = 0; player < this.#pilots.length; player++) {
      const pilot = this.#pilots[player]!;
      // The bots think in turn, so that no tick has more than one route to find.
      if (pilot instanceof SheepBot && tick % TICKS_BETWEEN_CHANGES !== player) continue;
      const controls = pilot instanceof SheepBot ? pilot.decide(world) : pilot.controlsAt(tick);
      const { steer, thrust } = controls;
      if (steer === this.#controls[player]!.steer && thrust === this.#controls[player]!.thrust) continue;
      this.#controls[player] = controls;
      this.#moves.push({ tick, player, steer, thrust });
    }
    for (const event of sheepRules.step(world, this.#controls)) this.#note(event);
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

  record(): GameRecord<SheepSetup, SheepMove> {
    return { ...newRecord(sheep, this.#setup), moves: [...this.#moves, { tick: this.world.tick }] };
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
      controls: this.#controls[player]!,
      score: scores[player]!,
      playedUntil: this.#personIn(player)?.playedUntil ?? 0,
    }));
    return encodeUpdate({ tick, seats, changes, shove });
  }
}
