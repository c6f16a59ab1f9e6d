// A player is a name, and a secret that their browser keeps. There are no accounts.
import * as z from 'zod/mini';
import { cleanName } from '../core/text/names.ts';

const TOKEN_FAULT = '"token" must be 32 hexadecimal digits.';

/** Empty for a player who has given none. */
export const nameSchema: z.ZodMiniType<string> = z.pipe(z.string('"name" must be text.'), z.transform(cleanName));
export const tokenSchema: z.ZodMiniType<string> = z.string(TOKEN_FAULT).check(z.regex(/^[0-9a-f]{32}$/, TOKEN_FAULT));

/** POST api/player, which answers with a `PlayerInfo`. With a `name` it first gives the player that name. */
export const playerRequestSchema = z.object(
  { token: tokenSchema, name: z.optional(nameSchema) },
  'The request must give a "token".',
);

/** `name` is null until the server has met the player. */
export type PlayerInfo = { readonly name: string | null };
