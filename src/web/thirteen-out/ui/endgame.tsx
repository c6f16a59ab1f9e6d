import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { pictureOf } from '../../card-table/draw/art/picture.ts';
import { sleep } from '../../app/timers.ts';
import { Cascade, STEP_MS } from '../draw/cascade.ts';
import './endgame.css';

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
    <div class="endgame" onPointerDown={onEnd}>
      <canvas ref={canvas} />
      <p class="hint-line" role="status">
        All 52 are out! Click or press a key to go on.
      </p>
    </div>
  );
}
