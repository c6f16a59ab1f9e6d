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
  type MarkAnswer,
  type RatingRow,
  type ScoreRow,
} from '../../protocol/scores.ts';
import { BOARDS, RANKED_IDS, RATED_GAME } from '../../scores/tables/boards.ts';
import { privateUntil, readDay } from '../../scores/days.ts';
import { bestOfEach, PERIODS, utcStartOf, type TableQuery } from '../../scores/tables/ranking.ts';
import { isScoreId, type RankedScore } from '../../scores/score.ts';
import { TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import { playerKey } from '../players.ts';
import { jsonAnswer, refusalAnswer, type HttpAnswer, type HttpRoute } from '../http/route.ts';
import type { KeptGame, RecordService } from './score-service.ts';

type Reader = Pick<RecordService, 'tables' | 'ratings' | 'find'>;

function boardsAsked(game: string, query: URLSearchParams): Result<BoardEntry[]> {
  const all = BOARDS.filter((board) => board.game === game);
  const name = query.get('board');
  const named = all.filter((board) => name === null || isBoardCalled(board, name));
  if (named.length === 0) return refuse(`"board" must be ${listOf(all.map(({ board }) => board))}.`);
  const asked = named.filter(({ hasDaily, apart }) => (query.has('day') ? hasDaily : !apart || name !== null));
  return asked.length > 0 ? ok(asked) : refuse(`There is no daily deal for ${name === null ? game : named[0]!.board}.`);
}

/** Two limits serve every request, so that they share the cache. */
function readLength(query: URLSearchParams): Result<{ top: number; limit: number }> {
  const count = query.get('top') ?? String(TABLE_LENGTH);
  const top = /^\d+$/.test(count) ? Number(count) : 0;
  if (top < 1 || top > MOST_ROWS) return refuse(`"top" must be a whole number from 1 to ${MOST_ROWS}.`);
  return ok({ top, limit: top > TABLE_LENGTH ? MOST_ROWS : TABLE_LENGTH });
}

function readTable(game: string, query: URLSearchParams, now: Date): Result<{ queries: TableQuery[]; top: number }> {
  const boards = boardsAsked(game, query);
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

const markRequest = z.object({ token: tokenSchema }, 'The request must give a "token".');

const markOf = (player: string): string => createHash('sha256').update(player).digest('hex').slice(0, 16);

function markAnswer(body: unknown): HttpAnswer {
  const asked = parseWith(markRequest, body);
  if (!asked.ok) return refusalAnswer(400, asked.why);
  return jsonAnswer({ mark: markOf(playerKey('web', asked.value.token)) } satisfies MarkAnswer);
}

/** An SSH key is public, so its mark would tell anyone whose row it is. */
const shownMark = (player: string): string | undefined => (player.startsWith('web:') ? markOf(player) : undefined);

function rowOf({ player, name, score, endedAt, id, board, durationMs, day }: RankedScore, now: Date): ScoreRow {
  const mark = shownMark(player);
  return { name, score, date: endedAt, id, board, durationMs, mark, day, privateUntil: privateUntil(day, now) };
}

async function tableAnswer(scoreService: Reader, game: string, query: URLSearchParams, now: Date): Promise<HttpAnswer> {
  if (!RANKED_IDS.includes(game)) {
    return refusalAnswer(404, `There is no game ${quote(game)}. The games are ${listOf(RANKED_IDS, 'and')}.`);
  }
  const asked = readTable(game, query, now);
  if (!asked.ok) return refusalAnswer(400, asked.why);
  const tables = await scoreService.tables(asked.value.queries);
  if (!tables.ok) return refusalAnswer(503, tables.why);
  return jsonAnswer(bestOfEach(tables.value.flat(), asked.value.top).map((game) => rowOf(game, now)));
}

async function ratingsAnswer(scoreService: Reader, game: string, query: URLSearchParams): Promise<HttpAnswer> {
  if (game !== RATED_GAME.id) return refusalAnswer(404, `Only ${RATED_GAME.id} has ratings.`);
  const length = readLength(query);
  if (!length.ok) return refusalAnswer(400, length.why);
  const ratings = await scoreService.ratings(length.value.limit);
  if (!ratings.ok) return refusalAnswer(503, ratings.why);
  const best = ratings.value.slice(0, length.value.top);
  return jsonAnswer(
    best.map(({ player, endedAt, ...row }): RatingRow => ({ ...row, date: endedAt, mark: shownMark(player) })),
  );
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
  { method: 'POST', path: /^\/api\/mark$/, answer: ({ body }) => markAnswer(body) },
  {
    path: /^\/api\/scores\/([^/]+)$/,
    answer: ({ parts, query }) => tableAnswer(scoreService, parts[0]!, query, date()),
  },
  { path: /^\/api\/ratings\/([^/]+)$/, answer: ({ parts, query }) => ratingsAnswer(scoreService, parts[0]!, query) },
  { path: /^\/api\/records\/([^/]+)$/, answer: ({ parts }) => gameAnswer(scoreService, parts[0]!, recordAnswer) },
  {
    path: /^\/api\/records\/([^/]+)\/score$/,
    answer: ({ parts }) => gameAnswer(scoreService, parts[0]!, ({ standing }) => jsonAnswer(rowOf(standing, date()))),
  },
];
