// The moves of an action game as one flat list of numbers. As objects they would fill most of a busy server's heap.
import type { TickMove } from './ticks.ts';

type Fields = Readonly<Record<string, number>>;

/** Every field of `Controls` must be a number. */
export class ControlChanges<Controls> {
  readonly #names: readonly string[];
  readonly #numbers: number[] = [];

  constructor(sample: Controls) {
    this.#names = ['tick', 'player', ...Object.keys(sample as Fields)];
  }

  add(move: TickMove<Controls>): void {
    for (const name of this.#names) this.#numbers.push((move as Fields)[name]!);
  }

  /** All but the first `skipped`. */
  after(skipped: number): TickMove<Controls>[] {
    const moves: TickMove<Controls>[] = [];
    for (let at = skipped * this.#names.length; at < this.#numbers.length;) {
      const move: Record<string, number> = {};
      for (const name of this.#names) move[name] = this.#numbers[at++]!;
      moves.push(move as TickMove<Controls>);
    }
    return moves;
  }
}
