// What a page and its server say about the ranked daily deals.
import * as z from 'zod/mini';
import { oneOf, wholeNumber } from '../../core/parse.ts';
import type { Outcome } from '../../core/rules/rules.ts';
import { TERMINAL_GAMES } from '../../games/card-games.ts';
import type { DailyEnding } from '../../games/patience/daily.ts';
import { parseMove, type PatienceMove } from '../../games/patience/moves.ts';
import type { PastGame } from '../../games/patience/review/past-game.ts';
import type { Table } from '../../games/patience/table.ts';
import type { OfferNews, StartRequest } from './challenge.ts';

export const DAILY_KIND = 'daily';

export const dailyOptionsSchema = z.object({ game: oneOf('game', TERMINAL_GAMES) }, 'The options must name a "game".');
export type DailyOptions = z.infer<typeof dailyOptionsSchema>;

export const playRequestSchema = z.discriminatedUnion(
  'type',
  [
    /** A game's first move is number 1. Only the next number is played, so no move is played twice. */
    z.object({
      type: z.literal('move'),
      number: wholeNumber('number', 1),
      move: z.custom<PatienceMove>((raw) => parseMove(raw).ok, '"move" must be a move, as a record writes it.'),
    }),
    z.object({ type: z.literal('give-up') }),
  ],
  'This is not a message that the daily deal knows.',
);
export type PlayRequest = z.infer<typeof playRequestSchema>;
export type DailyRequest = StartRequest | PlayRequest;

/** The whole of a game as its player may know it. It comes on joining, and after each change. */
export type GameNews = {
  readonly type: 'game';
  readonly day: string;
  readonly isRanked: boolean;
  readonly view: Table;
  readonly moveCount: number;
  readonly played: PatienceMove | null;
  readonly elapsedMs: number;
  /** The game ends when `elapsedMs` reaches this. */
  readonly limitMs: number;
  readonly end: (DailyEnding & { readonly outcome: Outcome; readonly past: PastGame }) | null;
};

export type DailyNews = OfferNews | GameNews;
