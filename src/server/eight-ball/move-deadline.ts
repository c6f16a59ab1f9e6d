// In a frame with no shot clock, the days that a player has for a move. They run while the server is down too.
import { DAY_MS } from '../../core/days.ts';
import { DAYS_FOR_A_MOVE } from '../../protocol/games/eight-ball.ts';
import type { MatchContext } from '../rooms/room-kind.ts';

/** If the disk refuses to store that the days are up, it is asked again no sooner than this. */
const LEAST_WAIT_MS = 1000;

type DeadlineContext = Pick<MatchContext<unknown>, 'timers' | 'awaitMove'>;

export class MoveDeadline {
  readonly #context: DeadlineContext;
  readonly #ring: () => void;
  #cancel: (() => void) | undefined;

  constructor(context: DeadlineContext, ring: () => void) {
    this.#context = context;
    this.#ring = ring;
  }

  /** The days begin when a move of this number is first awaited. */
  awaitMove(seat: number, number: number, canRunOut: boolean): void {
    const left = DAYS_FOR_A_MOVE * DAY_MS - this.#context.awaitMove(seat, number);
    this.clear();
    if (canRunOut) this.#cancel = this.#context.timers.after(Math.max(LEAST_WAIT_MS, left), this.#ring);
  }

  clear(): void {
    this.#cancel?.();
  }
}
