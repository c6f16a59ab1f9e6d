import * as z from 'zod/mini';

/** What a host has put at the head of the front page. Each is empty if they have given none. */
export type MastheadText = { readonly name: string; readonly news: string };

/** The answer of `GET /api/masthead`. */
export const mastheadAnswer: z.ZodMiniType<MastheadText> = z.object({ name: z.string(), news: z.string() });
