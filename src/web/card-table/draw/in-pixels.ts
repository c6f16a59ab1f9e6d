/** Preact adds no unit to a number in a style. */
export function inPixels<Name extends string>(lengths: Readonly<Record<Name, number>>): Record<Name, string> {
  const entries = Object.entries<number>(lengths).map(([name, length]) => [name, `${length}px`]);
  return Object.fromEntries(entries) as Record<Name, string>;
}
