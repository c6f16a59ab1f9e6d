// The page's own steering, from the controller until the server has played it.
import { Helm } from '../../../core/session/input-sampler.ts';
import { IDLE, type Controls } from '../../../games/sheep/craft.ts';
import {
  MOST_MOVES_AT_ONCE,
  type Frame,
  type SheepRequest,
  type Steering,
} from '../../../protocol/games/sheep/messages.ts';

/** Four seats that each sent their own moves would pass the room's limit on messages. */
const LEAST_GAP_MS = 30;
/** A move that is still unplayed this many ticks after its own has been lost, as when the link dropped. */
const OVERDUE_TICKS = 20;

export class SteeringLog {
  readonly #helms: ReadonlyMap<number, Helm<Controls>>;
  readonly #send: (request: SheepRequest) => void;
  #moves: Steering[] = [];
  #unsent: Steering[] = [];
  #sentAt = -Infinity;

  constructor(players: readonly number[], send: (request: SheepRequest) => void) {
    this.#helms = new Map(players.map((player) => [player, new Helm(IDLE)]));
    this.#send = send;
  }

  /** Those that the server has not played yet, and each seat's latest. */
  get moves(): readonly Steering[] {
    return this.#moves;
  }

  want(player: number, controls: Controls): void {
    this.#helms.get(player)?.want(controls);
  }

  /** Makes moves of the controls that change at this tick. */
  turn(tick: number): void {
    for (const [player, helm] of this.#helms) this.#note(player, helm, tick);
  }

  /** It does not wait for the next tick, since a hidden page runs none. */
  letGo(tick: number, now: number): void {
    for (const [player, helm] of this.#helms) {
      helm.letGo();
      this.#note(player, helm, Math.max(tick, helm.readyAt));
    }
    this.#sentAt = -Infinity;
    this.flush(now);
  }

  flush(now: number): void {
    if (this.#unsent.length === 0 || now - this.#sentAt < LEAST_GAP_MS) return;
    this.#sentAt = now;
    this.#send({ type: 'steer', moves: this.#unsent.splice(0, MOST_MOVES_AT_ONCE) });
  }

  forgetPlayed(frame: Frame): void {
    this.#moves = this.#moves.filter((move) => !isPlayed(move, frame) || this.#isLatest(move));
  }

  sendLostAgain(frame: Frame): void {
    const isLost = (move: Steering): boolean => !isPlayed(move, frame) && move.tick < frame.tick - OVERDUE_TICKS;
    this.#unsent.push(...this.#moves.filter((move) => isLost(move) && this.#isLatest(move)));
  }

  #isLatest(move: Steering): boolean {
    return move === this.#moves.findLast(({ player }) => player === move.player);
  }

  #note(player: number, helm: Helm<Controls>, tick: number): void {
    const controls = helm.changeAt(tick);
    if (!controls) return;
    const move = { tick, player, ...controls };
    this.#moves.push(move);
    this.#unsent.push(move);
  }
}

const isPlayed = ({ tick, player }: Steering, { seats }: Frame): boolean => tick < seats[player]!.playedUntil;
