type ByKey<T> = Readonly<Record<string, T>>;

/** Every key of either. `merge` settles one that both have. */
export function mergeByKey<T>(
  here: ByKey<T>,
  incoming: ByKey<T>,
  merge: (here: T, incoming: T) => T,
): Record<string, T> {
  const all = new Map(Object.entries(here));
  for (const [key, value] of Object.entries(incoming)) all.set(key, all.has(key) ? merge(all.get(key)!, value) : value);
  return Object.fromEntries(all);
}
