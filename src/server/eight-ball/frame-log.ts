// A frame's moves, with only its latest position. A server never takes a move back, and each position takes 3 kB.
import { recordOf, type LogStep, type TimedMove } from '../../core/rules/game-log.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import type { PoolLog } from '../../games/eight-ball/game.ts';
import type { PoolMove } from '../../games/eight-ball/moves.ts';
import type { PoolSetup } from '../../games/eight-ball/setup.ts';

export type PoolStep = LogStep<PoolFrame, PoolMove>;

export class FrameLog {
  readonly header: GameRecord<PoolSetup, PoolMove>;
  readonly #steps: TimedMove<PoolMove>[] = [];
  #state: PoolFrame;

  /** From a log with no moves. */
  constructor({ header, state }: PoolLog) {
    this.header = header;
    this.#state = state;
  }

  get steps(): readonly TimedMove<PoolMove>[] {
    return this.#steps;
  }

  get state(): PoolFrame {
    return this.#state;
  }

  /** Since the last move of another kind. */
  get placings(): number {
    return this.#steps.length - 1 - this.#steps.findLastIndex(({ move }) => !('place' in move));
  }

  append({ move, at, state }: PoolStep): void {
    this.#steps.push({ move, at });
    this.#state = state;
  }

  record(): GameRecord<PoolSetup, PoolMove> {
    return recordOf(this.header, this.#steps);
  }
}
