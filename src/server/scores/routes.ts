import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { parseWith } from '../../core/parse.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import { listOf, quote } from '../../core/text/text.ts';
import { tokenSchema } from '../../protocol/player.ts';
import {
  isBoardCalled,
  MOST_ROWS,
  type BoardEntry,
  type ChampionRow,
  type MarkAnswer,
  type OwnPlace,
  type RatingRow,
  type ScoreRow,
} from '../../protocol/scores.ts';
import { BOARDS, RANKED_IDS, RATED_GAME } from '../../scores/tables/boards.ts';
import { privateUntil, readDay } from '../../scores/days.ts';
import { bestOfEach, PERIODS, utcStartOf, type TableQuery } from '../../scores/tables/ranking.ts';
import { monthOf } from '../../scores/tables/months.ts';
import type { Placed } from '../../scores/tables/places.ts';
import type { Rating } from '../../scores/ratings/ratings.ts';
import { isScoreId, type RankedScore } from '../../scores/score.ts';
import { TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import { playerKey } from '../players.ts';
import { jsonAnswer, refusalAnswer, type HttpAnswer, type HttpRoute, type RouteRequest } from '../http/route.ts';
import type { KeptGame, RecordService } from './score-service.ts';

type Reader = Pick<RecordService, 'tables' | 'ratings' | 'find' | 'champions' | 'place' | 'ratingPlace'>;
type Answer = ReturnType<HttpRoute['answer']>;

function boardsAsked(game: string, name: string | null, isOfDay: boolean): Result<BoardEntry[]> {
  const all = BOARDS.filter((board) => board.game === game);
  const named = all.filter((board) => name === null || isBoardCalled(board, name));
  if (named.length === 0) return refuse(`"board" must be ${listOf(all.map(({ board }) => board))}.`);
  const asked = named.filter(({ hasDaily, apart }) => (isOfDay ? hasDaily : !apart || name !== null));
  return asked.length > 0
    ? ok(asked)
    : refuse(`There is no daily challenge for ${name === null ? game : named[0]!.board}.`);
}

/** Two limits serve every request, so that they share the cache. */
function readLength(query: URLSearchParams): Result<{ top: number; limit: number }> {
  const count = query.get('top') ?? String(TABLE_LENGTH);
  const top = /^\d+$/.test(count) ? Number(count) : 0;
  if (top < 1 || top > MOST_ROWS) return refuse(`"top" must be a whole number from 1 to ${MOST_ROWS}.`);
  return ok({ top, limit: top > TABLE_LENGTH ? MOST_ROWS : TABLE_LENGTH });
}

function readTable(game: string, query: URLSearchParams, now: Date): Result<{ queries: TableQuery[]; top: number }> {
  const boards = boardsAsked(game, query.get('board'), query.has('day'));
  if (!boards.ok) return boards;
  const period = PERIODS.find((name) => name === (query.get('period') ?? 'all'));
  if (!period) return refuse(`"period" must be ${listOf(PERIODS)}.`);
  const day = query.has('day') ? readDay(query.get('day')!, now) : ok(undefined);
  if (!day.ok) return day;
  const length = readLength(query);
  if (!length.ok) return length;
  const { top, limit } = length.value;
  const since = utcStartOf(period, now);
  return ok({ queries: boards.value.map(({ board }) => ({ board, since, day: day.value, limit })), top });
}

const tokenRequest = z.object({ token: tokenSchema }, 'The request must give a "token".');

const markOf = (player: string): string => createHash('sha256').update(player).digest('hex').slice(0, 16);

/** The token is in the body, since addresses get into logs. */
function playersAnswer(body: unknown, answer: (player: string) => Answer): Answer {
  const asked = parseWith(tokenRequest, body);
  return asked.ok ? answer(playerKey('web', asked.value.token)) : refusalAnswer(400, asked.why);
}

const markAnswer = (player: string): HttpAnswer => jsonAnswer({ mark: markOf(player) } satisfies MarkAnswer);

/** An SSH key is public, so its mark would tell anyone whose row it is. */
const shownMark = (player: string): string | undefined => (player.startsWith('web:') ? markOf(player) : undefined);

function rowOf({ player, name, score, endedAt, id, board, durationMs, day }: RankedScore, now: Date): ScoreRow {
  const mark = shownMark(player);
  return { name, score, date: endedAt, id, board, durationMs, mark, day, privateUntil: privateUntil(day, now) };
}

const ratingRowOf = ({ player, endedAt, ...row }: Rating): RatingRow => ({
  ...row,
  date: endedAt,
  mark: shownMark(player),
});

const noSuchGame = (game: string): HttpAnswer =>
  refusalAnswer(404, `There is no game ${quote(game)}. The games are ${listOf(RANKED_IDS, 'and')}.`);

const NO_RATINGS = refusalAnswer(404, `Only ${RATED_GAME.id} has ratings.`);

async function tableAnswer(scoreService: Reader, game: string, query: URLSearchParams, now: Date): Promise<HttpAnswer> {
  if (!RANKED_IDS.includes(game)) return noSuchGame(game);
  const asked = readTable(game, query, now);
  if (!asked.ok) return refusalAnswer(400, asked.why);
  const tables = await scoreService.tables(asked.value.queries);
  if (!tables.ok) return refusalAnswer(503, tables.why);
  return jsonAnswer(bestOfEach(tables.value.flat(), asked.value.top).map((game) => rowOf(game, now)));
}

async function ratingsAnswer(scoreService: Reader, game: string, query: URLSearchParams): Promise<HttpAnswer> {
  if (game !== RATED_GAME.id) return NO_RATINGS;
  const length = readLength(query);
  if (!length.ok) return refusalAnswer(400, length.why);
  const ratings = await scoreService.ratings(length.value.limit);
  if (!ratings.ok) return refusalAnswer(503, ratings.why);
  return jsonAnswer(ratings.value.slice(0, length.value.top).map(ratingRowOf));
}

async function championsAnswer(
  scoreService: Reader,
  game: string,
  query: URLSearchParams,
  now: Date,
): Promise<HttpAnswer> {
  if (!RANKED_IDS.includes(game)) return noSuchGame(game);
  const boards = boardsAsked(game, query.get('board'), false);
  if (!boards.ok) return refusalAnswer(400, boards.why);
  const length = readLength(query);
  if (!length.ok) return refusalAnswer(400, length.why);
  const asked = { calendar: 'utc', thisMonth: monthOf(now.toISOString(), 'utc'), limit: MOST_ROWS } as const;
  const found = await Promise.all(boards.value.map(({ board }) => scoreService.champions({ ...asked, board })));
  const failure = found.find((each) => !each.ok);
  if (failure) return refusalAnswer(503, failure.why);
  const games = found.flatMap((each) => (each.ok ? each.value : []));
  const months = [...new Set(games.map(({ month }) => month))].sort().reverse().slice(0, length.value.top);
  const championOf = (month: string): RankedScore =>
    bestOfEach(
      games.filter((each) => each.month === month),
      1,
    )[0]!;
  return jsonAnswer(months.map((month): ChampionRow => ({ ...rowOf(championOf(month), now), month })));
}

function placeAnswer<Found, Row>(placed: Result<Placed<Found> | undefined>, shown: (row: Found) => Row): HttpAnswer {
  if (!placed.ok) return refusalAnswer(503, placed.why);
  return jsonAnswer(placed.value ? ({ ...placed.value, row: shown(placed.value.row) } satisfies OwnPlace<Row>) : null);
}

function tablePlaceAnswer(scoreService: Reader, { parts, query, body }: RouteRequest, now: Date): Answer {
  const game = parts[0]!;
  if (!RANKED_IDS.includes(game)) return noSuchGame(game);
  const asked = readTable(game, query, now);
  if (!asked.ok) return refusalAnswer(400, asked.why);
  // A place does not depend on the list's length, and every length is to share one cached reading.
  const queries = asked.value.queries.map((each) => ({ ...each, limit: 1 }));
  return playersAnswer(body, async (player) =>
    placeAnswer(await scoreService.place(player, queries), (row) => rowOf(row, now)),
  );
}

function ratingPlaceAnswer(scoreService: Reader, { parts, body }: RouteRequest): Answer {
  if (parts[0] !== RATED_GAME.id) return NO_RATINGS;
  return playersAnswer(body, async (player) => placeAnswer(await scoreService.ratingPlace(player), ratingRowOf));
}

async function gameAnswer(
  scoreService: Reader,
  id: string,
  answer: (game: KeptGame) => HttpAnswer,
): Promise<HttpAnswer> {
  const found = isScoreId(id) ? await scoreService.find(id) : ok(undefined);
  if (!found.ok) return refusalAnswer(503, found.why);
  return found.value ? answer(found.value) : refusalAnswer(404, 'This server has no such game. Check the link.');
}

const entryOf = ({ game, board, name, hasDaily }: BoardEntry): BoardEntry => ({ game, board, name, hasDaily });

const recordAnswer = ({ record }: KeptGame): HttpAnswer =>
  record.ok ? { ...jsonAnswer(null), body: record.value } : refusalAnswer(403, record.why);

export const scoreRoutes = (scoreService: Reader, date = (): Date => new Date()): HttpRoute[] => [
  { path: /^\/api\/boards$/, answer: () => jsonAnswer(BOARDS.map(entryOf)) },
  { method: 'POST', path: /^\/api\/mark$/, answer: ({ body }) => playersAnswer(body, markAnswer) },
  {
    path: /^\/api\/scores\/([^/]+)$/,
    answer: ({ parts, query }) => tableAnswer(scoreService, parts[0]!, query, date()),
  },
  { path: /^\/api\/ratings\/([^/]+)$/, answer: ({ parts, query }) => ratingsAnswer(scoreService, parts[0]!, query) },
  {
    path: /^\/api\/champions\/([^/]+)$/,
    answer: ({ parts, query }) => championsAnswer(scoreService, parts[0]!, query, date()),
  },
  {
    method: 'POST',
    path: /^\/api\/scores\/([^/]+)\/place$/,
    answer: (request) => tablePlaceAnswer(scoreService, request, date()),
  },
  {
    method: 'POST',
    path: /^\/api\/ratings\/([^/]+)\/place$/,
    answer: (request) => ratingPlaceAnswer(scoreService, request),
  },
  { path: /^\/api\/records\/([^/]+)$/, answer: ({ parts }) => gameAnswer(scoreService, parts[0]!, recordAnswer) },
  {
    path: /^\/api\/records\/([^/]+)\/score$/,
    answer: ({ parts }) => gameAnswer(scoreService, parts[0]!, ({ standing }) => jsonAnswer(rowOf(standing, date()))),
  },
];
