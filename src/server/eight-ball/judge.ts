// What comes of a move. Most shots take under a millisecond, but a page can search for one that takes far longer, so
// a server does this away from the thread that serves rooms.
import { ok, type Result } from '../../core/result.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../games/eight-ball/moves.ts';
import type { Shot } from '../../games/eight-ball/physics/motion.ts';
import { simulate } from '../../games/eight-ball/physics/simulate.ts';
import { moveOutOfTime } from '../../games/eight-ball/time-foul.ts';

export type Attempt = PoolMove | 'out-of-time';

/** `engine` is the one that the frame's record names. */
export type EnginePosition = { readonly engine: number; readonly frame: PoolFrame };

export type JudgeQuestion = EnginePosition & { readonly attempt: Attempt };

export type JudgedMove = {
  readonly move: PoolMove;
  readonly after: PoolFrame;
  /** How long the move takes on a page. The server waits for no page, so a hidden tab holds nobody up. */
  readonly showingMs: number;
};

export type Judge = (question: JudgeQuestion) => Promise<Result<JudgedMove>>;

/** A page shows the stroke before a shot, and a potted ball's way to the tray after it. */
export const SETTLING_MS = 1600;

function rollingMs({ table, balls }: PoolFrame, shot: Shot): number {
  let seconds = 0;
  simulate(table, balls, shot, { struck() {}, before() {}, after: (_, [body]) => void (seconds = body!.since) });
  return Math.round(1000 * seconds);
}

export function judgeMove({ engine, frame, attempt }: JudgeQuestion): Result<JudgedMove> {
  const rules = eightBall.engines[engine - 1]!;
  const move = attempt === 'out-of-time' ? moveOutOfTime(frame, rules) : attempt;
  const after = rules.play(frame, move);
  if (!after.ok) return after;
  return ok({ move, after: after.value, showingMs: isShot(move) ? rollingMs(frame, move) + SETTLING_MS : 0 });
}
