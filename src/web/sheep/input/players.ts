// Everyone who flies in one round. It turns keys, pointers, gamepads and bots into each craft's controls.
import { TICKS_BETWEEN_CHANGES } from '../../../core/rules/ticks.ts';
import { SheepBot } from '../../../games/sheep/bots/bot.ts';
import { guarded } from '../../../games/sheep/bots/guard.ts';
import { IDLE, type Controls } from '../../../games/sheep/craft.ts';
import type { Action, KeySet } from '../../../games/sheep/keys.ts';
import type { GridPoint } from '../../../games/sheep/level.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';
import type { FlownGame } from '../state/round.ts';
import { isBot, keySetOf, peopleIn } from '../state/seats.ts';
import { Pointing } from './pointing.ts';

/** Assist cruises below full speed, which leaves a beginner time to steer. */
const ASSIST_THRUST = 0.75;

type Devices = {
  readonly keys: () => readonly KeySet[];
  readonly gamepad: (player: number) => Controls;
  readonly pointUnder: (pixel: GridPoint, player: number) => GridPoint | undefined;
  readonly isInPaneOf: (pixel: GridPoint, player: number) => boolean;
};

const isIdle = ({ steer, thrust }: Controls): boolean => steer === 0 && thrust === 0;

export class Players {
  readonly #round: FlownGame;
  readonly #devices: Devices;
  readonly #held = new Set<string>();
  /** The keys pressed since the last change of controls, so that Assist loses no quick tap. */
  readonly #tapped = new Set<string>();
  readonly #haveSteered = new Set<number>();
  readonly #bots = new Map<number, SheepBot>();
  readonly pointers: readonly Pointing[];

  constructor(round: FlownGame, devices: Devices) {
    this.#round = round;
    this.#devices = devices;
    this.pointers = round.seats
      .peek()
      .map((_, player) => new Pointing(round.level, (pixel) => devices.pointUnder(pixel, player)));
  }

  hasSteered(player: number): boolean {
    return this.#haveSteered.has(player);
  }

  /** False for a key that steers nobody. */
  keyDown(code: string): boolean {
    const player = this.#ownerOf(code);
    if (player === undefined) return false;
    this.pointers[player]!.cancel();
    this.#held.add(code);
    this.#tapped.add(code);
    this.#sendAtOnce(player);
    return true;
  }

  /** With no code, every key. */
  keyUp(code?: string): void {
    for (const each of code === undefined ? new Set(this.#held) : [code]) {
      const player = this.#ownerOf(each);
      if (this.#held.delete(each) && player !== undefined) this.#sendAtOnce(player);
    }
  }

  /** The release of a key goes unseen while the focus is elsewhere. */
  letGo(): void {
    this.#held.clear();
    this.#tapped.clear();
    for (const pointer of this.pointers) pointer.cancel();
  }

  /** The player whom a press at this pixel steers. Several can share a touch screen, each by their own pane or craft. */
  playerAt(pixel: GridPoint): number | undefined {
    const seats = this.#round.seats.peek();
    const { crafts } = this.#round.session.snapshot().view;
    const people = peopleIn(seats);
    const pointing = people.filter((player) => seats[player]!.kind === 'pointer');
    if (pointing.length < 2) return pointing[0] ?? people.find((player) => this.#devices.isInPaneOf(pixel, player));
    const gap = (player: number): number => distanceBetween(this.#devices.pointUnder(pixel, player)!, crafts[player]!);
    return pointing
      .filter((player) => this.#devices.isInPaneOf(pixel, player) && !this.pointers[player]!.isPressed)
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  /** Call after each tick. */
  steer(): void {
    const { session, seats, level, setup } = this.#round;
    const { view } = session.snapshot();
    // Bots and the guard against edges count on each choice being held for exactly this long.
    const isDue = view.tick % TICKS_BETWEEN_CHANGES === 0;
    for (const [player, { kind, isAssisted }] of seats.peek().entries()) {
      if (kind === 'remote') continue;
      if (isBot(kind)) {
        if (!this.#bots.has(player)) this.#bots.set(player, new SheepBot(kind, level, setup, player));
        if (isDue) session.send(player, this.#bots.get(player)!.decide(view));
      } else if (isDue) {
        session.send(player, this.#controlsOf(player, isAssisted));
      } else if (kind === 'gamepad' && !isIdle(this.#devices.gamepad(player))) {
        this.#sendAtOnce(player);
      }
    }
    if (isDue) this.#tapped.clear();
  }

  #sendAtOnce(player: number): void {
    const { session, seats } = this.#round;
    if (!seats.peek()[player]!.isAssisted) session.send(player, this.#controlsOf(player, false));
  }

  #controlsOf(player: number, isAssisted: boolean): Controls {
    const { session, level } = this.#round;
    const craft = session.snapshot().view.crafts[player]!;
    const pad = this.#devices.gamepad(player);
    if (!isIdle(pad)) this.pointers[player]!.cancel();
    const pointed = this.pointers[player]!.controlsFor(craft);
    const wanted = pointed ?? (isIdle(pad) ? this.#keyControls(player, isAssisted) : pad);
    if (!isIdle(wanted)) this.#haveSteered.add(player);
    if (!isAssisted || !this.hasSteered(player)) return wanted;
    const isCruising = !pointed && wanted.thrust === 0 && this.#round.seats.peek()[player]!.kind !== 'pointer';
    return craft.falling > 0 ? IDLE : guarded(level, craft, isCruising ? { ...wanted, thrust: ASSIST_THRUST } : wanted);
  }

  #keySetsOf(player: number): readonly KeySet[] {
    const sets = this.#devices.keys();
    const seats = this.#round.seats.peek();
    // One person alone may use any of the sets.
    return peopleIn(seats).length === 1 ? sets : [sets[keySetOf(seats, player)]!];
  }

  #keyControls(player: number, countsTaps: boolean): Controls {
    const isDown = (code: string): boolean => this.#held.has(code) || (countsTaps && this.#tapped.has(code));
    const down = (action: Action): number => Number(this.#keySetsOf(player).some((keys) => isDown(keys[action])));
    return { steer: down('right') - down('left'), thrust: down('forward') - down('back') };
  }

  #ownerOf(code: string): number | undefined {
    return peopleIn(this.#round.seats.peek()).find((player) =>
      this.#keySetsOf(player).some((keys) => Object.values(keys).includes(code)),
    );
  }
}
