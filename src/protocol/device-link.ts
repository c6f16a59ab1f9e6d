// How a second device becomes the same player. The first shows a code and leaves its saves. The second uses the code,
// merges them with its own, and leaves the result for the first. The server never opens the saves.
import * as z from 'zod/mini';
import { MEBIBYTE } from '../core/limits.ts';
import { nameSchema, tokenSchema } from './player.ts';
import { CODE_LENGTH, CODE_LETTERS } from './rooms/code.ts';

export const LINK_LIFE_MS = 600_000;

/** Of saves as they are sent: compressed, and in base64. */
export const MOST_SAVES_BYTES = 2 * MEBIBYTE;

const CODE_FAULT = 'A code for linking has eight letters, and no vowels.';

/** As people type it: in any case, with spaces or a hyphen. */
export const linkCodeSchema: z.ZodMiniType<string> = z.pipe(
  z.pipe(
    z.string(CODE_FAULT),
    z.transform((text) => text.replace(/[\s\p{Pd}]/gu, '').toUpperCase()),
  ),
  z.string().check(z.regex(new RegExp(`^[${CODE_LETTERS}]{${2 * CODE_LENGTH}}$`), CODE_FAULT)),
);

const NO_OBJECT = 'This must be a JSON object.';
const saves = z.string('"saves" must be text.').check(z.regex(/^[\w+/=-]*$/, '"saves" must be in base64.'));
const id = z.string('"id" must be text.').check(z.regex(/^[0-9a-f]{32}$/, '"id" must be that of a link.'));
const player = { token: tokenSchema, name: nameSchema };

/** POST api/link/offer */
export const linkOfferSchema = z.object({ ...player, saves }, NO_OBJECT);
export type LinkOffer = { readonly id: string; readonly code: string };

/** POST api/link/use */
export const linkUseSchema = z.object({ ...player, code: linkCodeSchema }, NO_OBJECT);
export type LinkGrant = { readonly id: string; readonly token: string; readonly name: string; readonly saves: string };

/** POST api/link/reply */
export const linkReplySchema = z.object({ id, saves }, NO_OBJECT);

/** POST api/link/collect, and api/link/done once the reply has been merged. */
export const linkIdSchema = z.object({ id }, NO_OBJECT);
export type LinkProgress = { readonly isOver: boolean; readonly saves: string | null };
