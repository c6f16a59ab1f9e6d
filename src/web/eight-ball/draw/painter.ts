import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import { fitTable, type Projection } from './projection.ts';
import type { TableScene } from './scene.ts';
import { drawAimLine, drawCue, drawCursor } from './aim.ts';
import { BallSprites } from './ball-sprites.ts';
import { drawBalls } from './balls.ts';
import { inMetres, spareCanvas, withStops, type Context } from './canvas.ts';
import { CLOTH_SHADES, type Cloth } from './cloths.ts';
import { drawGhost, drawGuideLines, drawInHand, drawLessonLines, drawLessonTag } from './guide.ts';
import { drawSpeedBar } from './speed-bar.ts';
import { drawTable } from './table.ts';

/** A canvas's size in CSS pixels, and the device's pixels to each of those. */
export type Surface = { readonly width: number; readonly height: number; readonly pixelRatio: number };

export interface TablePainter {
  readonly projection: Projection;
  /** `ctx` is scaled to CSS pixels. */
  paint(ctx: Context, scene: TableScene, caption: string): void;
}

/** The floor, in a pool of light that fades into the page's own ground at every edge. */
function drawFloor(ctx: Context): void {
  const { width, height } = ctx.canvas;
  ctx.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  ctx.fillStyle = withStops(ctx.createRadialGradient(0, 0, 0.6, 0, 0, 1), ['#2a2430', '#12131c']);
  ctx.fillRect(-1, -1, 2, 2);
}

/** Paints scenes at one size and in one look. The table is drawn once, so a redraw costs only what moves. */
export class ModernPainter implements TablePainter {
  readonly projection: Projection;
  readonly #backdrop: HTMLCanvasElement;
  readonly #sprites: BallSprites;

  constructor({ width, height, pixelRatio }: Surface, cloth: Cloth) {
    this.projection = fitTable(width, height);
    this.#sprites = new BallSprites(BALL_RADIUS * this.projection.scale * pixelRatio, this.projection.isUpright);

    const ctx = spareCanvas(Math.round(width * pixelRatio), Math.round(height * pixelRatio), { alpha: false });
    drawFloor(ctx);
    ctx.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    inMetres(ctx, this.projection, () => drawTable(ctx, CLOTH_SHADES[cloth]));
    this.#backdrop = ctx.canvas;
  }

  paint(ctx: Context, { balls, cue, cursor, guide, lesson, inHand, bar }: TableScene): void {
    const { projection } = this;
    // Opaque, and pixel for pixel, so that it is a plain copy.
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(this.#backdrop, 0, 0);
    ctx.restore();
    if (inHand) drawInHand(ctx, projection, inHand);
    if (lesson) drawLessonLines(ctx, projection, lesson);
    if (cursor?.hasLine) drawAimLine(ctx, projection, cursor);
    if (guide) drawGuideLines(ctx, projection, guide);
    drawBalls(ctx, projection, this.#sprites, balls);
    if (guide) drawGhost(ctx, projection, guide);
    if (cue) drawCue(ctx, projection, cue);
    if (cursor) drawCursor(ctx, projection, cursor);
    if (lesson) drawLessonTag(ctx, projection, lesson);
    drawSpeedBar(ctx, projection, bar);
  }
}
