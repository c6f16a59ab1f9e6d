// What `coverdisk scores` prints: the tables, pool's ratings, and single games.
import { DONE, refuse, type Result } from '../core/result.ts';
import { timeTaken } from '../core/session/clock.ts';
import { listOf, printable } from '../core/text/text.ts';
import { TERMINAL_GAMES } from '../games/card-games.ts';
import { NO_POINTS_BOARD } from '../games/eight-ball/info.ts';
import { BOARDS, RANKED_GAMES, RATED_GAME, type ListedBoard } from '../scores/tables/boards.ts';
import { startOf, type Period, type TableQuery } from '../scores/tables/ranking.ts';
import type { Rating } from '../scores/ratings/ratings.ts';
import type { ScoreStore } from '../scores/score-store.ts';
import type { RankedScore } from '../scores/score.ts';
import { dayOf } from '../terminal/call/high-scores.ts';
import { inColumn } from './columns.ts';
import { print, printJson } from './output.ts';

export type Listing = {
  readonly store: ScoreStore;
  /** What a message calls the store. */
  readonly source: string;
  readonly game: string | undefined;
  readonly period: Period;
  readonly day?: string;
  readonly top: number;
  readonly ids?: boolean;
  readonly json?: boolean;
};

const PERIOD_NAMES: Readonly<Record<Period, string>> = { today: 'today', month: 'this month', all: 'all time' };

const NO_DAILY = refuse(`Only ${listOf(TERMINAL_GAMES, 'and')} have a daily deal.`);

const spanOf = ({ day, period }: Listing): string => (day ? `the daily deal of ${day}` : PERIOD_NAMES[period]);
const noScores = (listing: Listing): string => `${listing.source} has no scores for ${spanOf(listing)}.`;

const boardsAsked = (boards: readonly ListedBoard[], { game, day }: Listing): ListedBoard[] =>
  boards.filter((board) => board.game === (game ?? board.game) && (board.hasDaily || !day));

function queriesOf(boards: readonly ListedBoard[], { period, day, top }: Listing): TableQuery[] {
  const since = startOf(period, new Date());
  return boards.map(({ board }) => ({ board, since, day, limit: top }));
}

const lineOf = (index: number, name: string, figures: readonly string[]): string =>
  [String(index + 1).padStart(4), inColumn(name, 30), ...figures].join('  ');

const jsonOf = ({ id, name, score, durationMs, endedAt, day }: RankedScore): object => {
  return { name, score, durationMs, date: endedAt, id, day };
};

function tableText({ game, name, apart }: ListedBoard, games: readonly RankedScore[], listing: Listing): string {
  const figureOf = apart?.figureOf ?? String;
  const digits = games.reduce((most, { score }) => Math.max(most, figureOf(score).length), 2);
  const rows = games.map(({ id, name, score, durationMs, endedAt }, index) => {
    const figures = [figureOf(score).padStart(digits), timeTaken(durationMs).padStart(7), dayOf(endedAt).padStart(11)];
    return lineOf(index, name, listing.ids ? [...figures, id] : figures);
  });
  const span = apart ? `${listing.day}, ${apart.heading.toLowerCase()}` : spanOf(listing);
  const heading = [RANKED_GAMES.find(({ id }) => id === game)?.title, name, span].filter(Boolean).join(', ');
  return [heading, ...rows].join('\n');
}

function ratingsText(ratings: readonly Rating[]): string {
  const rows = ratings.map(({ name, rating, deviation, wins, losses, isProvisional }, index) => {
    const figures = [String(rating).padStart(4), `+/-${2 * deviation}`.padEnd(6), `${wins}-${losses}`.padStart(9)];
    return lineOf(index, name, isProvisional ? [...figures, 'provisional'] : figures);
  });
  return [`${RATED_GAME.title}, ratings, with frames won and lost`, ...rows].join('\n');
}

export async function printRatings({ store, source, top, json }: Listing): Promise<Result<void>> {
  const found = await store.ratings(top);
  if (!found.ok) return found;
  const ratings = found.value.slice(0, top);
  if (!json) await print(ratings.length > 0 ? ratingsText(ratings) : `${source} has no ratings.`);
  for (const [index, rating] of json ? ratings.entries() : []) {
    const { player: _, endedAt, ...row } = rating;
    await printJson({ ok: true, game: RATED_GAME.id, rank: index + 1, ...row, date: endedAt });
  }
  return DONE;
}

/** In JSON every line is a score, so the ratings are only in the text. */
export async function printTables(listing: Listing): Promise<Result<void>> {
  const { store, period, day, top, json } = listing;
  const boards = boardsAsked(BOARDS, listing).filter(({ apart }) => !apart || day);
  if (boards.length === 0) return NO_DAILY;
  const tables = await store.tables(queriesOf(boards, listing));
  if (!tables.ok) return tables;
  if (json) {
    for (const [at, { game, board }] of boards.entries()) {
      for (const [index, row] of tables.value[at]!.entries())
        await printJson({ ok: true, game, board, rank: index + 1, ...jsonOf(row) });
    }
    return DONE;
  }
  const texts = boards.map((board, at) => (tables.value[at]![0] ? tableText(board, tables.value[at]!, listing) : ''));
  const ratedAt = boards.findIndex(({ game }) => game === RATED_GAME.id);
  if (ratedAt >= 0 && period === 'all' && !day) {
    const ratings = await store.ratings(top);
    if (!ratings.ok) return ratings;
    if (ratings.value.length > 0) texts.splice(ratedAt, 0, ratingsText(ratings.value.slice(0, top)));
  }
  await print(texts.filter(Boolean).join('\n\n') || noScores(listing));
  return DONE;
}

export function gameText({ board, name, score, loser, endedAt }: RankedScore): string {
  const result = [loser && `beat ${loser.name}`, board !== NO_POINTS_BOARD && `scored ${score}`].filter(Boolean);
  return printable(`${name} ${result.join(' and ')} (${board}, ${dayOf(endedAt)})`);
}

export async function printGames(listing: Listing): Promise<Result<void>> {
  const unlisted = { game: RATED_GAME.id, board: NO_POINTS_BOARD, name: '', hasDaily: false };
  const boards = boardsAsked([...BOARDS, unlisted], listing);
  if (boards.length === 0) return NO_DAILY;
  const games = await listing.store.latest(queriesOf(boards, listing), listing.top);
  if (!games.ok) return games;
  if (!listing.json)
    await print(games.value.map((row) => `${row.id}  ${gameText(row)}`).join('\n') || noScores(listing));
  for (const row of listing.json ? games.value : []) {
    const { game, board } = boards.find((each) => each.board === row.board)!;
    await printJson({ ok: true, game, board, ...jsonOf(row), loser: row.loser?.name });
  }
  return DONE;
}
