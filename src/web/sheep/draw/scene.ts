// What the overhead view and the chase view have in common: all that floats above the grid.
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { Craft } from '../../../games/sheep/craft.ts';
import type { GridPoint } from '../../../games/sheep/level.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';
import type { SheepView } from '../../../games/sheep/world.ts';
import type { Redraw } from '../../ui/hooks/use-canvas.ts';
import { GHOST_COLOUR, PLAYER_COLOURS } from './player-colours.ts';
import { drawBubble, drawBubbleShadow } from './bubbles.ts';
import { drawCraft, drawCraftShadow, drawCraftTag } from './craft.ts';
import type { Effects } from './effects.ts';
import { isInside, type PaneBox, type Spot } from './overhead/lens.ts';
import { writeOn, type Easel } from './paint.ts';

/** Each craft wears its full name for this long, while the players find themselves. */
const NAMING_TICKS = 4 * TICKS_PER_SECOND;
/** In CSS pixels to a square. Anything smaller is too far off for its shadow to show. */
const SMALLEST_SHADOWED = 24;

const GHOST_OPACITY = 0.6;
/** In squares. A ghost this near a craft goes unnamed, or its name would seem to be that craft's. */
const GHOST_NAMING_GAP = 1;

export type SheepScene = {
  readonly view: SheepView;
  readonly ghost?: { readonly craft: Craft; readonly name: string };
  readonly effects: Effects;
  readonly names: readonly string[];
  /** The players whom the picture follows. */
  readonly watched: readonly number[];
  readonly stars: number;
  /** CSS pixels at the top that the scores cover. */
  readonly headroom: number;
  /** Seconds, for decoration. */
  readonly time: number;
};

export interface Viewpoint {
  draw(redraw: Redraw, scene: SheepScene): void;
  /** These two answer for the latest redraw, and are undefined for a player whom it did not follow. */
  paneOf(player: number): PaneBox | undefined;
  pointUnder(pixel: GridPoint, player: number): GridPoint | undefined;
}

/** Borders a pane of a split screen in its player's colour and name. */
export function drawPaneBorder(easel: Easel, { names }: SheepScene, player: number): void {
  const { pen, pane } = easel;
  const { left, top, width, height } = pane;
  const { colour } = PLAYER_COLOURS[player]!;
  for (const y of [top, top + height - 2]) pen.bar({ left, top: y, width, height: 2 }, colour);
  for (const x of [left, left + width - 2]) pen.bar({ left: x, top, width: 2, height }, colour);
  writeOn(easel, names[player]!, { x: left + 8, y: top + height - 22 }, 18, colour, { anchor: 0 });
}

type Outlook = {
  /** The player whose craft the eye rides behind. It needs no name tag. */
  readonly rider?: number;
  readonly hidesFloorAt?: (point: GridPoint) => boolean;
};

/** It is drawn before all else that floats, so that it hides nothing. */
function drawGhost(easel: Easel, { ghost, view }: SheepScene): void {
  if (!ghost) return;
  const { craft, name } = ghost;
  const { opacity } = easel.project(craft);
  const pale = { ...easel, colours: [GHOST_COLOUR] };
  if (opacity > 0) drawCraft(pale, craft, 0, opacity * GHOST_OPACITY);
  const isApart = view.crafts.every((other) => distanceBetween(other, craft) > GHOST_NAMING_GAP);
  if (opacity === 1 && isApart && craft.falling === 0) drawCraftTag(pale, craft, 0, name);
}

export function drawThings(easel: Easel, scene: SheepScene, { rider, hidesFloorAt }: Outlook = {}): void {
  const { view, effects, names } = scene;
  const isInSight = ({ spot }: { spot: Spot }): boolean =>
    spot.opacity > 0 && isInside(easel.pane, spot, 2 * spot.size);
  const bubbles = view.bubbles.map((bubble) => ({ bubble, spot: easel.project(bubble) })).filter(isInSight);
  const crafts = view.crafts
    .map((craft, player) => ({ craft, player, spot: easel.project(craft) }))
    .filter((each) => each.craft.falling === 0 && isInSight(each));
  const showsShadow = (point: GridPoint, { size }: Spot): boolean => size > SMALLEST_SHADOWED && !hidesFloorAt?.(point);

  for (const { bubble, spot } of bubbles) {
    if (bubble.animal === 'sheep' || showsShadow(bubble, spot)) drawBubbleShadow(easel, bubble);
  }
  for (const { craft, player, spot } of crafts) if (showsShadow(craft, spot)) drawCraftShadow(easel, craft, player);
  effects.trails.draw(easel);
  drawGhost(easel, scene);
  for (const thing of [...bubbles, ...crafts].sort((a, b) => a.spot.size - b.spot.size)) {
    if ('bubble' in thing) drawBubble(easel, thing.bubble, view.tick);
    else drawCraft(easel, thing.craft, thing.player, thing.spot.opacity);
  }
  effects.debris.draw(easel);
  for (const { craft, player, spot } of crafts) {
    if (player === rider || spot.opacity < 1) continue;
    if (view.tick < NAMING_TICKS || craft.shield > 0) drawCraftTag(easel, craft, player, names[player]!);
    else if (view.crafts.length > 1) drawCraftTag(easel, craft, player, String(player + 1));
  }
  effects.points.draw(easel);
}
