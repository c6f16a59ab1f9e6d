// What the requests of both sets of rules share.
import * as z from 'zod/mini';

export const UNKNOWN_REQUEST = 'This is not a message that Sheep knows.';

/** The length is checked first, so that a long list costs nothing to refuse. */
export function moveList<Move>(move: z.ZodMiniType<Move>, most: number): z.ZodMiniType<Move[]> {
  const fault = `"moves" must be a list of at most ${most} moves.`;
  return z.pipe(z.array(z.unknown(), fault).check(z.maxLength(most, fault)), z.array(move));
}
