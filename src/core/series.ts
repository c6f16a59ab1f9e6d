// What lies above one game: who plays, in what format, and who has won how often. A series is plain JSON.
import type { GameRecord } from './rules/record.ts';

export type SeriesGame<Setup = unknown, Move = unknown> = {
  readonly record: GameRecord<Setup, Move>;
  /** For each player of the record, their index in the series. It is null for one who has since left. */
  readonly seats: readonly (number | null)[];
  /** Players of the record. It is undefined until the game is over. */
  readonly winners?: readonly number[];
  /** The clock's reading in milliseconds, which may be later than the last move. */
  readonly elapsed?: number;
};

export type Series<Player = unknown, Format = unknown, Setup = unknown, Move = unknown> = {
  /** In the order of the scoreboard. */
  readonly players: readonly Player[];
  /** The terms on which its games are played. */
  readonly format: Format;
  /** The games that each player has won, the current one included. */
  readonly tally: readonly number[];
  /** The game in play. A finished one stays here until the next begins, so that its result outlives a reload. */
  readonly current?: SeriesGame<Setup, Move>;
  /** The latest finished game before that. */
  readonly last?: SeriesGame<Setup, Move>;
};

type RecordIn<S extends Series> = NonNullable<S['current']>['record'];

export const newSeries = <Player, Format>(
  players: readonly Player[],
  format: Format,
): Series<Player, Format, never, never> => ({ players, format, tally: players.map(() => 0) });

export const lastFinished = <S extends Series>({ current, last }: S): S['last'] => (current?.winners ? current : last);

const winsIn = (game: SeriesGame | undefined, index: number): number =>
  game?.winners?.filter((player) => game.seats[player] === index).length ?? 0;

/** As it stood when the current game began. */
export const tallyBefore = ({ tally, current }: Series): number[] =>
  tally.map((wins, index) => wins - winsIn(current, index));

/** A game that is not over then counts for nobody. */
export const withoutGame = <S extends Series>(series: S): S => ({
  ...series,
  current: undefined,
  last: lastFinished(series),
});

/** Begins the next game. Without `seats`, the players sit in order. */
export const withGame = <S extends Series>(
  series: S,
  record: RecordIn<S>,
  seats: readonly number[] = [...series.players.keys()],
): S => ({ ...withoutGame(series), current: { record, seats } });

/** Brings the current game up to date. A win counts once however often it is reported, and an undo takes it back. */
export function withProgress<S extends Series>(
  series: S,
  progress: Pick<SeriesGame, 'winners' | 'elapsed'> & { readonly record: RecordIn<S> },
): S {
  const current = { seats: series.current!.seats, ...progress };
  return { ...series, current, tally: tallyBefore(series).map((wins, index) => wins + winsIn(current, index)) };
}

/** Changes the players between games. One who stays keeps their wins, in whichever seat. */
export function withPlayers<S extends Series>(
  series: S,
  players: S['players'],
  isSame: (earlier: S['players'][number], later: S['players'][number]) => boolean,
): S {
  const isAt = (from: number, to: number): boolean =>
    from < series.players.length && isSame(series.players[from], players[to]);
  // Those who have not moved come first, since two players may be alike.
  const origins = players.map((_, to) => (isAt(to, to) ? to : -1));
  for (const to of origins.keys()) {
    if (origins[to] === -1)
      origins[to] = series.players.findIndex((_, from) => !origins.includes(from) && isAt(from, to));
  }
  const indexNow = (from: number | null): number | null =>
    from !== null && origins.includes(from) ? origins.indexOf(from) : null;
  const last = lastFinished(series);
  return {
    ...withoutGame(series),
    players,
    tally: origins.map((from) => series.tally[from] ?? 0),
    last: last && { ...last, seats: last.seats.map(indexNow) },
  };
}
