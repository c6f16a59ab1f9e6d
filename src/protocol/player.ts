// A player is a name, and a secret that their browser keeps. There are no accounts.
import * as z from 'zod/mini';
import { printable } from '../core/text/text.ts';

export const LONGEST_NAME = 24;
const NAMELESS = 'Guest';

/** What is shown of a name that was typed: no control codes, no runs of spaces, and never nothing. */
export function tidyName(text: string): string {
  const words = printable(text.replace(/\s+/g, ' ').replace(/\p{Cs}/gu, '')).trim();
  const name = Array.from(words).slice(0, LONGEST_NAME).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : NAMELESS;
}

const TOKEN_FAULT = '"token" must be 32 hexadecimal digits.';

export const nameSchema: z.ZodMiniType<string> = z.pipe(z.string('"name" must be text.'), z.transform(tidyName));
export const tokenSchema: z.ZodMiniType<string> = z.string(TOKEN_FAULT).check(z.regex(/^[0-9a-f]{32}$/, TOKEN_FAULT));
