// One redraw of the chase view. Each pane is drawn pixel by pixel, which costs the same on any level and needs no GPU.
import type { Level, GridPoint } from '../../../../games/sheep/level.ts';
import type { Redraw } from '../../../ui/hooks/use-canvas.ts';
import { BUBBLE_HEIGHT } from '../bubbles.ts';
import { panesOf } from '../overhead/camera.ts';
import { drawCraft } from '../craft.ts';
import type { PaneBox } from '../overhead/lens.ts';
import { MOST_PIXELS } from '../kernel/measures.ts';
import { blankLayer, type Easel } from '../paint.ts';
import { CanvasPen } from '../pens/canvas-pen.ts';
import type { Kernel } from '../pens/kernel.ts';
import type { ShapePen } from '../pens/pen.ts';
import { RasterPen } from '../pens/raster-pen.ts';
import { beginPane, showPixels, type Raster } from '../pens/raster.ts';
import { drawPaneBorder, drawThings, type SheepScene, type Viewpoint } from '../scene.ts';
import { eyeBehind, groundAt, inPixels, isBehindWall, spotOf, type Eye } from './eye.ts';
import { Panorama } from './panorama.ts';
import { Radar } from './radar.ts';
import { aimKernel } from './scenery.ts';

type Follower = { readonly radar: Radar; readonly eye: Eye; readonly isFalling: boolean };

export class Chase implements Viewpoint {
  readonly #level: Level;
  readonly #kernel: Kernel;
  readonly #panorama = new Panorama();
  #followers = new Map<number, Follower>();
  #bubbles: readonly GridPoint[] = [];
  #coarseLayer: CanvasRenderingContext2D | undefined;

  constructor(level: Level, kernel: Kernel) {
    this.#level = level;
    this.#kernel = kernel;
  }

  paneOf(player: number): PaneBox | undefined {
    return this.#followers.get(player)?.eye.pane;
  }

  pointUnder(pixel: GridPoint, player: number): GridPoint | undefined {
    const eye = this.#followers.get(player)?.eye;
    if (!eye) return undefined;
    // A bubble floats, so the ground that shows behind it is far beyond it.
    const touched = this.#bubbles
      .map((bubble) => ({ bubble, ...spotOf(eye, bubble, BUBBLE_HEIGHT) }))
      .filter(
        ({ x, y, size, opacity }) => opacity > 0.5 && Math.hypot(x - pixel.x, y - pixel.y) < Math.max(24, 0.7 * size),
      );
    return touched.sort((a, b) => b.size - a.size)[0]?.bubble ?? groundAt(eye, pixel);
  }

  draw(redraw: Redraw, scene: SheepScene): void {
    const { width, height, pixelRatio } = redraw;
    const { view, watched } = scene;
    const panes = panesOf({ left: 0, top: 0, width, height }, watched.length);
    this.#bubbles = view.bubbles;
    this.#followers = new Map(
      watched.map((player, at) => {
        const [craft, before] = [view.crafts[player]!, this.#followers.get(player)];
        const isFalling = craft.falling > 0;
        const earlier = before?.isFalling && !isFalling ? undefined : before?.eye;
        const eye = eyeBehind(craft, panes[at]!, earlier, redraw.sinceLast / 1000);
        return [player, { eye, isFalling, radar: before?.radar ?? new Radar(this.#level) }];
      }),
    );
    const finest = Math.sqrt(MOST_PIXELS / (width * height));
    if (pixelRatio <= finest) this.#drawSharp(redraw, scene);
    else this.#drawStretched(redraw, scene, finest);
  }

  #drawSharp(redraw: Redraw, scene: SheepScene): void {
    const { ctx, pixelRatio } = redraw;
    const panes = [...this.#followers].map(([player, { eye }]) => {
      const raster = this.#drawScenery(inPixels(eye, pixelRatio), scene);
      const pen = new RasterPen(raster, pixelRatio);
      this.#drawOverScenery(pen, pixelRatio, scene, player);
      showPixels(ctx, raster);
      return { pane: eye.pane, labels: pen.labels };
    });
    const pen = new CanvasPen(redraw);
    for (const { pane, labels } of panes) pen.within(pane, () => labels.forEach((label) => pen.paste(...label)));
  }

  /** For a picture too fine for the raster. What is drawn over the scenery stays sharp. */
  #drawStretched(redraw: Redraw, scene: SheepScene, ratio: number): void {
    const { ctx, width, height, pixelRatio } = redraw;
    const [across, down] = [Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio))];
    if (this.#coarseLayer?.canvas.width !== across || this.#coarseLayer.canvas.height !== down) {
      this.#coarseLayer = blankLayer(across, down, { alpha: false });
    }
    for (const follower of this.#followers.values()) {
      showPixels(this.#coarseLayer, this.#drawScenery(inPixels(follower.eye, ratio), scene));
    }
    ctx.drawImage(this.#coarseLayer.canvas, 0, 0, width, height);
    const pen = new CanvasPen(redraw);
    for (const [player, { eye }] of this.#followers) {
      pen.within(eye.pane, () => this.#drawOverScenery(pen, pixelRatio, scene, player));
    }
  }

  #drawScenery(eye: Eye, { stars, time }: SheepScene): Raster {
    const kernel = this.#kernel;
    const raster = beginPane(kernel, eye.pane);
    aimKernel(kernel, eye, this.#level);
    this.#panorama.draw(raster, eye, stars, time);
    kernel.drawSlabs();
    kernel.drawFloor();
    kernel.drawWalls();
    return raster;
  }

  #drawOverScenery(pen: ShapePen, pixelRatio: number, scene: SheepScene, player: number): void {
    const { view, watched, time } = scene;
    const { eye, radar } = this.#followers.get(player)!;
    const easel: Easel = { pen, pane: eye.pane, project: (point, up) => spotOf(eye, point, up), pixelRatio, time };
    for (const [seat, craft] of view.crafts.entries()) {
      const { opacity } = spotOf(eye, craft);
      if (craft.falling > 0 && opacity > 0) drawCraft(easel, craft, seat, opacity);
    }
    drawThings(easel, scene, { rider: player, hidesFloorAt: (point) => isBehindWall(eye, this.#level, point) });
    radar.draw(easel, eye, scene, player);
    if (watched.length > 1) drawPaneBorder(easel, scene, player);
  }
}
