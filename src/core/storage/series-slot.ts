// Where a series is kept. It is one item, so its parts never come from different times or browsers.
import * as z from 'zod/mini';
import { parseWith, wholeNumber } from '../parse.ts';
import { ok, type Result } from '../result.ts';
import type { Game } from '../rules/game.ts';
import { parseRecord } from '../rules/record.ts';
import { replay } from '../rules/replay.ts';
import type { Series, SeriesGame } from '../series.ts';
import { counted } from '../text/text.ts';
import type { Slot } from './slot.ts';

const NO_SERIES = 'It is not a saved game.';
const count = wholeNumber('count', 0);

const gameShape = z.object({
  record: z.unknown(),
  seats: z.array(z.nullable(count)),
  winners: z.optional(z.array(count)),
  elapsed: z.optional(count),
});

/** A game opens only if its record replays. Its winners come from that too, unless it was ended in some other way. */
function parseGame<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  saved: z.infer<typeof gameShape>,
): Result<SeriesGame<Setup, Move>> {
  const parsed = parseRecord(saved.record);
  const replayed = parsed.ok ? replay(game, parsed.value) : parsed;
  if (!replayed.ok) return replayed;
  const { record, state } = replayed.value;
  return ok({ ...saved, record, winners: game.engines[record.engine - 1]!.outcome(state)?.winners ?? saved.winners });
}

const formerShape = z.object(
  { record: z.unknown(), elapsed: count, isTimed: z._default(z.boolean(), false) },
  NO_SERIES,
);

/** Reads `GAME.game`, where the first release kept a game. It has no seats. */
export const formerGameParser =
  <Setup, State, Move>(game: Game<Setup, State, Move>) =>
  (data: unknown): Result<{ readonly game: SeriesGame<Setup, Move>; readonly isTimed: boolean }> => {
    const saved = parseWith(formerShape, data);
    if (!saved.ok) return saved;
    const { isTimed, ...rest } = saved.value;
    const parsed = parseGame(game, { ...rest, seats: [] });
    return parsed.ok ? ok({ game: parsed.value, isTimed }) : parsed;
  };

/** An action game's record ends in a bare tick, which only says how far it has run. */
const isPlayed = (move: unknown): boolean => Object.keys(move ?? {}).join() !== 'tick';

/** A game that nobody has moved in is no loss, and nor is an earlier stage of one that is kept. */
function holdsGame({ current, last }: Series, game: SeriesGame | undefined): boolean {
  const moves = game?.record.moves.filter(isPlayed) ?? [];
  const start = ({ record }: SeriesGame): string => JSON.stringify([record.setup, record.moves.slice(0, moves.length)]);
  const wanted = JSON.stringify([game?.record.setup, moves]);
  return moves.length === 0 || [current, last].some((kept) => kept && start(kept) === wanted);
}

/** "Deal 5, 12 moves" or "Ada (3 wins), Bea, 7 moves" */
function describe({ current, tally }: Series): string {
  if (!current) return 'Between games';
  const { record, seats, winners } = current;
  const deal = z.object({ deal: z.number() }).safeParse(record.setup).data?.deal;
  const players = (record.names ?? []).map((name, at) => {
    const wins = tally[seats[at] ?? -1];
    return wins ? `${name} (${counted(wins, 'win')})` : name;
  });
  const progress = winners ? 'finished' : counted(record.moves.filter(isPlayed).length, 'move');
  return [...(deal === undefined ? players : [`Deal ${deal}`]), progress].join(', ');
}

type Seating = Pick<Series, 'players' | 'tally'> & { [Key in 'current' | 'last']?: Pick<SeriesGame, 'seats'> };

const isSeated = ({ players, tally, current, last }: Seating): boolean =>
  tally.length === players.length &&
  [current, last].flatMap((game) => game?.seats ?? []).every((index) => (index ?? 0) < players.length);

export function seriesSlot<Player, Format, Setup, State, Move>(
  game: Game<Setup, State, Move>,
  shapes: { readonly players: z.ZodMiniType<readonly Player[]>; readonly format: z.ZodMiniType<Format> },
): Slot<Series<Player, Format, Setup, Move>> {
  const shape = z
    .object(
      { ...shapes, tally: z.array(count), current: z.optional(gameShape), last: z.optional(gameShape) },
      NO_SERIES,
    )
    .check(z.refine(isSeated, NO_SERIES));
  return {
    key: `${game.id}.series`,
    label: `saved game of ${game.title}`,
    parse(data) {
      const saved = parseWith(shape, data);
      if (!saved.ok) return saved;
      const [current, last] = [saved.value.current, saved.value.last].map((each) => each && parseGame(game, each));
      if (current?.ok === false) return current;
      return last?.ok === false ? last : ok({ ...saved.value, current: current?.value, last: last?.value });
    },
    describe,
    isBlank: ({ current }) => !current?.record.moves.some(isPlayed),
    holdsAllOf: (one, other) =>
      other.tally.every((wins, index) => wins <= (one.tally[index] ?? 0)) &&
      [other.current, other.last].every((each) => holdsGame(one, each)),
  };
}
