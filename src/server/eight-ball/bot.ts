// The computer at an online table. It waits for the balls to stop, lines up, and draws back, as a person does.
import type { Timers } from '../../core/clock.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import { isShot, type PoolMove } from '../../games/eight-ball/moves.ts';
import type { Level } from '../../games/eight-ball/opponent/levels.ts';
import { moveOutOfTime } from '../../games/eight-ball/time-foul.ts';
import type { Pose } from '../../protocol/eight-ball.ts';

export type Turn = { readonly frame: PoolFrame; readonly level: Level };

/** Answers from another thread, with undefined if that has failed. */
export type Think = (turn: Turn) => Promise<readonly PoolMove[] | undefined>;

export type Hands = { show(pose: Pose): void; play(move: PoolMove): void };

const BEAT_MS = 700;

function posesBefore(move: PoolMove): Pose[] {
  if (isShot(move)) return [{ ...move, speed: 0 }, move];
  return 'place' in move ? [{ held: move.place }] : [];
}

export class Bot {
  readonly #timers: Timers;
  readonly #think: Think;
  readonly #hands: Hands;
  #turn: Turn | undefined;
  #cancel: (() => void) | undefined;

  constructor(timers: Timers, think: Think, hands: Hands) {
    this.#timers = timers;
    this.#think = think;
    this.#hands = hands;
  }

  /** Plays up to the next shot or choice, once the table is still. A bot that is already at it goes on. */
  take(turn: Turn, stillAt: number): void {
    if (this.#turn) return;
    this.#turn = turn;
    void this.#think(turn).then((moves = [moveOutOfTime(turn.frame)]) => {
      if (this.#turn !== turn) return;
      const steps = moves.flatMap((move) => [
        ...posesBefore(move).map((pose) => () => this.#hands.show(pose)),
        () => this.#hands.play(move),
      ]);
      this.#go(steps, Math.max(BEAT_MS, stillAt - this.#timers.now()));
    });
  }

  stop(): void {
    this.#cancel?.();
    this.#turn = undefined;
  }

  #go([step, ...rest]: readonly (() => void)[], delayMs: number): void {
    this.#cancel = this.#timers.after(delayMs, () => {
      // The last step may give it another turn at once.
      if (rest.length === 0) this.#turn = undefined;
      else this.#go(rest, BEAT_MS);
      step!();
    });
  }
}
