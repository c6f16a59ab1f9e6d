import * as z from 'zod/mini';
import type { Game } from '../rules/game.ts';
import { parseWith, wholeNumber } from '../parse.ts';
import { parseRecord, type GameRecord } from '../rules/record.ts';
import { replay } from '../rules/replay.ts';
import { ok } from '../result.ts';
import type { Slot } from './storage.ts';

type SavedGame<Setup, Move> = {
  readonly record: GameRecord<Setup, Move>;
  /** The clock's reading in milliseconds, which may be later than the last move. */
  readonly elapsed: number;
  /** Whether it is played against the clock. */
  readonly isTimed?: boolean;
};

const shape = z.object(
  { record: z.unknown(), elapsed: wholeNumber('elapsed', 0), isTimed: z.optional(z.boolean()) },
  'It is not a saved game.',
);

/** An action game's record ends in a bare tick, which only says how far it has run. */
const isPlayed = (move: unknown): boolean => Object.keys(move ?? {}).join() !== 'tick';

/** A game that nobody has moved in is no loss, and nor is an earlier stage of the one that is kept. */
function goesOnFrom(later: GameRecord, earlier: GameRecord): boolean {
  const moves = earlier.moves.filter(isPlayed);
  const stage = [later.setup, later.moves.slice(0, moves.length)];
  return moves.length === 0 || JSON.stringify(stage) === JSON.stringify([earlier.setup, moves]);
}

export const savedGameKey = (gameId: string): string => `${gameId}.game`;

/** Where a game in play is kept. It opens only if its record replays. */
export function savedGameSlot<Setup, State, Move>(game: Game<Setup, State, Move>): Slot<SavedGame<Setup, Move>> {
  return {
    key: savedGameKey(game.id),
    label: `saved game of ${game.title}`,
    parse(data) {
      const saved = parseWith(shape, data);
      if (!saved.ok) return saved;
      const record = parseRecord(saved.value.record);
      const replayed = record.ok ? replay(game, record.value) : record;
      return replayed.ok ? ok({ ...saved.value, record: replayed.value.record }) : replayed;
    },
    holdsAllOf: (one, other) => goesOnFrom(one.record, other.record),
  };
}
