// A person's steering, from its arrival until the tick that it is meant for.
import { roundAxis } from '../../core/session/input-sampler.ts';
import { IDLE, type Controls } from '../../games/sheep/craft.ts';
import { SILENT_TICKS, type Steering } from '../../protocol/games/sheep/messages.ts';

export class InputBuffer {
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
