import type { VNode } from 'preact';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { openDatedGames } from '../../card-table/daily/dated-games.ts';
import type { DailyDealer } from '../../card-table/daily/dealer.ts';
import { DailyCardGame, type DailyEndingProps } from '../../card-table/daily/screen.tsx';
import { TableOptionFields } from '../../card-table/ui/table-options.tsx';
import { FinalScore, NoPoints, PeanutsCall, PeanutShower } from '../ui/ending.tsx';
import { gaugesOf } from '../ui/gauges.tsx';
import { FIRST_HINT, Help } from '../ui/help.tsx';
import { noteHonour } from '../ui/honours.tsx';
import { DEALER } from '../state/dealer.ts';
import { LOOK } from '../draw/look.ts';
import '../ui/peanuts.css';

const DAILY_DEALER: DailyDealer = {
  game: 'peanuts',
  datedGames: openDatedGames('peanuts'),
  resultsStore: DEALER.resultsStore,
  way: 'timed',
  onWin: noteHonour,
};

function Ending({ session, panel }: DailyEndingProps): VNode {
  const { status, score } = session.snapshot().view;
  const isCleared = status === 'finished';
  return (
    <>
      {panel(<PeanutsCall />, isCleared ? <FinalScore score={score} /> : <NoPoints />)}
      {isCleared && <PeanutShower />}
    </>
  );
}

export const Screen = ({ query }: ScreenProps): VNode => (
  <DailyCardGame
    dealer={DAILY_DEALER}
    query={query}
    firstHint={FIRST_HINT}
    look={LOOK}
    panelsOf={gaugesOf}
    scoring="Clear the draw pile in time, and each card on a suit spot is a point."
    forfeit="It scores no points."
    options={<TableOptionFields />}
    help={<Help />}
    Ending={Ending}
  />
);
