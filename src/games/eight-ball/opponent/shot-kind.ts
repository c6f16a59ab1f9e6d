import { distance, type BallId, type BallLayout } from '../balls.ts';
import type { TableConstants } from '../physics/constants.ts';
import { trajectoryOf } from '../physics/trajectory.ts';
import type { Shot } from '../physics/motion.ts';

export type ShotKind = 'pot' | 'combination' | 'bank' | 'kick' | 'safety';

/** A ball that meets a cushion nearer than this to its pocket has only touched the jaw. */
const JAW_RANGE = 0.2;

/** What a shot does when it is played exactly. A stroke often turns out to be other than what it was listed as. */
export function kindOfShot(table: TableConstants, balls: BallLayout, shot: Shot, toPot: readonly BallId[]): ShotKind {
  const { events } = trajectoryOf(table, balls, shot);
  const contact = events.find(({ type }) => type === 'ball' || type === 'cushion');
  if (contact?.type === 'cushion') return 'kick';
  const dropped = events.find(({ type, balls: [ball] }) => type === 'pocket' && toPot.includes(ball!.id))?.balls[0];
  if (!dropped) return 'safety';
  if (dropped.id !== contact?.balls[1]?.id) return 'combination';
  const isBanked = events.some(
    ({ type, balls: [ball] }) =>
      type === 'cushion' && ball!.id === dropped.id && distance(ball!.p, dropped.p) > JAW_RANGE,
  );
  return isBanked ? 'bank' : 'pot';
}
