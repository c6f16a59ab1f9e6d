// Parse once, at the edge: JSON from a file, a link or storage becomes a typed value here.
import * as z from 'zod/mini';
import { ok, refuse, type Result } from './result.ts';
import { listOf } from './text/text.ts';

/** Give every part of `schema` a sentence of its own: the first one that applies is the refusal. */
export function parseWith<T>(schema: z.ZodMiniType<T>, raw: unknown): Result<T> {
  const parsed = schema.safeParse(raw);
  return parsed.success ? ok(parsed.data) : refuse(parsed.error.issues[0]!.message);
}

export function numberFrom(name: string, least: number, most: number): z.ZodMiniType<number> {
  const why = `"${name}" must be a number from ${least} to ${most}.`;
  return z.number(why).check(z.refine((value) => value >= least && value <= most, why));
}

export function wholeNumber(name: string, least: number, most?: number): z.ZodMiniType<number> {
  const why = `"${name}" must be a whole number${most === undefined ? `, ${least} or more` : ` from ${least} to ${most}`}.`;
  const fits = (value: number): boolean => Number.isSafeInteger(value) && value >= least && value <= (most ?? value);
  return z.number(why).check(z.refine(fits, why));
}

export function oneOf<const T extends string | number>(name: string, values: readonly T[]): z.ZodMiniType<T> {
  return z.literal(values, `"${name}" must be ${listOf(values.map((value) => JSON.stringify(value)))}.`);
}
