// The score service's tables, as the menu's pages.
import { ok } from '../../core/result.ts';
import { RANKED_GAMES } from '../../scores/boards.ts';
import { utcStartOf, type TableQuery } from '../../scores/ranking.ts';
import type { RankedScore } from '../../scores/score.ts';
import { TERMINAL_GAMES } from '../../games/card-games.ts';
import { TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import type { Account, TablePage, TableRow } from '../../terminal/menu/account.ts';
import { DAILY_RULES } from '../daily/daily-rules.ts';
import type { ScoreService } from '../scores/score-service.ts';
import { isGuestKey } from './guests.ts';

type Reader = { readonly player: string; readonly today: () => string; readonly tables: ScoreService['tables'] };

export function scorePages({ player, today, tables }: Reader): Pick<Account, 'tabs' | 'dailyPage'> {
  const rowOf = ({ name, score, durationMs, ...game }: RankedScore): TableRow => {
    return { name, score, durationMs, isCaller: game.player === player, isGuest: isGuestKey(game.player) };
  };
  const read = async (queries: readonly Omit<TableQuery, 'limit'>[]): ReturnType<TablePage['read']> => {
    const found = await tables(queries.map((query) => ({ ...query, limit: TABLE_LENGTH })));
    return found.ok ? ok(found.value.map((table) => table.map(rowOf))) : found;
  };
  const since = (period: 'today' | 'all'): string => utcStartOf(period, new Date());

  const dailyPage: TablePage = {
    caption: "today's ranked tries",
    headings: ['PEANUTS!', '13 OUT'],
    hasScores: true,
    read: () =>
      read(TERMINAL_GAMES.map((game) => ({ board: DAILY_RULES[game].board, since: since('all'), day: today() }))),
  };
  const tabs = RANKED_GAMES.map(({ title, boards = [], ranking }) => ({
    title,
    pages: boards.map(({ board, name }): TablePage => ({
      caption: name || 'the best scores',
      headings: ['TODAY (UTC)', 'ALL TIME'],
      hasScores: !ranking?.isByTime,
      read: () => read((['today', 'all'] as const).map((period) => ({ board, since: since(period) }))),
    })),
  }));
  return {
    dailyPage,
    tabs: tabs.toSpliced(TERMINAL_GAMES.length, 0, { title: 'Daily deals', pages: [dailyPage] }),
  };
}
