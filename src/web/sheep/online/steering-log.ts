// The page's own steering, from the controller until the server has played it.
import { InputSampler } from '../../../core/session/input-sampler.ts';
import { IDLE, type Controls } from '../../../games/sheep/craft.ts';
import {
  MOST_MOVES_AT_ONCE,
  type WorldUpdate,
  type SheepRequest,
  type Steering,
} from '../../../protocol/games/sheep/messages.ts';

/** Four seats that each sent their own moves would pass the room's limit on messages. */
const LEAST_GAP_MS = 30;
/** A move that is still unplayed this many ticks after its own has been lost, as when the link dropped. */
const OVERDUE_TICKS = 20;

export class SteeringLog {
  readonly #inputSamplers: ReadonlyMap<number, InputSampler<Controls>>;
  readonly #send: (request: SheepRequest) => void;
  #moves: Steering[] = [];
  #unsent: Steering[] = [];
  #sentAt = -Infinity;

  constructor(players: readonly number[], send: (request: SheepRequest) => void) {
    this.#inputSamplers = new Map(players.map((player) => [player, new InputSampler(IDLE)]));
    this.#send = send;
  }

  /** Those that the server has not played yet, and each seat's latest. */
  get moves(): readonly Steering[] {
    return this.#moves;
  }

  want(player: number, controls: Controls): void {
    this.#inputSamplers.get(player)?.want(controls);
  }

  /** Makes moves of the controls that change at this tick. */
  turn(tick: number): void {
    for (const [player, inputSampler] of this.#inputSamplers) this.#note(player, inputSampler, tick);
  }

  /** It does not wait for the next tick, since a hidden page runs none. */
  letGo(tick: number, now: number): void {
    for (const [player, inputSampler] of this.#inputSamplers) {
      inputSampler.letGo();
      this.#note(player, inputSampler, Math.max(tick, inputSampler.readyAt));
    }
    this.#sentAt = -Infinity;
    this.flush(now);
  }

  flush(now: number): void {
    if (this.#unsent.length === 0 || now - this.#sentAt < LEAST_GAP_MS) return;
    this.#sentAt = now;
    this.#send({ type: 'steer', moves: this.#unsent.splice(0, MOST_MOVES_AT_ONCE) });
  }

  forgetPlayed(update: WorldUpdate): void {
    this.#moves = this.#moves.filter((move) => !isPlayed(move, update) || this.#isLatest(move));
  }

  sendLostAgain(update: WorldUpdate): void {
    const isLost = (move: Steering): boolean => !isPlayed(move, update) && move.tick < update.tick - OVERDUE_TICKS;
    this.#unsent.push(...this.#moves.filter((move) => isLost(move) && this.#isLatest(move)));
  }

  #isLatest(move: Steering): boolean {
    return move === this.#moves.findLast(({ player }) => player === move.player);
  }

  #note(player: number, inputSampler: InputSampler<Controls>, tick: number): void {
    const controls = inputSampler.changeAt(tick);
    if (!controls) return;
    const move = { tick, player, ...controls };
    this.#moves.push(move);
    this.#unsent.push(move);
  }
}

const isPlayed = ({ tick, player }: Steering, { seats }: WorldUpdate): boolean => tick < seats[player]!.playedUntil;
