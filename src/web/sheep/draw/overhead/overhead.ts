// One redraw of the overhead view, from back to front.
import type { Level, GridPoint } from '../../../../games/sheep/level.ts';
import type { Redraw } from '../../../ui/hooks/use-canvas.ts';
import { Camera } from './camera.ts';
import { drawCraft } from '../craft.ts';
import { drawGround } from './ground.ts';
import { groundUnder, project, type PaneBox, type Lens } from './lens.ts';
import { blankLayer, type Easel } from '../paint.ts';
import { CanvasPen } from '../pens/canvas-pen.ts';
import { drawPaneBorder, drawThings, type SheepScene, type Viewpoint } from '../scene.ts';
import { drawSignposts } from './signposts.ts';
import { Sky } from './sky.ts';

/** The opacity of a craft that has fallen behind the grid. */
const SEEN_THROUGH_GRID = 0.45;

export class Overhead implements Viewpoint {
  readonly #level: Level;
  readonly #camera: Camera;
  readonly #sky = new Sky();
  #lenses = new Map<number, Lens>();
  #keptGround: { readonly key: string; readonly picture: HTMLCanvasElement } | undefined;

  constructor(level: Level) {
    this.#level = level;
    this.#camera = new Camera(level);
  }

  paneOf(player: number): PaneBox | undefined {
    return this.#lenses.get(player)?.pane;
  }

  pointUnder(pixel: GridPoint, player: number): GridPoint | undefined {
    const lens = this.#lenses.get(player);
    return lens && groundUnder(lens, pixel);
  }

  draw(redraw: Redraw, scene: SheepScene): void {
    const { ctx, width, height, pixelRatio } = redraw;
    const { view, watched, stars, headroom, time } = scene;
    const followed = watched.map((player) => view.crafts[player]!);
    const box = { left: 0, top: 0, width, height };
    const { lenses, isWhole } = this.#camera.shoot(followed, box, headroom, redraw.sinceLast / 1000);
    this.#lenses = new Map(watched.map((player, at) => [player, lenses[at] ?? lenses[0]!]));

    const fallers = [...view.crafts.entries()].filter(([, craft]) => craft.falling > 0);
    const pen = new CanvasPen(redraw);
    this.#sky.draw(redraw, stars, time);
    for (const [at, lens] of lenses.entries()) {
      const easel: Easel = { pen, pane: lens.pane, project: (point, up) => project(lens, point, up), pixelRatio, time };
      pen.within(lens.pane, () => {
        for (const [seat, craft] of fallers) drawCraft(easel, craft, seat);
        if (isWhole) ctx.drawImage(this.#groundPicture(lens, pixelRatio), 0, 0, width, height);
        else drawGround(ctx, this.#level, lens, false);
        for (const [seat, craft] of fallers) drawCraft(easel, craft, seat, SEEN_THROUGH_GRID);
        drawThings(easel, scene);
        if (!isWhole) drawSignposts(easel, lens, view.bubbles);
        if (lenses.length > 1) drawPaneBorder(easel, scene, watched[at]!);
      });
    }
  }

  #groundPicture(lens: Lens, pixelRatio: number): HTMLCanvasElement {
    const key = JSON.stringify([lens, pixelRatio]);
    if (this.#keptGround?.key !== key) {
      const layer = blankLayer(lens.pane.width * pixelRatio, lens.pane.height * pixelRatio);
      layer.scale(pixelRatio, pixelRatio);
      drawGround(layer, this.#level, lens, true);
      this.#keptGround = { key, picture: layer.canvas };
    }
    return this.#keptGround.picture;
  }
}
