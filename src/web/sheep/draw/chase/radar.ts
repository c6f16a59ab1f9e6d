// The small map: the grid round one craft, turned so that ahead is up. Craft, sheep and the nearest bubble
// wait at its rim when they are out of range.
import { cellAt, type Level, type GridPoint } from '../../../../games/sheep/level.ts';
import { distanceBetween } from '../../../../games/sheep/spawn-area.ts';
import { GHOST_COLOUR, PLAYER_COLOURS } from '../player-colours.ts';
import { GOLD, TURN, type Easel } from '../paint.ts';
import { pixelOf } from '../pens/raster.ts';
import { blankSprite, type Sprite } from '../pens/sprite.ts';
import type { SheepScene } from '../scene.ts';
import type { Eye } from './eye.ts';

/** In squares. The chart is redrawn each time the craft enters another block. */
const RANGE = 14;
const RIM = 0.92 * RANGE;
const BLOCK = 12;
const CHART_SIDE = BLOCK + 2 * RANGE;
/** In pixels to a square. */
const FINEST_GRAIN = 6;

// prettier-ignore
const SQUARE = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;

/** For a hole, a grid square and a wall. */
const CELL_PIXELS = ['#0b0c1c', '#12724a', '#8b77ea'].map(pixelOf);

type Chart = GridPoint & { readonly grain: number; readonly sprite: Sprite };

function chartOf(level: Level, corner: GridPoint, grain: number): Chart {
  const side = CHART_SIDE * grain;
  const sprite = blankSprite(side, side);
  for (let row = 0; row < CHART_SIDE; row++) {
    const start = row * grain * side;
    for (let x = 0; x < side; x++) {
      sprite.pixels[start + x] = CELL_PIXELS[cellAt(level, corner.x + Math.floor(x / grain), corner.y + row)]!;
    }
    for (let copy = 1; copy < grain; copy++) sprite.pixels.copyWithin(start + copy * side, start, start + side);
  }
  return { ...corner, grain, sprite };
}

export class Radar {
  readonly #level: Level;
  #chart: Chart | undefined;

  constructor(level: Level) {
    this.#level = level;
  }

  draw(
    { pen, pixelRatio }: Easel,
    { pane, bearing, aheadX, aheadY }: Eye,
    { view: { crafts, bubbles }, ghost }: SheepScene,
    player: number,
  ): void {
    const me = crafts[player]!;
    const corner = { x: Math.floor(me.x / BLOCK) * BLOCK - RANGE, y: Math.floor(me.y / BLOCK) * BLOCK - RANGE };
    const radius = Math.max(36, Math.min(0.15 * Math.min(pane.width, pane.height), 92));
    const centre = { x: pane.left + pane.width - radius - 12, y: pane.top + pane.height - radius - 12 };
    const unit = radius / RANGE;
    const grain = Math.min(FINEST_GRAIN, Math.ceil(unit * pixelRatio));
    if (this.#chart?.x !== corner.x || this.#chart.y !== corner.y || this.#chart.grain !== grain)
      this.#chart = chartOf(this.#level, corner, grain);
    const turned = (x: number, y: number): GridPoint => ({
      x: (y * aheadX - x * aheadY) * unit,
      y: -(x * aheadX + y * aheadY) * unit,
    });
    const placeOf = (point: GridPoint): GridPoint => {
      const pull = Math.min(1, RIM / distanceBetween(point, me));
      const { x, y } = turned((point.x - me.x) * pull, (point.y - me.y) * pull);
      return { x: centre.x + x, y: centre.y + y };
    };

    pen.porthole(this.#chart.sprite, centre, radius, {
      pivot: { x: (me.x - corner.x) * grain, y: (me.y - corner.y) * grain },
      scale: unit / grain,
      angle: -bearing - TURN / 4,
    });
    pen.ring({ x: centre.x, y: centre.y, radius, squash: 1 }, 1.5, PLAYER_COLOURS[player]!.colour);

    const nearest = Math.min(...bubbles.map((bubble) => distanceBetween(bubble, me)));
    for (const bubble of bubbles) {
      const isSheep = bubble.animal === 'sheep';
      if (!isSheep && distanceBetween(bubble, me) > Math.max(RIM, nearest)) continue;
      const { x, y } = placeOf(bubble);
      const reach = isSheep ? 1.2 * unit : unit / 2;
      const dot = SQUARE.map(([right, down]) => ({ x: x + right * reach, y: y + down * reach }));
      pen.shape(dot, isSheep ? GOLD : '#d8f6ff');
    }
    const arrows = crafts.map((craft, seat) => ({ craft, colour: PLAYER_COLOURS[seat]!.colour, opacity: 1 }));
    if (ghost) arrows.unshift({ craft: ghost.craft, colour: GHOST_COLOUR.colour, opacity: 0.6 });
    for (const { craft, colour, opacity } of arrows) {
      const [{ x, y }, way] = [placeOf(craft), turned(craft.headingX, craft.headingY)];
      const tip = (ahead: number, aside: number): GridPoint => ({
        x: x + ahead * way.x - aside * way.y,
        y: y + ahead * way.y + aside * way.x,
      });
      if (craft.falling === 0) pen.shape([tip(1.8, 0), tip(-1.1, 1.2), tip(-1.1, -1.2)], colour, opacity);
    }
  }
}
