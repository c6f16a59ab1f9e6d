// The mouse, a pen or a finger, under the manual's control: point, accept, and stop the speed bar.
import { distance, type BallId, type TablePoint } from '../../../games/eight-ball/balls.ts';
import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import { ballsAtRest } from '../draw/scene.ts';
import type { Pace } from '../state/speed-bar.ts';
import type { TableState } from '../state/table-state.ts';

/** In CSS pixels. A finger needs more than a phone's small ball to land on. */
const LEAST_GRAB = 18;
const DRAG_THRESHOLD = 6;

export type Touch = {
  readonly pointerId: number;
  readonly at: TablePoint;
  /** CSS pixels a metre. */
  readonly scale: number;
  readonly isUpright: boolean;
  /** A mouse can point without pressing. */
  readonly isMouse: boolean;
};

export interface PointerControl {
  down(touch: Touch, pace: Pace): void;
  move(touch: Touch): void;
  up(touch: Touch, pace: Pace): void;
  cancel(): void;
}

export type Grip = { readonly id: BallId; readonly at: TablePoint };

/** The nearest ball to a touch, if it is near enough and may be picked up. */
export function ballUnder(state: TableState, { at, scale }: Touch): Grip | undefined {
  const [nearest] = ballsAtRest(state.shown.peek())
    .filter(({ id }) => state.canCarry(id))
    .sort((a, b) => distance(a.at, at) - distance(b.at, at));
  return nearest && distance(nearest.at, at) <= Math.max(BALL_RADIUS, LEAST_GRAB / scale) ? nearest : undefined;
}

export const hasDragged = (from: Touch, to: Touch): boolean => distance(from.at, to.at) * to.scale >= DRAG_THRESHOLD;

export function drag(state: TableState, { id, at }: Grip, from: Touch, to: Touch): void {
  state.carry(id, [at[0] + to.at[0] - from.at[0], at[1] + to.at[1] - from.at[1]]);
}

/** An aim is accepted as the button comes up, so that a finger can slide into place. A shot goes as it comes down. */
export class Pointer implements PointerControl {
  readonly #state: TableState;
  #press: (Touch & { readonly ball?: Grip }) | undefined;

  constructor(state: TableState) {
    this.#state = state;
  }

  down(touch: Touch, pace: Pace): void {
    const state = this.#state;
    if (this.#press && this.#press.pointerId !== touch.pointerId) return;
    if (!state.canAim) return state.press(pace);
    state.moveCursor(touch.at);
    this.#press = { ...touch, ball: ballUnder(state, touch) };
  }

  move(touch: Touch): void {
    const [state, press] = [this.#state, this.#press];
    if (press && press.pointerId !== touch.pointerId) return;
    const isCarrying = state.phase.peek().name === 'carrying';
    if (press?.ball && (isCarrying || hasDragged(press, touch))) drag(state, press.ball, press, touch);
    else state.moveCursor(touch.at);
  }

  up({ pointerId }: Touch, pace: Pace): void {
    if (this.#press?.pointerId !== pointerId) return;
    this.#press = undefined;
    this.#state.press(pace);
  }

  cancel(): void {
    if (this.#press) this.#state.aimAgain();
    this.#press = undefined;
  }
}
