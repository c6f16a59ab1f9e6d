// The scores as one caller sees them, in a door or on a server.
import { ok, type Result } from '../core/result.ts';
import { utcDayOf } from '../core/days.ts';
import type { FamousPlayer, MonthsBest } from './tables/history.ts';
import { monthOf, type Calendar } from './tables/months.ts';
import type { NewsEvent } from './tables/news.ts';
import type { NamedPlayer } from './players/enrol.ts';
import { START_OF_TIME, startOf, utcStartOf, type Period, type TableQuery } from './tables/ranking.ts';
import type { ScoreStore } from './score-store.ts';
import type { RankedScore } from './score.ts';

export type ScoreReader = Pick<ScoreStore, 'tables' | 'honours' | 'history' | 'news'>;

type Reading<Shown> = {
  readonly player: string;
  readonly calendar: Calendar;
  /** The length of a table. */
  readonly limit: number;
  /** What a row says of its player. */
  readonly describe: (who: NamedPlayer) => Shown;
  /** The day of the daily deals, in UTC. */
  readonly today?: () => string;
};

type Asked = { readonly board: string; readonly period: Period | 'daily' };

type CallerScores<Shown> = {
  readonly isUtc: boolean;
  readonly top: (tables: readonly Asked[]) => Promise<Result<(RankedScore & Shown)[][]>>;
  readonly honours: () => Promise<Result<Record<'perfect' | 'highest', (RankedScore & Shown) | undefined>>>;
  readonly history: (
    board: string,
  ) => Promise<Result<{ champions: (MonthsBest & Shown)[]; hallOfFame: (FamousPlayer & Shown)[] }>>;
  readonly news: (boards: readonly string[]) => Promise<Result<(NewsEvent & Shown)[]>>;
};

async function mapped<From, To>(answer: Promise<Result<From>>, change: (value: From) => To): Promise<Result<To>> {
  const result = await answer;
  return result.ok ? ok(change(result.value)) : result;
}

export function callerScores<Shown>(reader: ScoreReader, reading: Reading<Shown>): CallerScores<Shown> {
  const { player, calendar, limit, describe, today = () => utcDayOf(Date.now()) } = reading;
  const shown = <Row extends NamedPlayer>(row: Row): Row & Shown => ({ ...row, ...describe(row) });
  const now = (): string => new Date().toISOString();
  const queryFor = ({ board, period }: Asked): TableQuery =>
    period === 'daily'
      ? { board, limit, since: START_OF_TIME, day: today() }
      : { board, limit, since: (calendar === 'utc' ? utcStartOf : startOf)(period, new Date()) };
  return {
    isUtc: calendar === 'utc',
    top: (asked) => mapped(reader.tables(asked.map(queryFor)), (tables) => tables.map((table) => table.map(shown))),
    honours: () =>
      mapped(reader.honours(), ({ perfect, highest }) => ({
        perfect: perfect && shown(perfect),
        highest: highest && shown(highest),
      })),
    history: (board) =>
      mapped(reader.history({ board, calendar, limit, thisMonth: monthOf(now(), calendar) }), (history) => ({
        champions: history.champions.map(shown),
        hallOfFame: history.hallOfFame.map(shown),
      })),
    news: (boards) => mapped(reader.news({ player, boards, calendar, limit, now: now() }), (news) => news.map(shown)),
  };
}
