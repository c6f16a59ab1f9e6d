// The eye of the pane that is being drawn. ../chase/eye.ts places it, and says what each of these is.
export let eyeX: f64 = 0;
export let eyeY: f64 = 0;
export let eyeHeight: f64 = 0;
export let aheadX: f64 = 0;
export let aheadY: f64 = 0;
export let focal: f64 = 0;
export let horizon: f64 = 0;

export function setEye(x: f64, y: f64, height: f64, cos: f64, sin: f64, focalLength: f64, horizonRow: f64): void {
  eyeX = x;
  eyeY = y;
  eyeHeight = height;
  aheadX = cos;
  aheadY = sin;
  focal = focalLength;
  horizon = horizonRow;
}
