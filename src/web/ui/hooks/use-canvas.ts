import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useSize, type Size } from './use-size.ts';

/** More than this costs much and shows little. */
const FINEST_PIXEL_RATIO = 2;

export type Redraw = Size & {
  /** Scaled so that a unit is a CSS pixel. It keeps the last redraw's picture unless `isBlank`. */
  readonly ctx: CanvasRenderingContext2D;
  readonly pixelRatio: number;
  /** The canvas has just been sized, and so wiped. */
  readonly isBlank: boolean;
  /** Milliseconds since the page loaded, and since the last redraw. */
  readonly now: number;
  readonly sinceLast: number;
};

/** Calls `onRedraw` once for each redraw of the screen. The canvas takes its size from the style sheet. */
export function useCanvas(onRedraw: (redraw: Redraw) => void): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const latest = useRef({ onRedraw, size });
  latest.current = { onRedraw, size };

  useEffect(() => {
    const element = canvas.current!;
    const ctx = element.getContext('2d', { alpha: false })!;
    let last: number | undefined;
    let request = requestAnimationFrame(function draw(now: number): void {
      request = requestAnimationFrame(draw);
      const { width = 0, height = 0 } = latest.current.size ?? {};
      if (width === 0 || height === 0) return;
      const pixelRatio = Math.min(devicePixelRatio, FINEST_PIXEL_RATIO);
      const [across, down] = [Math.round(width * pixelRatio), Math.round(height * pixelRatio)];
      const isBlank = last === undefined || element.width !== across || element.height !== down;
      if (isBlank) Object.assign(element, { width: across, height: down });
      ctx.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      latest.current.onRedraw({ ctx, width, height, pixelRatio, isBlank, now, sinceLast: now - (last ?? now) });
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, []);

  return canvas;
}
