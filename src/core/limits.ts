export const MEBIBYTE = 1024 * 1024;

/** The largest input of each kind. More is refused at once, before any work is spent on it. */
export const LIMITS = {
  recordBytes: 32 * MEBIBYTE,
  levelBytes: 16 * MEBIBYTE,
  otherFileBytes: MEBIBYTE,
  moves: 1_000_000,
  /** Lists and objects inside one another. */
  jsonDepth: 64,
} as const;
