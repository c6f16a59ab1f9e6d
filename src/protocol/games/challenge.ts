// What a page and its server say before a daily challenge, whatever the game.
import * as z from 'zod/mini';
import type { DailyOffer } from '../../core/days.ts';

/** It names what was offered, and is refused if that no longer holds. So nobody gets a game that they did not mean. */
export const startRequestSchema = z.object({
  type: z.literal('start'),
  day: z.string('"day" must be a date, such as "2026-03-14".'),
  isRanked: z.boolean('"isRanked" must be true or false.'),
});
export type StartRequest = z.infer<typeof startRequestSchema>;

/** Says that no game has started, and gives nothing away. A game ends `limitMs` after its start at the latest. */
export type OfferNews = DailyOffer & { readonly type: 'offer'; readonly limitMs: number };

const isOfType = (message: unknown, type: string): boolean =>
  typeof message === 'object' && message !== null && 'type' in message && message.type === type;

export const isStart = (request: unknown): request is StartRequest => isOfType(request, 'start');
export const isOffer = (news: unknown): news is OfferNews => isOfType(news, 'offer');
