// Every table that there is.
import type { Board, Game } from '../../core/rules/game.ts';
import { GAMES } from '../../games/index.ts';

export const RANKED_GAMES: readonly Game[] = GAMES.filter(({ boards }) => boards);
export const RANKED_IDS: readonly string[] = RANKED_GAMES.map(({ id }) => id);

/** The one game that has ratings. */
export const RATED_GAME: Game = GAMES.find(({ ranking }) => ranking?.ratingRule)!;

export const BOARDS: readonly (Board & { readonly game: string; readonly hasDaily: boolean })[] = GAMES.flatMap(
  ({ id, boards = [], ranking }) =>
    boards.map((each) => ({ game: id, ...each, hasDaily: each.board === ranking?.daily?.board })),
);
