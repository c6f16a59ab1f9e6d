// What a frame keeps in its room's journal, and how it is read back.
import { GameLog } from '../../core/rules/game-log.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { unwrap } from '../../core/result.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import type { PoolMove } from '../../games/eight-ball/moves.ts';
import type { FrameEnd, SentReaction } from '../../protocol/games/eight-ball.ts';
import { FrameLog, type PoolStep } from './frame-log.ts';
import type { Judge } from './judge.ts';

/** A move, an end, or both. */
export type FrameProgress = {
  readonly move?: PoolMove;
  readonly at: number;
  /** By player: how many shots running they have let the clock play. */
  readonly timeFouls: readonly number[];
  readonly end?: FrameEnd;
};

/** The first is the record with no moves. */
export type PoolEntry = GameRecord | FrameProgress | SentReaction;

export type SavedFrame = {
  /** Without the move that ended the frame, which is `last`. */
  readonly log: FrameLog;
  readonly reactions: SentReaction[];
  readonly latest?: FrameProgress;
  readonly last?: PoolStep;
};

/** The judge plays the moves again, since any of them may be slow. */
export async function readFrame(saved: readonly PoolEntry[], judge: Judge): Promise<SavedFrame> {
  const [header, ...entries] = saved as [GameRecord, ...(FrameProgress | SentReaction)[]];
  const progress = entries.filter((entry) => 'at' in entry);
  const log = new FrameLog(unwrap(GameLog.resume(eightBall, header)));
  let last: PoolStep | undefined;
  for (const { move, at, end } of progress) {
    if (!move) continue;
    const { after } = unwrap(await judge({ engine: header.engine, frame: log.state, attempt: move }));
    if (end) last = { move, at, state: after };
    else log.append({ move, at, state: after });
  }
  return { log, reactions: entries.filter((entry) => 'reaction' in entry), latest: progress.at(-1), last };
}
