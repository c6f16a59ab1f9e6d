import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { pictureOf } from '../../card-table/draw/art/picture.ts';
import { sleep } from '../../app/timers.ts';
import './endgame.css';

// The Endgame: the foundations spring off the table card by card, each leaving its trail.

type Launch = { readonly picture: CanvasImageSource; readonly x: number; readonly y: number };

type Flyer = { readonly picture: CanvasImageSource; x: number; y: number; readonly vx: number; vy: number };

/** Distances are in card widths, and time is in steps, so the show is the same on every screen. */
const GRAVITY = 0.011;
const BOUNCE = 0.8;
const STEPS_BETWEEN_CARDS = 16;
const STEP_MS = 1000 / 60;

class Cascade {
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

/** Long enough for the last card to land. */
const PAUSE_MS = 350;
const MOST_STEPS_A_REDRAW = 4;

/** Plays the cascade on `canvas` with the cards that lie on the foundations, until it ends or `signal` stops it. */
async function play(canvas: HTMLCanvasElement, signal: AbortSignal): Promise<void> {
  await sleep(PAUSE_MS);
  const space = canvas.getBoundingClientRect();
  const cards = [...document.querySelectorAll<HTMLElement>('.card')].sort(
    (a, b) => Number(b.style.zIndex) - Number(a.style.zIndex),
  );
  const size = cards[0]?.getBoundingClientRect();
  if (!size || signal.aborted) return;
  const launches = await Promise.all(
    cards.map(async (card) => {
      const { x, y } = card.getBoundingClientRect();
      return { x: x - space.x, y: y - space.y, picture: await pictureOf(card.querySelector('svg')!, size) };
    }),
  );

  Object.assign(canvas, { width: space.width * devicePixelRatio, height: space.height * devicePixelRatio });
  const ctx = canvas.getContext('2d')!;
  ctx.scale(devicePixelRatio, devicePixelRatio);
  const cascade = new Cascade(launches, size.width, size.height);
  let drawnUntil = performance.now();
  while (!cascade.isOver && !signal.aborted) {
    const now = await new Promise<number>(requestAnimationFrame);
    drawnUntil = Math.max(drawnUntil, now - MOST_STEPS_A_REDRAW * STEP_MS);
    for (; drawnUntil < now; drawnUntil += STEP_MS) cascade.step(ctx, space.width, space.height);
  }
}

/** The manual's Endgame. Any key or click skips it. */
export function Endgame({ onEnd }: { readonly onEnd: () => void }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // The key that skips the show must do nothing else, so it is caught before the table hears of it.
    const skip = (event: KeyboardEvent): void => {
      event.stopPropagation();
      if (event.key === ' ' || event.key === 'Enter') event.preventDefault();
      if (!event.repeat) onEnd();
    };
    addEventListener('keydown', skip, { capture: true });
    return () => removeEventListener('keydown', skip, { capture: true });
  }, []);
  useEffect(() => {
    const stop = new AbortController();
    const end = (): void => (stop.signal.aborted ? undefined : onEnd());
    // A show that cannot be drawn must not hold the result back.
    void play(canvas.current!, stop.signal).then(end, end);
    return () => stop.abort();
  }, []);
  return (
    <div class="layer endgame" onPointerDown={onEnd}>
      <canvas ref={canvas} class="layer" />
      <p class="hint-line" role="status">
        All 52 are out! Click or press a key to go on.
      </p>
    </div>
  );
}
