import { spareCanvas, type Context } from '../canvas.ts';
import type { Surface, TablePainter } from '../painter.ts';
import type { Projection } from '../projection.ts';
import type { TableScene } from '../scene.ts';
import type { Adapter } from './adapters.ts';
import { RetroPicture, SCREEN } from './picture.ts';

/** Shows a picture of 320 by 200 as large as it fits, in hard square pixels. */
export class RetroPainter implements TablePainter {
  readonly projection: Projection;
  readonly #picture: RetroPicture;
  readonly #image: ImageData;
  readonly #colours: Uint32Array;
  readonly #screen: Context;
  /** Where the picture goes, in pixels of the device. */
  readonly #box: readonly [left: number, top: number, width: number, height: number];

  constructor({ width, height, pixelRatio }: Surface, adapter: Adapter) {
    const lying = Math.min(width / SCREEN.long, height / SCREEN.short);
    const upright = Math.min(width / SCREEN.short, height / SCREEN.long);
    const zoom = Math.max(lying, upright);
    this.#picture = new RetroPicture(adapter, upright > lying);
    const { raster, projection } = this.#picture;
    const [left, top] = [(width - raster.width * zoom) / 2, (height - raster.height * zoom) / 2];
    const whole = (size: number): number => Math.round(size * pixelRatio);
    this.#box = [whole(left), whole(top), whole(raster.width * zoom), whole(raster.height * zoom)];
    this.projection = {
      isUpright: projection.isUpright,
      scale: projection.scale * zoom,
      centre: [left + projection.centre[0] * zoom, top + projection.centre[1] * zoom],
    };
    this.#image = new ImageData(raster.width, raster.height);
    this.#screen = spareCanvas(raster.width, raster.height);
    const bytes = adapter.palette.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]);
    this.#colours = new Uint32Array(Uint8Array.from(bytes).buffer);
  }

  paint(ctx: Context, scene: TableScene, caption: string): void {
    this.#picture.draw(scene, caption);
    const { pixels } = this.#picture.raster;
    const shown = new Uint32Array(this.#image.data.buffer);
    for (let at = 0; at < pixels.length; at++) shown[at] = this.#colours[pixels[at]!]!;
    this.#screen.putImageData(this.#image, 0, 0);

    ctx.save();
    ctx.resetTransform();
    Object.assign(ctx, { fillStyle: '#000', imageSmoothingEnabled: false });
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.drawImage(this.#screen.canvas, ...this.#box);
    ctx.restore();
  }
}
