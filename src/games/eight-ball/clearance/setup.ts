import * as z from 'zod/mini';
import { parseWith, wholeNumber } from '../../../core/parse.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import { ballsIn, kindOf, type BallLayout } from '../balls.ts';
import { parseSetup as parsePoolSetup } from '../setup.ts';

/** With penalties. A try that has not cleared the table by then is over. */
export const MOST_SHOTS = 25;

/** It has no seed, so a record replays the same whatever becomes of the search. */
export type ClearanceSetup = { readonly balls: BallLayout; readonly par: number };

const shape = z.object(
  {
    balls: z.record(z.string(), z.unknown(), '"balls" must be an object, such as {"white":[-0.48,0]}.'),
    par: wholeNumber('par', 1, MOST_SHOTS),
  },
  'The setup of a clearance is an object with "balls" and "par".',
);

export function parseSetup(raw: unknown): Result<ClearanceSetup> {
  const parsed = parseWith(shape, raw);
  if (!parsed.ok) return parsed;
  const pool = parsePoolSetup({ mode: 'practice', balls: parsed.value.balls });
  if (!pool.ok) return pool;
  if (!('balls' in pool.value) || !pool.value.balls.black) return refuse('"balls" must have a place for the black.');
  const { balls } = pool.value;
  if (ballsIn(balls).some((id) => kindOf(id) === 'yellow')) return refuse('A clearance has no yellows.');
  return ok({ balls, par: parsed.value.par });
}
