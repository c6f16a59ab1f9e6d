// Pool for two. The server judges each move and passes it on, and every page plays it by the same rules.
import * as z from 'zod/mini';
import { numberFrom, oneOf, parseWith, wholeNumber } from '../../core/parse.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { ok, type Result } from '../../core/result.ts';
import type { TablePoint } from '../../games/eight-ball/balls.ts';
import { parseMove, TOP_SPEED, type PoolMove } from '../../games/eight-ball/moves.ts';
import type { Shot } from '../../games/eight-ball/physics/motion.ts';
import { POCKET_NAMES } from '../../games/eight-ball/physics/pocket-names.ts';
import type { Player } from '../../games/eight-ball/referee/referee.ts';
import { RULE_NAMES, type RuleName } from '../../games/eight-ball/referee/rule-sets.ts';
import type { PoolSetup } from '../../games/eight-ball/setup.ts';

export const POOL_ROOM = '8ball';

/** Seconds for a shot. 0 is no clock. */
export const SHOT_CLOCKS = [30, 60, 120, 0] as const;
export type ShotSeconds = (typeof SHOT_CLOCKS)[number];

/** A player who runs out of time on this many shots running has left the table, and loses the frame. */
export const MOST_TIME_FOULS = 3;

/** With no shot clock, a player who makes no move for this long loses the frame. */
export const DAYS_FOR_A_MOVE = 14;

/** All that players can say to each other, so there is nothing to moderate. */
export const REACTIONS = ['good-luck', 'good-shot', 'unlucky', 'oops', 'thanks', 'well-played'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** `afterMoves` is the count of moves before it. */
export type SentReaction = { readonly reaction: Reaction; readonly player: Player; readonly afterMoves: number };

/** An aim is sent, and passed on, at most this often. */
export const AIM_EVERY_MS = 200;

export type PoolOptions = { readonly rules: RuleName; readonly shotSeconds: ShotSeconds };

/** The striker's cue, with a speed of 0 until it is drawn back, or the white in their hand. */
export type Pose = Shot | { readonly held: TablePoint };

export type PoolRequest =
  /** `number` is the count of moves before it, so a move that is sent twice is played once. */
  | { readonly type: 'move'; readonly number: number; readonly move: PoolMove }
  | { readonly type: 'aim'; readonly pose: Pose }
  | { readonly type: 'react'; readonly reaction: Reaction }
  | { readonly type: 'concede' };

/** `ms` includes the time for which the balls still roll, so at first it is more than a shot's allowance. */
export type ShotClockReading = { readonly ms: number; readonly isRunning: boolean };

export type FrameEnd = {
  readonly how: 'played' | 'conceded' | 'timed-out' | 'too-long';
  /** Null if the frame was too long. */
  readonly winner: Player | null;
  /** The winner's points in the score table. Null if the frame is not ranked. */
  readonly points: number | null;
};

export type FrameNews = {
  readonly type: 'frame';
  readonly round: number;
  readonly options: PoolOptions;
  /** The seat of player 0. */
  readonly breaker: Player;
  /** Frames won by each seat before this one. */
  readonly tally: readonly number[];
  readonly record: GameRecord<PoolSetup, PoolMove>;
  readonly reactions: readonly SentReaction[];
  readonly clock: ShotClockReading | null;
  readonly end: FrameEnd | null;
};

export type PoolNews =
  | FrameNews
  | { readonly type: 'move'; readonly number: number; readonly move: PoolMove; readonly clock: ShotClockReading | null }
  | { readonly type: 'clock'; readonly clock: ShotClockReading | null }
  | { readonly type: 'aim'; readonly pose: Pose }
  | { readonly type: 'reaction'; readonly sent: SentReaction }
  | { readonly type: 'end'; readonly end: FrameEnd };

/** The rules' player in a seat, and equally a player's seat. */
export const acrossBreak = (breaker: Player, place: number): Player => (place === breaker ? 0 : 1);

const optionsSchema = z.prefault(
  z.object(
    {
      rules: z._default(oneOf('rules', RULE_NAMES), '1991'),
      shotSeconds: z._default(oneOf('shotSeconds', SHOT_CLOCKS), 60),
    },
    'The options of a pool room look like {"rules":"pub","shotSeconds":60}.',
  ),
  {},
);

export const parsePoolOptions = (raw: unknown): Result<PoolOptions> => parseWith(optionsSchema, raw ?? undefined);

const POSE_FAULT = '"pose" must be a cue, with "aim", "speed" and "spin", or a white that is "held".';
/** Metres. A cursor that is turned round the white can lie well off the table. */
const FURTHEST_AIM = 4;

const pairWithin = (most: number): z.ZodMiniType<TablePoint> =>
  z.tuple([numberFrom('pose', -most, most), numberFrom('pose', -most, most)], POSE_FAULT);

export const cueSchema: z.ZodMiniType<Shot> = z.object(
  {
    aim: pairWithin(FURTHEST_AIM),
    speed: numberFrom('speed', 0, TOP_SPEED),
    spin: pairWithin(0.5),
    call: z.optional(oneOf('call', POCKET_NAMES)),
  },
  POSE_FAULT,
);

const poseSchema = z.union([cueSchema, z.object({ held: pairWithin(FURTHEST_AIM) })], POSE_FAULT);

const requestSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject(
      { type: z.literal('move'), number: wholeNumber('number', 0), move: z.optional(z.unknown()) },
      'A move has only "number" and "move". The server works out what comes of it.',
    ),
    z.object({ type: z.literal('aim'), pose: poseSchema }),
    z.object({ type: z.literal('react'), reaction: oneOf('reaction', REACTIONS) }),
    z.object({ type: z.literal('concede') }),
  ],
  'A pool room knows only "move", "aim", "react" and "concede".',
);

export function parsePoolRequest(raw: unknown): Result<PoolRequest> {
  const request = parseWith(requestSchema, raw);
  if (!request.ok) return request;
  if (request.value.type !== 'move') return ok(request.value);
  const move = parseMove(request.value.move);
  return move.ok ? ok({ ...request.value, move: move.value }) : move;
}
