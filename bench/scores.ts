// The score database after a year of play: its migration from version 2, its tables, its ratings and a copy.
// npm run bench -- scores [GAMES] [EMPTY_POSTGRES_URL SECOND_EMPTY_POSTGRES_URL]
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { ok, unwrap, type Result } from '../src/core/result.ts';
import { utcDayOf } from '../src/core/days.ts';
import { isPostgres } from '../src/scores/database/location.ts';
import { utcStartOf } from '../src/scores/tables/ranking.ts';
import { ScoreStore } from '../src/scores/score-store.ts';
import { addOldSheepGames, openReleased } from '../src/scores/testing/released-database.ts';

const COVERDISK = 'dist/cli/coverdisk.js';
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const folder = mkdtempSync(join(tmpdir(), 'coverdisk-bench-'));
const [count = '100000', source = join(folder, 'source.db'), target = join(folder, 'target.db')] =
  process.argv.slice(2);
const games = Number(count);
const sheepGames = games / 2000;
/** The last second of yesterday, so that a day's table has a whole day's games. */
const now = new Date(Date.parse(utcDayOf(Date.now())) - 1000);

/** The history grows, and a day stays the same: 2,740 games, so that a million take a year. */
const SECONDS_APART = 31.536;

const run = (...args: string[]): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, ['--import', REPORT_USAGE, COVERDISK, ...args], { encoding: 'utf8' });

function timeCommand(label: string, ...args: string[]): string {
  const start = performance.now();
  const { status, stdout, stderr } = run('scores', '--dir', folder, '--database', source, ...args);
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  const [wall, cpu] = [(performance.now() - start) / 1e3, (userCPUTime + systemCPUTime) / 1e6];
  console.log(`${label}: ${wall.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, ${Math.round(maxRSS / 1024)} MB`);
  return stdout;
}

async function timeRead(label: string, runs: number, read: () => Promise<Result<unknown[]>>): Promise<void> {
  const times = [];
  let rows = 0;
  for (let at = 0; at < runs; at++) {
    const [start, used] = [performance.now(), process.cpuUsage()];
    rows = unwrap(await read()).flat().length;
    const { user, system } = process.cpuUsage(used);
    times.push({ wall: performance.now() - start, cpu: (user + system) / 1000 });
  }
  const { wall, cpu } = times.sort((a, b) => a.wall - b.wall)[runs >> 1]!;
  console.log(`${label}: ${wall.toFixed(1)} ms, ${cpu.toFixed(1)} ms of this process's CPU, ${rows} rows`);
}

/** Half Peanuts! among 20,000 players, a quarter 13 Out among five, and a quarter pool. Every third deal is a daily. */
async function fill(): Promise<void> {
  const db = await openReleased(source);
  const seconds = `${Math.floor(now.getTime() / 1000)} - (${games} - n) * ${SECONDS_APART}`;
  const [endedAt, random] = isPostgres(source)
    ? [`to_char(to_timestamp(${seconds}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`, 'md5(n::text)']
    : [`strftime('%Y-%m-%dT%H:%M:%fZ', ${seconds}, 'unixepoch')`, 'lower(hex(randomblob(16)))'];
  const moves = Array.from({ length: 60 }, (_, at) => (at % 2 ? 'turn' : '9H>3'));
  const record = JSON.stringify({ format: 1, game: 'peanuts', engine: 1, setup: { deal: 1 }, moves });
  await sql
    .raw(
      `with recursive numbers(n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${games}),
      made as materialized (select n, ${random} as hex, ${endedAt} as ended_at,
        case n % 4 when 0 then n % 5 else n * 7919 / 4 % 20000 end as who from numbers)
      insert into scores select
        substr(hex, 1, 8) || '-' || substr(hex, 9, 4) || '-4000-8000-' || substr(hex, 13, 12),
        case n % 4 when 0 then '13out' when 1 then '8ball' else 'peanuts' end,
        case n % 4 when 0 then '13out/straight3' when 1 then '8ball/1991' else 'peanuts' end,
        'web:0123456789abcdef0123456789a' || who, 'Player ' || who,
        case n % 4 when 0 then 52 when 1 then 1 + n % 15 else n * 31 % 53 end,
        60000 + n * 104729 % 540000, ended_at, '${record}',
        case when n % 4 <> 1 and n % 3 = 0 then substr(ended_at, 1, 10) end
      from made`,
    )
    .execute(db);
  const sheep = run('match', 'sheep', '--players', 'hard,hard,hard,hard', '--games', '1', '--seed', '1').stdout;
  await addOldSheepGames(db, sheepGames, JSON.parse(sheep) as object);
  timeCommand(`Migration, with ${sheepGames} Sheep games of 4 × ${Math.round(sheep.length / 1000)} kB`, '--games');

  await sql`update scores set loser_name = 'Rival', loser = 'web:0123456789abcdef0123456789a' || (duration_ms / 7 % 20000)
    where game = '8ball'`.execute(db);
  if (isPostgres(source)) await sql`vacuum analyze`.execute(db);
  const { rows } = await sql<{ bytes: number }>`select max(length(gzip)) as bytes from records`.execute(db);
  console.log(`A Sheep game's record: ${rows[0]!.bytes} bytes`);
  await db.destroy();
}

try {
  await fill();
  const store = new ScoreStore(folder, source, 60_000);
  const [today, ever] = [utcStartOf('today', now), utcStartOf('all', now)];
  for (const [board, players] of [
    ['peanuts', 'many players'],
    ['13out/straight3', 'five players'],
  ] as const) {
    const spans = {
      today: { since: today },
      'this month': { since: utcStartOf('month', now) },
      'daily deal': { since: ever, day: utcDayOf(now.getTime()) },
      'all time': { since: ever },
    };
    for (const [span, query] of Object.entries(spans)) {
      const queries = [{ board, limit: 10, ...query }];
      await timeRead(`Table, ${span}, ${players}`, 5, () => store.tables(queries));
      await timeRead(`Every player's best, ${span}, ${players}`, 3, () => store.merits(queries));
      await timeRead(`One player's best, ${span}, ${players}`, 3, async () =>
        ok([unwrap(await store.bestOf('web:0123456789abcdef0123456789a7919', queries)) ?? []]),
      );
    }
    const months = { board, calendar: 'utc', thisMonth: today.slice(0, 7), limit: 100 } as const;
    await timeRead(`Champions, ${players}`, 3, () => store.champions(months));
  }
  await timeRead('Ratings, first read', 1, () => store.ratings(10, now.getTime()));
  await timeRead('Ratings, later reads', 5, () => store.ratings(10, now.getTime()));
  await timeRead('Ratings, every player', 3, () => store.ratedPlayers(Infinity, now.getTime()));
  await store.close();
  const { id } = JSON.parse(timeCommand('--games', '--games', '--top', '1', '--json')) as { id: string };
  timeCommand('--remove', '--remove', id);
  timeCommand('--copy-to', '--copy-to', target);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
