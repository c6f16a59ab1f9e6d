import type { VNode } from 'preact';
import { RankedCardGame, type RankedEndingProps } from '../../card-table/ranked/screen.tsx';
import { TableOptionFields } from '../../card-table/ui/table-options.tsx';
import { FinalScore, NoPoints, PeanutsCall, PeanutShower } from '../ui/ending.tsx';
import { gaugesOf } from '../ui/gauges.tsx';
import { Help } from '../ui/help.tsx';
import { LOOK } from '../draw/look.ts';
import '../ui/peanuts.css';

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
  <RankedCardGame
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
