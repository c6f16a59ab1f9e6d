// The pixels of one pane. Every pane is drawn on the same ones in turn, so they stay in the processor's cache.
import { PIXELS } from './measures';

export let paneWidth: i32 = 0;
export let paneHeight: i32 = 0;
/** Bytes from one row to the next. */
export let pitch: i32 = 0;

/** `stride` is in pixels. */
export function setPane(width: i32, height: i32, stride: i32): void {
  paneWidth = width;
  paneHeight = height;
  pitch = 4 * stride;
}

/** A pixel is red in its lowest byte, then green, blue and alpha. */
export function pixelAt(column: i32, row: i32): i32 {
  return PIXELS + row * pitch + 4 * column;
}
