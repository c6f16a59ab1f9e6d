// Every table that there is.
import type { ApartBoard, Board, Game } from '../../core/rules/game.ts';
import { GAMES } from '../../games/index.ts';

export const RANKED_GAMES: readonly Game[] = GAMES.filter(({ boards }) => boards);
export const RANKED_IDS: readonly string[] = RANKED_GAMES.map(({ id }) => id);

/** The one game that has ratings. */
export const RATED_GAME: Game = GAMES.find(({ ranking }) => ranking?.ratingRule)!;

export type ListedBoard = Board & { readonly game: string; readonly hasDaily: boolean; readonly apart?: ApartBoard };

function boardsOf({ id, boards = [], ranking }: Game): ListedBoard[] {
  const daily = ranking?.daily;
  const own = boards.map((each) => ({ game: id, ...each, hasDaily: each.board === daily?.board }));
  if (!daily?.apart) return own;
  return [...own, { game: id, board: daily.board, name: daily.apart.name, hasDaily: true, apart: daily.apart }];
}

export const BOARDS: readonly ListedBoard[] = GAMES.flatMap(boardsOf);
