import { ballsIn, kindOf } from '../../games/eight-ball/balls.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import { opponentOf, type Player } from '../../games/eight-ball/referee/referee.ts';

/** One for the frame, one for each of the winner's balls that is down, and one for each of the loser's that is not. */
export function pointsFor({ balls, down, standing: { colours } }: PoolFrame, winner: Player): number {
  const own = down.filter((id) => kindOf(id) === colours?.[winner]);
  const left = ballsIn(balls).filter((id) => kindOf(id) === colours?.[opponentOf(winner)]);
  return 1 + own.length + left.length;
}
