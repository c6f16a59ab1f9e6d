// Where a steady walk is inside a range, worked out at once so that an inner loop needs no test.

/** The first whole number of steps at which a walk is in the range from 0 up to `size`. It may be negative. */
export function stepsToEnter(from: f64, step: f64, size: f64): f64 {
  if (step === 0) return from >= 0 && from < size ? -Infinity : Infinity;
  return step > 0 ? ceil(-from / step) : floor((size - from) / step) + 1;
}

/** The first whole number of steps at which it is past that range. */
export function stepsToLeave(from: f64, step: f64, size: f64): f64 {
  if (step === 0) return Infinity;
  return step > 0 ? ceil((size - from) / step) : floor(-from / step) + 1;
}
