import * as z from 'zod/mini';
import type { TablePoint } from './balls.ts';

/** A list of exactly two numbers. Every fault in it gets the same sentence. */
export const pairOfNumbers = (why: string): z.ZodMiniType<TablePoint> =>
  z.pipe(
    z.array(z.number(why), why).check(z.length(2, why)),
    z.transform((pair): TablePoint => [pair[0]!, pair[1]!]),
  );

export const point = (name: string): z.ZodMiniType<TablePoint> =>
  pairOfNumbers(`"${name}" must be a point: two numbers, [x, y], in metres from the centre of the table.`);
