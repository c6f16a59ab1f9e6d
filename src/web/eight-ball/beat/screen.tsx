// `#/8ball?beat=…`: a clearance or a frame from a friend's link. It never touches the player's own games.
import type { VNode } from 'preact';
import { ok, refuse, unwrap, type Result } from '../../../core/result.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import { clearance } from '../../../games/eight-ball/clearance/game.ts';
import { frameIn } from '../../../games/eight-ball/review/shots.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { ReplayLoader } from '../../replay/replay-loader.tsx';
import { BEAT_FIELD, unpackGhost } from '../../share/ghost.ts';
import { BeatClearance, type ClearanceGhost } from './clearance.tsx';
import { computerIn, ghostFrames } from './frame-ghost.ts';
import { BeatFrame, type FrameGhost } from './frame.tsx';

/** Several times as many as a beginner's frame has. */
const MOST_MOVES = 500;

const UNFINISHED = refuse('The game in this link is not finished, so there is nothing to beat.');

async function ghostIn(packed: string): Promise<Result<ClearanceGhost | FrameGhost>> {
  const ghost = await unpackGhost<unknown, unknown, unknown>(packed, [ghostFrames, clearance], MOST_MOVES);
  if (!ghost.ok) return ghost;
  const { name, record } = ghost.value;
  if (record.game === clearance.id) {
    const log = unwrap(GameLog.resume(clearance, record));
    return log.outcome ? ok({ name, packed, log }) : UNFINISHED;
  }
  const frame = unwrap(frameIn(record));
  if (frame.end.standing.winner === null) return UNFINISHED;
  return ok({ name, packed, record, frame, computer: unwrap(computerIn(record.setup)) });
}

export const Screen = ({ query }: ScreenProps): VNode => (
  <ReplayLoader failure="No game to beat" load={() => ghostIn(query.get(BEAT_FIELD)!)}>
    {(ghost) => ('log' in ghost ? <BeatClearance ghost={ghost} /> : <BeatFrame ghost={ghost} />)}
  </ReplayLoader>
);
