import * as z from 'zod/mini';
import { parseRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { ok, type Result } from '../../../core/result.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { nameSchema } from '../../../protocol/player.ts';
import type { Recording } from './round.ts';
import { seatOf } from './seats.ts';

/** What an online game's record adds. It is passed over if it is wrong, as any unknown field is. */
const labelsShape = z.object({ names: z.array(nameSchema), seat: z.optional(z.int()) });

/** Checks a record from outside, by playing it through. The replay of a score follows that score's seat. */
export function recordingOf(json: unknown): Result<Recording> {
  const parsed = parseRecord(json);
  const replayed = parsed.ok ? replay(sheep, parsed.value) : parsed;
  if (!replayed.ok) return replayed;
  const { record } = replayed.value;
  const { names, seat } = labelsShape.safeParse(json).data ?? {};
  const seats = Array.from({ length: record.setup.players }, (_, player) => ({
    ...seatOf(seat === undefined || seat === player ? 'keys' : 'remote'),
    name: names?.[player] ?? '',
  }));
  return ok({ record, seats });
}
