import { BAR, barOf, type Projection } from './projection.ts';
import type { Bar } from './scene.ts';
import { withStops, type Context } from './canvas.ts';
import { COACH_COLOUR } from './guide.ts';

const MARKS = 10;
const SHADES = ['#45cf8c', '#ffd23f', '#ff8a3c', '#ff4438'];

/** A knob with an arrow, which asks to be pulled down. */
function drawKnob(ctx: Context, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.roundRect(x - radius, y - 1.3 * radius, 2 * radius, 2.6 * radius, 0.6 * radius);
  Object.assign(ctx, { fillStyle: '#f7efdc' }).fill();
  ctx.beginPath();
  for (const drop of [-0.6, 0.1]) {
    ctx.moveTo(x - 0.5 * radius, y + drop * radius);
    ctx.lineTo(x, y + (drop + 0.5) * radius);
    ctx.lineTo(x + 0.5 * radius, y + drop * radius);
  }
  Object.assign(ctx, { strokeStyle: '#12131c', lineWidth: 0.2 * radius, lineCap: 'round' }).stroke();
}

/** It stands on the right of the screen, whichever way the table lies. */
export function drawSpeedBar(ctx: Context, { isUpright, scale, centre }: Projection, bar: Bar): void {
  const { level, isLive, isPulled, mark } = bar;
  const shape = barOf(isUpright);
  const [left, width, height] = [centre[0] + shape.left * scale, BAR.width * scale, shape.length * scale];
  const top = centre[1] - height / 2;
  const heightAt = (share: number): number => top + height * (isPulled ? share : 1 - share);
  const rim = Math.max(2, 0.006 * scale);

  ctx.save();
  ctx.beginPath();
  ctx.roundRect(left - rim, top - rim, width + 2 * rim, height + 2 * rim, 2 * rim);
  ctx.fillStyle = '#08090c';
  ctx.fill();
  Object.assign(ctx, { strokeStyle: isLive ? '#fff' : '#7d838d', lineWidth: 0.004 * scale }).stroke();

  ctx.fillStyle = withStops(ctx.createLinearGradient(0, heightAt(0), 0, heightAt(1)), SHADES);
  ctx.globalAlpha = isLive ? 0.3 : 0.16;
  ctx.fillRect(left, top, width, height);
  ctx.globalAlpha = isLive ? 1 : 0.7;
  ctx.fillRect(left, heightAt(0), width, heightAt(level) - heightAt(0));

  ctx.globalAlpha = 1;
  ctx.fillStyle = '#08090c';
  for (let line = 1; line < MARKS; line++) ctx.fillRect(left, heightAt(line / MARKS) - 1, width, 2);
  if (isPulled && isLive) {
    drawKnob(ctx, left + width / 2, heightAt(level), width / 2 + 1.5 * rim);
  } else if (isLive || level > 0) {
    ctx.fillStyle = '#fff';
    ctx.fillRect(left - rim, heightAt(level) - 1.5, width + 2 * rim, 3);
  }
  if (mark !== undefined) {
    ctx.fillStyle = COACH_COLOUR;
    ctx.fillRect(left - 3 * rim, heightAt(mark) - 2, width + 6 * rim, 4);
  }
  ctx.restore();
}
