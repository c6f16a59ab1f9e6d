// Pool's daily clearance on a server. The server judges each shot, and the page plays it by the same rules.
import * as z from 'zod/mini';
import type { DailyChoice } from '../../core/days.ts';
import { parseWith, wholeNumber } from '../../core/parse.ts';
import { ok, type Result } from '../../core/result.ts';
import { parseMove, type ClearanceRecord } from '../../games/eight-ball/clearance/game.ts';
import type { ClearanceMove } from '../../games/eight-ball/clearance/rules.ts';

export const CLEARANCE_ROOM = 'daily-8ball';

/** `number` is the count of moves before it, so a move that is sent twice is played once. */
export type ClearanceRequest = { readonly type: 'move'; readonly number: number; readonly move: ClearanceMove };

/** The whole game. It comes on joining, and after each move. */
export type ClearanceNews = DailyChoice & {
  readonly type: 'game';
  readonly record: ClearanceRecord;
  /** Then the server gives the game up. */
  readonly msLeft: number;
};

const requestSchema = z.object(
  {
    type: z.literal('move', 'The daily clearance knows only "start" and "move".'),
    number: wholeNumber('number', 0),
    move: z.optional(z.unknown()),
  },
  'This is not a message that the daily clearance knows.',
);

export function parseClearanceRequest(raw: unknown): Result<ClearanceRequest> {
  const request = parseWith(requestSchema, raw);
  if (!request.ok) return request;
  const move = parseMove(request.value.move);
  return move.ok ? ok({ ...request.value, move: move.value }) : move;
}
