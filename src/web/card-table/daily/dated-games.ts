// The daily deals that came from the date, each under its day. So no day's game displaces another's.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { wholeNumber } from '../../../core/parse.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import { parseRecord, type GameRecord } from '../../../core/rules/record.ts';
import { mergeByKey } from '../../../core/storage/merge-by-key.ts';
import type { TerminalGame } from '../../../games/card-games.ts';
import { DAILY_RULES } from '../../../games/daily-rules.ts';
import { END_CAUSES, type EndCause } from '../../../games/patience/daily.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import { keptSignal } from '../../storage/storage.ts';

export type DatedGame = {
  readonly isLate: boolean;
  readonly record: GameRecord<{ readonly deal: number }, PatienceMove>;
  readonly elapsed: number;
  /** Only once it is over. */
  readonly cause?: EndCause;
};

export type DatedGames = Readonly<Record<string, DatedGame>>;

/** Turning up the first card is no beginning, since the table may do that by itself. */
export const isInPlay = (game: DatedGame | undefined): boolean =>
  game !== undefined && !game.cause && game.record.moves.some((move) => move !== 'flip');

/** A game in play comes first, since a finished one has been noted. */
const worthOf = (game: DatedGame): number => (isInPlay(game) ? game.record.moves.length : game.cause ? 0 : -1);

export function openDatedGames(id: TerminalGame): Signal<DatedGames> {
  const { game } = DAILY_RULES[id];
  const record = z.custom<DatedGame['record']>((raw) => {
    const parsed = parseRecord(raw);
    const log = parsed.ok ? GameLog.resume(game, parsed.value) : parsed;
    return log.ok && 'deal' in log.value.record().setup;
  }, 'A daily deal in it does not replay.');
  const dated = z.object({
    isLate: z.boolean(),
    record,
    elapsed: wholeNumber('elapsed', 0),
    cause: z.optional(z.enum(END_CAUSES)),
  });
  return keptSignal<DatedGames>({
    key: `${id}.dated`,
    label: `${game.title} daily deals`,
    schema: z.record(z.string(), dated),
    fallback: {},
    merge: (here, incoming) =>
      mergeByKey(here, incoming, (mine, theirs) => (worthOf(theirs) > worthOf(mine) ? theirs : mine)),
  });
}

/** Of the other days, it keeps the games in play, and today's result. */
export const withNewGame = (games: DatedGames, day: string, game: DatedGame, today: string): DatedGames => ({
  ...Object.fromEntries(Object.entries(games).filter(([other, kept]) => other === today || isInPlay(kept))),
  [day]: game,
});
