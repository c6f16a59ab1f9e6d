import type { GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { isShot, type PoolMove } from '../../../games/eight-ball/moves.ts';
import type { PoolSetup } from '../../../games/eight-ball/setup.ts';
import type { TakenShot } from './table-state.ts';

export type PoolRecord = GameRecord<PoolSetup, PoolMove>;

export function lastShotIn(record: PoolRecord): TakenShot | undefined {
  let last: TakenShot | undefined;
  replay(eightBall, record, (before, move) => {
    if (isShot(move)) last = { before, shot: move };
  });
  return last;
}
