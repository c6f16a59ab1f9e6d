import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { utcDayOf } from '../../../core/days.ts';
import { trialOfDay } from '../../../games/sheep/trial.ts';
import { GameCanvas } from '../draw/canvas.tsx';
import { Picture } from '../draw/picture.ts';
import { newRound } from '../state/round.ts';
import { seatOf } from '../state/seats.ts';

/** Today's level, at rest until a trial begins. */
export function Backdrop(): VNode {
  const round = useMemo(() => newRound(trialOfDay(utcDayOf(Date.now())), '', [seatOf('keys')]), []);
  const picture = useMemo(() => new Picture(round.level), []);
  return <GameCanvas show={round} picture={picture} names={['You']} watched={[0]} camera="overhead" headroom={0} />;
}
