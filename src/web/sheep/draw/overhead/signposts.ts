// On a level too large to see whole, arrows at the pane's edge show the way to the nearest bubble and sheep.
import { distanceBetween } from '../../../../games/sheep/spawn-area.ts';
import type { Bubble } from '../../../../games/sheep/world.ts';
import { stampBubble } from '../bubbles.ts';
import { isInside, offsetOf, project, type Lens } from './lens.ts';
import { GOLD, WHITE, type Easel } from '../paint.ts';

/** In CSS pixels. */
const SIGN_WIDTH = 34;
const INSET = 36;

function drawSignpost(easel: Easel, lens: Lens, bubble: Bubble): void {
  const { pane, origin } = lens;
  const offset = offsetOf(lens, bubble);
  const bearing = Math.atan2(offset.y, offset.x);
  const [across, down] = [pane.width / 2 - INSET, pane.top + pane.height - origin.y - INSET];
  const reach = Math.min(Math.abs(across / Math.cos(bearing)), Math.abs(down / Math.sin(bearing)));
  const [x, y] = [origin.x + Math.cos(bearing) * reach, origin.y + Math.sin(bearing) * reach];
  const corners = [-0.4, 0, 0.4].map((aside) => {
    const out = SIGN_WIDTH * (aside === 0 ? 0.92 : 0.62);
    return { x: x + Math.cos(bearing + aside) * out, y: y + Math.sin(bearing + aside) * out };
  });
  easel.pen.shape(corners, bubble.animal === 'sheep' ? GOLD : WHITE);
  stampBubble(easel, bubble.animal, { x, y }, SIGN_WIDTH);
}

export function drawSignposts(easel: Easel, lens: Lens, bubbles: readonly Bubble[]): void {
  const nearestFirst = bubbles.toSorted((a, b) => distanceBetween(a, lens.focus) - distanceBetween(b, lens.focus));
  for (const isSheep of [false, true]) {
    const kind = nearestFirst.filter(({ animal }) => (animal === 'sheep') === isSheep);
    if (kind[0] && !kind.some((bubble) => isInside(lens.pane, project(lens, bubble))))
      drawSignpost(easel, lens, kind[0]);
  }
}
