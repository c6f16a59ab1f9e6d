import type { VNode } from 'preact';
import { RankedRoom, type RankedEndingProps } from '../card-table/ranked/ranked-room.tsx';
import { TableOptionFields } from '../card-table/table-options.tsx';
import { FinalScore, NoPoints, PeanutsCall, PeanutShower } from './ending.tsx';
import { gaugesOf } from './gauges.tsx';
import { Help } from './help.tsx';
import { LOOK } from './look.ts';
import './peanuts.css';

function Ending({ session, panel }: RankedEndingProps): VNode {
  const { status, score } = session.snapshot().view;
  const isCleared = status === 'finished';
  return (
    <>
      {panel(<PeanutsCall />, isCleared ? <FinalScore score={score} /> : <NoPoints />)}
      {isCleared && <PeanutShower />}
    </>
  );
}

export const Screen = (): VNode => (
  <RankedRoom
    game="peanuts"
    look={LOOK}
    panelsOf={gaugesOf}
    scoring="Clear the draw pile in time, and each card on a suit spot is a point."
    forfeit="It scores no points."
    options={<TableOptionFields />}
    help={<Help />}
    Ending={Ending}
  />
);
