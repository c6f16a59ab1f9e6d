// How a game of the daily deal ends.

/** Why a daily game is over: by the rules, by the clock, by the player's leaving it, or by its count of moves. */
export const END_CAUSES = ['finished', 'clock', 'given-up', 'moves'] as const;
export type EndCause = (typeof END_CAUSES)[number];

export type DailyEnding = {
  readonly cause: EndCause;
  /** When the score was reached, on the game's clock. It breaks ties, so giving up early gains nothing. */
  readonly durationMs: number;
  /** The game's line in the tables. Practice has none, and neither has a Peanuts deal that was not cleared. */
  readonly scoreId?: string;
};
