// The end of a frame.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { unwrap } from '../../../../core/result.ts';
import { opponentOf, type Player } from '../../../../games/eight-ball/referee/referee.ts';
import { frameIn } from '../../../../games/eight-ball/review/shots.ts';
import { Panel } from '../../../ui/panel.tsx';
import type { PoolRecord } from '../../state/records.ts';
import { seatOf, type PoolSeats } from '../../state/seats.ts';
import { Confetti } from '../../../ui/confetti.tsx';
import './ending.css';
import { featsOf } from './feats.ts';
import { FrameFigures } from './figures.tsx';

type EndingProps = {
  readonly title: string;
  readonly verdict: ComponentChildren;
  readonly seats: PoolSeats;
  readonly record: PoolRecord;
  /** Online, it may not be the record's, or there may be none. */
  readonly winner: Player | null;
  /** Where it is not the frame that decides. */
  readonly isGlad?: boolean;
  readonly aside: ComponentChildren;
  /** Its buttons. */
  readonly children: ComponentChildren;
};

export function Ending({ title, verdict, seats, record, winner, aside, children, ...rest }: EndingProps): VNode {
  const [first, second] = seats;
  const frame = useMemo(() => unwrap(frameIn(record)), [record.moves.length]);
  // Nobody wants paper thrown for their own defeat.
  const isOwnWin = winner !== null && !seatOf(seats, winner).level && seatOf(seats, opponentOf(winner)).mark !== 'you';
  const { isGlad = isOwnWin } = rest;
  const heading = (
    <>
      <span class="pool-eight" aria-hidden="true" />
      <span>{title}</span>
    </>
  );
  return (
    <Panel focusesFirst kind={`pool-ending ${isGlad ? 'glad' : ''}`} label="End of the frame" title={heading}>
      {isGlad && <Confetti />}
      <div class="pool-verdict">{verdict}</div>
      <div class="pool-result">
        <p class="pool-tally">
          <bdi>{first.name}</bdi>{' '}
          <strong>
            {first.framesWon} – {second.framesWon}
          </strong>{' '}
          <bdi>{second.name}</bdi>
        </p>
        {frame.shots.length > 0 && <FrameFigures countsUp frame={frame} seats={seats} />}
      </div>
      <p class="pool-feats">
        {featsOf(frame).map((feat) => (
          <span key={feat}>{feat} </span>
        ))}
      </p>
      <div class="buttons">{children}</div>
      <div class="pool-aside">{aside}</div>
    </Panel>
  );
}
