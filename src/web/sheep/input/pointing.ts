// Steering by finger or mouse: hold to fly toward the pointer, or tap to be flown to a place by a safe route.
import { Course } from '../../../games/sheep/bots/course.ts';
import { brakes, flyToward, speedOf } from '../../../games/sheep/bots/flying.ts';
import { guarded } from '../../../games/sheep/bots/guard.ts';
import { TOP_SPEED, type Controls, type Craft } from '../../../games/sheep/craft.ts';
import type { Level, GridPoint } from '../../../games/sheep/level.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';

const LONGEST_TAP_MS = 300;
/** In squares. A tap this near a bubble means that bubble. */
const SNAP_DISTANCE = 1.1;
const ARRIVAL_DISTANCE = 0.45;
/** A tap on an island that cannot be reached must not search the whole of a vast level. */
const LONGEST_SEARCH = 10_000;
/** In squares a tick. */
const STOPPED = 0.003;
const SPEED_PER_SQUARE = 0.06;
/** A little slower than a craft can be flown by hand, which is the price of never falling. */
const ROUTED_SPEED = 0.85 * TOP_SPEED;

type Press = { readonly id: number; readonly since: number; readonly place: GridPoint; pixel: GridPoint };

export class Pointing {
  readonly #level: Level;
  readonly #placeUnder: (pixel: GridPoint) => GridPoint | undefined;
  #press: Press | undefined;
  #goal: GridPoint | 'stop' | undefined;
  #course: Course<GridPoint> | undefined;

  /** `placeUnder` finds the point of the level at a pixel. That changes as the camera moves. */
  constructor(level: Level, placeUnder: (pixel: GridPoint) => GridPoint | undefined) {
    this.#level = level;
    this.#placeUnder = placeUnder;
  }

  get isPressed(): boolean {
    return this.#press !== undefined;
  }

  press(id: number, pixel: GridPoint, ms: number): void {
    const place = this.#placeUnder(pixel);
    this.cancel();
    this.#press = place && { id, since: ms, place, pixel };
  }

  move(id: number, pixel: GridPoint): void {
    if (this.#press?.id === id) this.#press.pixel = pixel;
  }

  /** Returns the craft's new goal, if this was a tap. Lifting after a hold stops the craft. */
  lift(id: number, ms: number, bubbles: readonly GridPoint[]): GridPoint | undefined {
    if (this.#press?.id !== id) return undefined;
    const { since, place } = this.#press;
    this.#press = undefined;
    this.#goal = 'stop';
    if (ms - since > LONGEST_TAP_MS) return undefined;
    const near = bubbles.filter((bubble) => distanceBetween(bubble, place) < SNAP_DISTANCE);
    this.#goal = near.sort((a, b) => distanceBetween(a, place) - distanceBetween(b, place))[0] ?? place;
    return this.#goal;
  }

  cancel(): void {
    this.#press = undefined;
    this.#goal = undefined;
    this.#course = undefined;
  }

  /** Undefined when the pointer asks for nothing. A goal lapses when the craft has stopped there, or has fallen. */
  controlsFor(craft: Craft): Controls | undefined {
    const followed = this.#press && this.#placeUnder(this.#press.pixel);
    if (followed)
      return flyToward(craft, followed, Math.min(TOP_SPEED, distanceBetween(craft, followed) * SPEED_PER_SQUARE));
    if (craft.falling > 0 || (this.#goal === 'stop' && speedOf(craft) < STOPPED)) this.#goal = undefined;
    if (this.#goal === undefined) return undefined;
    return guarded(this.#level, craft, this.#goal === 'stop' ? brakes(craft) : this.#onward(craft, this.#goal));
  }

  #onward(craft: Craft, goal: GridPoint): Controls {
    const distance = distanceBetween(craft, goal);
    const speed = Math.min(ROUTED_SPEED, distance * SPEED_PER_SQUARE);
    this.#course ??= Course.plot(this.#level, craft, [goal], [], LONGEST_SEARCH);
    if (distance < ARRIVAL_DISTANCE) this.#goal = 'stop';
    if (!this.#course) {
      // No route leads off the grid, so a tap there only turns the craft that way.
      const turn = { ...flyToward(craft, goal, 0), thrust: brakes(craft).thrust };
      if (turn.steer === 0) this.#goal = 'stop';
      return turn;
    }
    const controls = this.#course.controlsFor(craft, speed);
    if (!controls) this.#course = undefined;
    return controls ?? brakes(craft);
  }
}
