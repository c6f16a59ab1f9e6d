import { toPixel, type Projection } from './projection.ts';
import type { SceneBall } from './scene.ts';
import type { BallSprites } from './ball-sprites.ts';
import { circlePath, withStops, type Context } from './canvas.ts';

const LIFTED_SIZE = 1.15;
const SUNK_SIZE = 0.7;

function drawShadow(ctx: Context, projection: Projection, { at, radius, sunk, held }: SceneBall): void {
  const size = radius * projection.scale;
  const lift = held ? 2.5 : 1;
  const [ballX, ballY] = toPixel(projection, at);
  const [x, y] = [ballX + 0.2 * size * lift, ballY + 0.3 * size * lift];
  const shade = `rgb(0 0 0 / ${(0.55 * (1 - sunk)) / Math.sqrt(lift)})`;
  ctx.fillStyle = withStops(ctx.createRadialGradient(x, y, 0.6 * size, x, y, 1.25 * size), [shade, 'rgb(0 0 0 / 0)']);
  ctx.fillRect(x - 1.25 * size, y - 1.25 * size, 2.5 * size, 2.5 * size);
}

/** A ring round a ball in the hand. Where it cannot be put down, a bar crosses it out. */
function drawHold(ctx: Context, x: number, y: number, radius: number, isBlocked: boolean): void {
  ctx.strokeStyle = isBlocked ? '#ff7062' : '#fff';
  ctx.lineWidth = 2.5;
  circlePath(ctx, x, y, radius);
  if (isBlocked) {
    ctx.moveTo(x - radius * Math.SQRT1_2, y - radius * Math.SQRT1_2);
    ctx.lineTo(x + radius * Math.SQRT1_2, y + radius * Math.SQRT1_2);
  }
  ctx.stroke();
}

export function drawBalls(
  ctx: Context,
  projection: Projection,
  sprites: BallSprites,
  balls: readonly SceneBall[],
): void {
  for (const ball of balls) drawShadow(ctx, projection, ball);
  for (const { id, at, radius, orientation, sunk, held } of balls) {
    const [x, y] = toPixel(projection, at);
    const shown = radius * projection.scale * (held ? LIFTED_SIZE : 1 - (1 - SUNK_SIZE) * sunk);
    const width = shown * sprites.span;
    ctx.globalAlpha = 1 - sunk * sunk;
    ctx.drawImage(sprites.pictureOf(id, orientation), x - width / 2, y - width / 2, width, width);
    ctx.globalAlpha = 1;
    if (held) drawHold(ctx, x, y, 1.7 * shown, held === 'blocked');
  }
}
