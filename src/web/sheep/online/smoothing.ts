// When an update corrects the prediction, a craft is still shown where it was, and glides to its true place.
import type { Craft } from '../../../games/sheep/craft.ts';

/** The share of an error that is left after each tick. */
const KEPT = 0.86;
/** In squares. A craft that was farther out than this appears in its true place at once. */
const LONGEST_GLIDE = 3;

const NO_ERROR = { x: 0, y: 0, angle: 0, turn: 0 };

const angleBetween = (from: Craft, to: Craft): number =>
  Math.atan2(
    from.headingX * to.headingY - from.headingY * to.headingX,
    from.headingX * to.headingX + from.headingY * to.headingY,
  );

export class Smoothing {
  #error = NO_ERROR;

  /** Both are of the same tick. */
  correct(was: Craft, is: Craft): void {
    const shown = this.shown(was);
    const error = { x: shown.x - is.x, y: shown.y - is.y, angle: angleBetween(is, shown), turn: shown.turn - is.turn };
    this.#error = Math.hypot(error.x, error.y) > LONGEST_GLIDE ? NO_ERROR : error;
  }

  forget(): void {
    this.#error = NO_ERROR;
  }

  /** Call once a tick. */
  fade(): void {
    const { x, y, angle, turn } = this.#error;
    this.#error = { x: x * KEPT, y: y * KEPT, angle: angle * KEPT, turn: turn * KEPT };
  }

  shown(craft: Craft): Craft {
    const { x, y, angle, turn } = this.#error;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return {
      ...craft,
      x: craft.x + x,
      y: craft.y + y,
      headingX: craft.headingX * cos - craft.headingY * sin,
      headingY: craft.headingX * sin + craft.headingY * cos,
      turn: Math.max(-1, Math.min(craft.turn + turn, 1)),
    };
  }
}
