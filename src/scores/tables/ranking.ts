// The order of each table. The database picks the candidates, and games that have not reached it yet join them here.
import { CARD_GAMES } from '../../games/card-games.ts';
import { PERFECT_SCORE } from '../../games/peanuts/game.ts';
import type { RankedScore } from '../score.ts';

export const PERIODS = ['today', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export const START_OF_TIME = new Date(0).toISOString();

/** When a period began, by this machine's calendar. */
export function startOf(period: Period, now: Date): string {
  if (period === 'all') return START_OF_TIME;
  return new Date(now.getFullYear(), now.getMonth(), period === 'today' ? now.getDate() : 1).toISOString();
}

/** The same in UTC, which a server goes by, since its players are anywhere. */
export function utcStartOf(period: Period, now: Date): string {
  if (period === 'all') return startOf(period, now);
  const day = period === 'today' ? now.getUTCDate() : 1;
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), day)).toISOString();
}

/** The games on one board that ended at `since` or later. */
export type TableQuery = {
  readonly board: string;
  readonly since: string;
  readonly limit: number;
  /** Only the tries at this day's deal, those that were lost too. */
  readonly day?: string;
};

const DAILIES = Object.values(CARD_GAMES).map(({ ranking }) => ranking?.daily);

/** A daily game with less was lost. Only its day's table has it. */
export const leastDailyScore = (board: string): number =>
  DAILIES.find((daily) => daily?.board === board)?.leastScore ?? 0;

export function belongsIn({ board, since, day }: Omit<TableQuery, 'limit'>, game: RankedScore): boolean {
  if (game.board !== board || game.endedAt < since) return false;
  return day === undefined ? game.day === undefined || game.score >= leastDailyScore(board) : game.day === day;
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

type Dated = Pick<RankedScore, 'endedAt' | 'id'>;

export const byAge = (a: Dated, b: Dated): number => compareText(a.endedAt, b.endedAt) || compareText(a.id, b.id);

/** One row a player. A tie goes to the faster game, and then to the earlier one. */
export function bestOfEach(games: readonly RankedScore[], limit: number): RankedScore[] {
  const best = new Map<string, RankedScore>();
  for (const game of games.toSorted((a, b) => b.score - a.score || a.durationMs - b.durationMs || byAge(a, b))) {
    if (!best.has(game.player)) best.set(game.player, game);
  }
  return [...best.values()].slice(0, limit);
}

/** The two honours of the Peanuts manual. */
export type Honours = {
  /** The latest perfect game. */
  readonly perfect: RankedScore | undefined;
  /** The best score under 52. The first to reach it keeps it. */
  readonly highest: RankedScore | undefined;
};

export function honoursAmong(games: readonly RankedScore[]): Honours {
  const oldestFirst = games.toSorted(byAge);
  return {
    perfect: oldestFirst.findLast(({ score }) => score === PERFECT_SCORE),
    highest: oldestFirst.filter(({ score }) => score < PERFECT_SCORE).sort((a, b) => b.score - a.score)[0],
  };
}
