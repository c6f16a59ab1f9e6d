// The cue and the cursor.
import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import { toPixel, type Projection } from './projection.ts';
import type { Cue, TableScene } from './scene.ts';
import { circlePath, withStops, type Context } from './canvas.ts';

const CUE_LENGTH = 1.3;
const TIP_RADIUS = 0.005;
const BUTT_RADIUS = 0.014;

/** From the tip: where each part ends, in metres, and its colour. */
const CUE_PARTS: readonly (readonly [number, string])[] = [
  [0.005, '#4d86c4'],
  [0.02, '#e8c76a'],
  [0.72, '#e6c592'],
  [0.735, '#e8c76a'],
  [0.86, '#6e2c18'],
  [0.866, '#f1e6cd'],
  [CUE_LENGTH, '#221714'],
];

const radiusAt = (along: number): number => TIP_RADIUS + ((BUTT_RADIUS - TIP_RADIUS) * along) / CUE_LENGTH;

function fillTaper(ctx: Context, from: number, to: number, share = 1, aside = 0): void {
  ctx.beginPath();
  ctx.moveTo(from, (aside - share) * radiusAt(from));
  ctx.lineTo(to, (aside - share) * radiusAt(to));
  ctx.lineTo(to, (aside + share) * radiusAt(to));
  ctx.lineTo(from, (aside + share) * radiusAt(from));
  ctx.fill();
}

export function drawCue(ctx: Context, projection: Projection, { white, aim, drawn, opacity }: Cue): void {
  const [[x, y], [aimX, aimY]] = [toPixel(projection, white), toPixel(projection, aim)];
  const { scale } = projection;
  const fromTip = (drop: number, draw: () => void): void => {
    ctx.save();
    ctx.globalAlpha = opacity;
    ctx.translate(x + 0.6 * drop * scale, y + drop * scale);
    ctx.rotate(Math.atan2(y - aimY, x - aimX));
    ctx.scale(scale, scale);
    ctx.translate(drawn, 0);
    draw();
    ctx.restore();
  };

  fromTip(0.014, () => {
    ctx.fillStyle = 'rgb(0 0 0 / 0.14)';
    for (const spread of [0.9, 1.4]) fillTaper(ctx, 0, CUE_LENGTH, spread);
  });
  fromTip(0, () => {
    CUE_PARTS.forEach(([to, colour], place) => {
      ctx.fillStyle = colour;
      fillTaper(ctx, CUE_PARTS[place - 1]?.[0] ?? 0, to);
    });
    ctx.fillStyle = 'rgb(30 12 0 / 0.3)';
    for (const side of [-0.8, 0.8]) fillTaper(ctx, 0, CUE_LENGTH, 0.2, side);
    ctx.fillStyle = 'rgb(255 255 255 / 0.16)';
    for (const share of [0.45, 0.18]) fillTaper(ctx, 0, CUE_LENGTH, share);
  });
}

type Cursor = NonNullable<TableScene['cursor']>;

export function drawAimLine(ctx: Context, projection: Projection, { from, at }: Cursor): void {
  const [start, end] = [toPixel(projection, from), toPixel(projection, at)];
  ctx.save();
  ctx.strokeStyle = withStops(ctx.createLinearGradient(...start, ...end), [
    'rgb(255 255 255 / 0.3)',
    'rgb(255 255 255 / 0.65)',
  ]);
  ctx.lineWidth = 1.5;
  ctx.setLineDash([5, 6]);
  ctx.beginPath();
  ctx.moveTo(...start);
  ctx.lineTo(...end);
  ctx.stroke();
  ctx.restore();
}

/** Its ring is the size of a ball, so it shows where the white would be at that point. */
export function drawCursor(ctx: Context, projection: Projection, { at, isSet }: Cursor): void {
  const [x, y] = toPixel(projection, at);
  const radius = BALL_RADIUS * projection.scale;
  circlePath(ctx, x, y, radius);
  if (isSet) {
    ctx.fillStyle = 'rgb(255 255 255 / 0.3)';
    ctx.fill();
  }
  const arm = Math.max(4, 0.4 * radius);
  ctx.moveTo(x - arm, y);
  ctx.lineTo(x + arm, y);
  ctx.moveTo(x, y - arm);
  ctx.lineTo(x, y + arm);
  // A dark edge keeps it in sight over a yellow.
  Object.assign(ctx, { strokeStyle: 'rgb(0 0 0 / 0.55)', lineWidth: 3.5 }).stroke();
  Object.assign(ctx, { strokeStyle: '#fff', lineWidth: 1.5 }).stroke();
}
