// Where a steady walk is inside a range, worked out at once so that an inner loop needs no test.

/** The first whole number of steps at which a walk is in the range from 0 up to `size`. It may be negative. */
export function stepsToEnter(from: number, step: number, size: number): number {
  if (step === 0) return from >= 0 && from < size ? -Infinity : Infinity;
  return step > 0 ? Math.ceil(-from / step) : Math.floor((size - from) / step) + 1;
}

/** The first whole number of steps at which it is past that range. */
export function stepsToLeave(from: number, step: number, size: number): number {
  if (step === 0) return Infinity;
  return step > 0 ? Math.ceil((size - from) / step) : Math.floor(-from / step) + 1;
}
