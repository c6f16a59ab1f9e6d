import type { GameRecord } from '../../core/record.ts';
import { replay } from '../../core/replay.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../games/eight-ball/moves.ts';
import type { PoolSetup } from '../../games/eight-ball/setup.ts';
import type { TakenShot } from './state.ts';

export type PoolRecord = GameRecord<PoolSetup, PoolMove>;

export function lastShotIn(record: PoolRecord): TakenShot | undefined {
  let last: TakenShot | undefined;
  replay(eightBall, record, (before, move) => {
    if (isShot(move)) last = { before, shot: move };
  });
  return last;
}
