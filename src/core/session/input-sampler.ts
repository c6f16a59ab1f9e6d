// Between a controller and a record: controls are made coarse, and change only every few ticks.
import { TICKS_BETWEEN_CHANGES } from '../rules/ticks.ts';

/** A controller's axes, each from -1 to 1. */
export type Axes = Readonly<Record<string, number>>;

/** Coarse controls keep a record small. */
export const AXIS_STEPS = 16;

/** `|| 0` turns -0 and NaN, which JSON cannot hold, into 0. */
export const roundAxis = (value: number): number =>
  Math.round(Math.max(-1, Math.min(value, 1)) * AXIS_STEPS) / AXIS_STEPS || 0;

const rounded = <Controls extends Axes>(controls: Controls): Controls =>
  Object.fromEntries(Object.entries(controls).map(([axis, value]) => [axis, roundAxis(value)])) as Controls;

/** One player's controls. */
export class InputSampler<Controls extends Axes> {
  readonly #idle: Controls;
  #inForce: Controls;
  #wanted: Controls;
  /** Controls that came and went before their turn. They still get it, so that a quick tap is never lost. */
  #tap: Controls | undefined;
  #readyAt = 0;

  constructor(idle: Controls, inForce = idle) {
    this.#idle = idle;
    this.#wanted = idle;
    this.#inForce = inForce;
  }

  /** The first tick at which the controls may change again. */
  get readyAt(): number {
    return this.#readyAt;
  }

  want(controls: Controls): void {
    const wanted = rounded(controls);
    if (this.#isInForce(wanted) && !this.#isInForce(this.#wanted)) this.#tap = this.#wanted;
    this.#wanted = wanted;
  }

  letGo(): void {
    this.#wanted = this.#idle;
    this.#tap = undefined;
  }

  /** The controls that come into force at this tick, if they change. */
  changeAt(tick: number): Controls | undefined {
    if (tick < this.#readyAt) return undefined;
    const controls = this.#tap ?? this.#wanted;
    this.#tap = undefined;
    if (this.#isInForce(controls)) return undefined;
    this.#readyAt = tick + TICKS_BETWEEN_CHANGES;
    this.#inForce = controls;
    return controls;
  }

  #isInForce(controls: Controls): boolean {
    return Object.keys(controls).every((axis) => controls[axis] === this.#inForce[axis]);
  }
}
