// The monthly league of BBSes. Only a few callers count on each day, so calling often wins it, and size or long hours cannot.
import { sql } from 'kysely';
import { ok, refuse, type Result } from '../../core/result.ts';
import { LEAGUE_TEAM, type LeagueRow } from '../../core/league.ts';
import { IS_SHOWN } from '../tables/queries.ts';
import type { Database } from '../database/schema.ts';
import { listBbses } from './bbses.ts';
import { bbsOf } from './caller-keys.ts';

/** A caller's best in one contest: a day's games of one kind, or its daily deal. */
type Best = {
  readonly player: string;
  readonly game: string;
  readonly date: string;
  readonly daily: number;
  readonly score: number;
};

/** In UTC, such as `2026-03`. */
export const monthOf = (now: Date): string => now.toISOString().slice(0, 7);

export const readMonth = (text: string): Result<string> =>
  /^2\d{3}-(0[1-9]|1[0-2])$/.test(text) ? ok(text) : refuse('A month must be written as 2026-03.');

/** The best first. A daily game belongs to the day of its deal, even if it ends after midnight. */
async function bestsIn(db: Database, month: string): Promise<Best[]> {
  const start = new Date(month);
  const end = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + 1, 2));
  const { rows } = await sql<Best>`
    select player, game, date, daily, max(score) as score from (
      select player, game, score, coalesce(day, substr(ended_at, 1, 10)) as date, case when day is null then 0 else 1 end as daily
      from scores
      where substr(player, 1, 4) = 'bbs:' and ended_at >= ${start.toISOString()} and ended_at < ${end.toISOString()} and ${IS_SHOWN}
    ) as games
    where substr(date, 1, 7) = ${month}
    group by player, game, date, daily
    order by score desc`.execute(db);
  return rows;
}

/** Every BBS that has a key, the best first. A tie goes to the one that needed fewer callers. */
export async function leagueOf(db: Database, month: string): Promise<LeagueRow[]> {
  const tallies = new Map(
    (await listBbses(db)).map(({ name }) => [
      name,
      { points: 0, callers: new Set<string>(), days: new Set<string>(), counted: new Map<string, number>() },
    ]),
  );
  for (const { player, game, date, daily, score } of await bestsIn(db, month)) {
    const tally = tallies.get(bbsOf(player)!);
    if (!tally) continue;
    const contest = `${game} ${date} ${daily}`;
    const counted = tally.counted.get(contest) ?? 0;
    if (counted < LEAGUE_TEAM) tally.points += score;
    tally.counted.set(contest, counted + 1);
    tally.callers.add(player);
    tally.days.add(date);
  }
  const rows = Array.from(tallies, ([name, { points, callers, days }]) => ({
    name,
    points,
    callers: callers.size,
    days: days.size,
  }));
  return rows.sort((a, b) => b.points - a.points || a.callers - b.callers);
}
