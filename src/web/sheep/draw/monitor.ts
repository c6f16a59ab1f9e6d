// Resolution and colour depth: the game is drawn at that size and depth, and then scaled to fit the window.
import { FALLBACK_MODE, type ScreenMode } from '../../../games/sheep/ini.ts';
import type { GridPoint } from '../../../games/sheep/level.ts';
import { notify, withdrawNotice } from '../../ui/notices.tsx';
import type { Redraw } from '../../ui/hooks/use-canvas.ts';
import { isFullColour, reduceDepth } from './depth.ts';
import { depthFilterFor, givesPixelsBack } from './depth-filter.ts';
import { blankLayer } from './paint.ts';

/** Undefined if the browser cannot make a canvas so large. Most say so only by drawing nothing. */
function workingLayer(width: number, height: number, isRead: boolean): CanvasRenderingContext2D | undefined {
  try {
    const layer = blankLayer(width, height, { alpha: false, willReadFrequently: isRead });
    layer.fillStyle = '#fff';
    layer.fillRect(width - 1, height - 1, 1, 1);
    return !givesPixelsBack() || layer.getImageData(width - 1, height - 1, 1, 1).data[0] ? layer : undefined;
  } catch {
    return undefined;
  }
}

/** `finish` brings what has been drawn on the layer down to the mode's depth. */
type Surface = { readonly layer: CanvasRenderingContext2D; readonly finish: () => void };

function surfaceOf(layer: CanvasRenderingContext2D, depth: number): Surface {
  if (isFullColour(depth)) return { layer, finish() {} };
  if (!givesPixelsBack()) return { layer, finish: depthFilterFor(layer, depth) };
  function finish(): void {
    const image = layer.getImageData(0, 0, layer.canvas.width, layer.canvas.height);
    reduceDepth(image, depth);
    layer.putImageData(image, 0, 0);
  }
  return { layer, finish };
}

export class Monitor {
  #mode: (Surface & { readonly key: string }) | undefined;
  #corner: GridPoint = { x: 0, y: 0 };

  /** From a pixel of the canvas to that of the picture on it. */
  inPicture({ x, y }: GridPoint): GridPoint {
    return { x: x - this.#corner.x, y: y - this.#corner.y };
  }

  /** `draw` gets the redraw to fill, and the CSS pixels of it that the scores cover. */
  show(redraw: Redraw, mode: ScreenMode, headroom: number, draw: (redraw: Redraw, headroom: number) => void): void {
    const { ctx, pixelRatio } = redraw;
    this.#corner = { x: 0, y: 0 };
    if (mode.width === null && mode.height === null && isFullColour(mode.depth)) return draw(redraw, headroom);

    const room = { width: redraw.width, height: Math.max(1, redraw.height - headroom) };
    const { layer, finish } = this.#enter(
      mode.width ?? Math.round(room.width * pixelRatio),
      mode.height ?? Math.round(room.height * pixelRatio),
      mode.depth,
    );
    const { width: across, height: down } = layer.canvas;
    const ratio = Math.max(across / room.width, down / room.height);
    const [width, height] = [across / ratio, down / ratio];
    this.#corner = { x: Math.round((room.width - width) / 2), y: Math.round(headroom + (room.height - height) / 2) };
    layer.setTransform(ratio, 0, 0, ratio, 0, 0);
    draw({ ...redraw, ctx: layer, width, height, pixelRatio: ratio }, 0);
    finish();
    ctx.fillStyle = '#000';
    ctx.fillRect(0, 0, redraw.width, redraw.height);
    ctx.imageSmoothingEnabled = ratio > pixelRatio;
    ctx.drawImage(layer.canvas, this.#corner.x, this.#corner.y, width, height);
    ctx.imageSmoothingEnabled = true;
  }

  #enter(width: number, height: number, depth: number): Surface {
    const key = `${width}×${height}×${depth}`;
    if (this.#mode?.key === key) return this.#mode;
    const layer = workingLayer(width, height, !isFullColour(depth));
    if (layer) withdrawNotice('screen mode');
    else notify(`This browser cannot draw at ${key}, so the screen mode is 320×200×8.`, 'screen mode');
    const surface = layer
      ? surfaceOf(layer, depth)
      : surfaceOf(blankLayer(FALLBACK_MODE.width, FALLBACK_MODE.height), FALLBACK_MODE.depth);
    this.#mode = { key, ...surface };
    return this.#mode;
  }
}
