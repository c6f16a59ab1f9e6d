import type { GridPoint } from '../../../games/sheep/level.ts';
import { BUBBLE_RADIUS, SWELLING_TICKS } from '../../../games/sheep/popping.ts';
import type { Animal } from '../../../games/sheep/scoring.ts';
import type { Bubble } from '../../../games/sheep/world.ts';
import { pictureOf } from './animals/pictures.ts';
import { BLACK, blankSprite, flatCircle, GOLD, gradient, TURN, type Easel } from './paint.ts';

/** In squares. */
export const BUBBLE_HEIGHT = 0.68;
const DRAWN_RADIUS = BUBBLE_RADIUS * 1.3;
const SHEEP_RADIUS = BUBBLE_RADIUS * 1.6;
const BEACON_HEIGHT = 3.4;

/** Each size of sprite is this much larger than the last, since a canvas shrinks a picture well only by a little. */
const SPRITE_STEP = 1.3;
const LARGEST_SPRITE = 512;

/** Paints a bubble of radius 1 about the origin. */
function paintBubble(ctx: CanvasRenderingContext2D, animal: Animal): void {
  const tint = animal === 'sheep' ? '255 214 90' : '170 220 255';
  const arc = (radius: number, from = 0, to = TURN): void => {
    ctx.beginPath();
    ctx.arc(0, 0, radius, from, to);
  };
  arc(0.97);
  ctx.fillStyle = gradient(ctx.createRadialGradient(0, 0, 0, 0, 0, 1), [
    [0, `rgb(${tint} / 0.12)`],
    [0.7, `rgb(${tint} / 0.3)`],
    [1, `rgb(${tint} / 0.7)`],
  ]);
  ctx.fill();
  ctx.drawImage(pictureOf(animal), -0.78, -0.8, 1.56, 1.56);

  const film = animal === 'sheep' ? [GOLD, '#fff', '#ffb52e'] : ['#9ff4ff', '#ffb3f0', '#fff3a8'];
  const stops = film.map((colour, at) => [at / 2, colour] as const);
  arc(0.96);
  ctx.lineWidth = 0.06;
  ctx.strokeStyle = gradient(ctx.createLinearGradient(-1, -1, 1, 1), stops);
  ctx.stroke();
  ctx.lineCap = 'round';
  ctx.lineWidth = 0.07;
  ctx.strokeStyle = 'rgb(255 255 255 / 0.85)';
  arc(0.85, 0.57 * TURN, 0.68 * TURN);
  ctx.stroke();
  ctx.strokeStyle = 'rgb(255 255 255 / 0.3)';
  arc(0.85, 0.06 * TURN, 0.17 * TURN);
  ctx.stroke();
}

const sprites = new Map<string, HTMLCanvasElement>();

/** The animal alone, as pixels. Its picture is a drawing, which would be traced afresh at every size. */
export function bitmapOf(animal: Animal): HTMLCanvasElement {
  if (!sprites.has(animal)) {
    const side = animal === 'sheep' ? LARGEST_SPRITE : LARGEST_SPRITE / 3;
    const sprite = blankSprite(side, side);
    sprite.drawImage(pictureOf(animal), 0, 0, side, side);
    sprites.set(animal, sprite.canvas);
  }
  return sprites.get(animal)!;
}

/** Draws a bubble with its animal, `width` CSS pixels wide. */
export function stampBubble(
  { pen, pixelRatio }: Easel,
  animal: Animal,
  at: GridPoint,
  width: number,
  opacity = 1,
): void {
  const step = Math.ceil(Math.log(Math.max(8, width * pixelRatio)) / Math.log(SPRITE_STEP));
  const pixels = Math.min(LARGEST_SPRITE, Math.ceil(SPRITE_STEP ** step));
  const key = `${animal} ${pixels}`;
  if (!sprites.has(key)) {
    const sprite = blankSprite(pixels, pixels);
    sprite.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
    paintBubble(sprite, animal);
    sprites.set(key, sprite.canvas);
  }
  pen.stamp(sprites.get(key)!, at, width, opacity);
}

/** A sheep stands in a shaft of light, on spreading rings. */
function drawBeacon({ pen, project, time }: Easel, bubble: Bubble): void {
  const foot = project(bubble);
  const height = BEACON_HEIGHT * foot.size;
  pen.shaft({ left: foot.x - foot.size / 2, top: foot.y - height, width: foot.size, height }, GOLD, 0.5);
  for (const head of [0, 0.5]) {
    const spread = (time * 0.8 + head) % 1;
    pen.ring(flatCircle(foot, 0.7 + 1.2 * spread), foot.size * 0.08, GOLD, 1 - spread);
  }
}

export function drawBubbleShadow(easel: Easel, bubble: Bubble): void {
  easel.pen.disc(flatCircle(easel.project(bubble), 0.42), BLACK, 0.3);
  if (bubble.animal === 'sheep') drawBeacon(easel, bubble);
}

export function drawBubble(easel: Easel, bubble: Bubble, tick: number): void {
  const spot = easel.project(bubble, BUBBLE_HEIGHT + 0.12 * Math.sin(easel.time * 2 + bubble.x * 7 + bubble.y));
  // The first bubbles are there before the game begins.
  const swollen = bubble.born === 0 ? 1 : Math.max(0, Math.min(1, (tick - bubble.born) / SWELLING_TICKS));
  const radius = (bubble.animal === 'sheep' ? SHEEP_RADIUS : DRAWN_RADIUS) * swollen * (2 - swollen);
  stampBubble(easel, bubble.animal, spot, 2 * radius * spot.size, spot.opacity);
}
