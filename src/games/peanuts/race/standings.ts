// What everyone may know of a race. It names no card: one player's table shows cards that another has yet to turn up.

export type RacerStatus = 'racing' | 'cleared' | 'given-up' | 'timeout';

/** The cards in the draw pile, and those on the suit spots. */
export type Progress = { readonly left: number; readonly points: number };

export type RaceStanding = Progress & {
  readonly status: RacerStatus;
  /** From 1. Players who are level share one. */
  readonly place: number;
  /** Their furthest try, which decides the place of one who has not cleared the draw pile. */
  readonly best: Progress;
  readonly restarts: number;
};

/** Positive if `a` is further on. */
export const leadOf = (a: Progress, b: Progress): number => b.left - a.left || a.points - b.points;

/** The players' indexes, from the first place to the last. */
export const inOrder = (standings: readonly { readonly place: number }[]): number[] =>
  [...standings.keys()].sort((a, b) => standings[a]!.place - standings[b]!.place);

export const hasBeenCalled = (standings: readonly RaceStanding[]): boolean =>
  standings.some(({ status }) => status === 'cleared');
