// What a daily deal comes to, for the front page and the statistics.
import { timeTaken } from '../../../core/session/clock.ts';
import type { TerminalGame } from '../../../games/card-games.ts';
import { DAILY_RULES } from '../../../games/daily-rules.ts';
import { DECK } from '../../../games/patience/cards.ts';
import type { Table } from '../../../games/patience/table.ts';
import type { Achieved } from '../../today/challenge.ts';

export type DailyScore = { readonly score: number; readonly durationMs: number; readonly isWon: boolean };

/** Peanuts scores only if it is cleared. */
export const scoreOn = ({ status, score, variant }: Table, durationMs: number): DailyScore => {
  const isWon = status === 'finished';
  return { score: isWon || !variant.hasClock ? score : 0, durationMs, isWon };
};

/** Peanuts has a line in the table only if it was cleared. */
export const scoreInRow = (game: TerminalGame, { score, durationMs }: Omit<DailyScore, 'isWon'>): DailyScore => ({
  score,
  durationMs,
  isWon: game === 'peanuts' || score === DECK.length,
});

/** In the order of the day's table: by score, and then by time. */
export function achievedBy(game: TerminalGame, { score, durationMs, isWon }: DailyScore): Achieved {
  if (!isWon && game === 'peanuts') return { words: 'Not cleared', merit: -1 };
  const words = isWon ? `${score} in ${timeTaken(durationMs)}` : `${score} of ${DECK.length}`;
  return { words, merit: score + 1 - durationMs / (DAILY_RULES[game].longestMs + 1) };
}

/** In the statistics. A server's deal has no number, and no numbered deal has a negative one. */
export const secretDealNumber = (day: string): number => -Number(day.replaceAll('-', ''));
