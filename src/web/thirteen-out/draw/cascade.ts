// The Endgame: the foundations spring off the table card by card, each leaving its trail.

type Launch = { readonly picture: CanvasImageSource; readonly x: number; readonly y: number };

type Flyer = { readonly picture: CanvasImageSource; x: number; y: number; readonly vx: number; vy: number };

/** Distances are in card widths, and time is in steps, so the show is the same on every screen. */
const GRAVITY = 0.011;
const BOUNCE = 0.8;
const STEPS_BETWEEN_CARDS = 16;
export const STEP_MS = 1000 / 60;

export class Cascade {
  readonly #waiting: Launch[];
  readonly #width: number;
  readonly #height: number;
  #flying: Flyer[] = [];
  #steps = 0;

  constructor(launches: readonly Launch[], cardWidth: number, cardHeight: number) {
    this.#waiting = [...launches];
    this.#width = cardWidth;
    this.#height = cardHeight;
  }

  get isOver(): boolean {
    return this.#waiting.length === 0 && this.#flying.length === 0;
  }

  step(ctx: CanvasRenderingContext2D, roomWidth: number, roomHeight: number): void {
    const launch = this.#steps++ % STEPS_BETWEEN_CARDS === 0 ? this.#waiting.shift() : undefined;
    if (launch) {
      const vx = (0.035 + 0.055 * Math.random()) * (Math.random() < launch.x / roomWidth ? -1 : 1);
      this.#flying.push({ ...launch, vx: vx * this.#width, vy: -0.1 * Math.random() * this.#width });
    }
    const floor = roomHeight - this.#height;
    for (const flyer of this.#flying) {
      flyer.vy += GRAVITY * this.#width;
      flyer.x += flyer.vx;
      flyer.y = Math.min(flyer.y + flyer.vy, floor);
      if (flyer.y === floor) flyer.vy *= -BOUNCE;
      ctx.drawImage(flyer.picture, flyer.x, flyer.y, this.#width, this.#height);
    }
    this.#flying = this.#flying.filter(({ x }) => x > -this.#width && x < roomWidth);
  }
}
