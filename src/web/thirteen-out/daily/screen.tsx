import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { openDatedGames } from '../../card-table/daily/dated-games.ts';
import type { DailyDealer } from '../../card-table/daily/dealer.ts';
import { DailyCardGame, type DailyEndingProps } from '../../card-table/daily/screen.tsx';
import { allowsMotion } from '../../ui/motion.ts';
import { Endgame } from '../ui/endgame.tsx';
import { AllOut } from '../ui/ending.tsx';
import { FIRST_HINT, Help } from '../ui/help.tsx';
import { DEALER } from '../state/dealer.ts';
import { currentLook } from '../draw/look.ts';
import { HandlingOptions } from '../ui/options.tsx';

export { adoptServerIni as prepare } from '../state/settings.ts';

const DAILY_DEALER: DailyDealer = {
  game: '13out',
  datedGames: openDatedGames('13out'),
  resultsStore: DEALER.resultsStore,
  way: 'manual/straight3',
};

function Ending({ session, panel }: DailyEndingProps): VNode {
  const { status, score } = session.snapshot().view;
  const isWon = status === 'finished';
  // After a reload no move has just been played, and the show has been seen.
  const [isShowing, setIsShowing] = useState(() => isWon && allowsMotion() && session.snapshot().played !== undefined);
  if (isShowing) return <Endgame onEnd={() => setIsShowing(false)} />;
  return panel('You won!', isWon ? <AllOut session={session} /> : <p>You got {score} of the 52 cards out.</p>);
}

export const Screen = ({ query }: ScreenProps): VNode => (
  <DailyCardGame
    dealer={DAILY_DEALER}
    query={query}
    firstHint={FIRST_HINT}
    look={currentLook()}
    scoring="You have an hour, and the draw is Straight 3. Each card on a foundation is a point, even if you give up."
    forfeit="The cards on the foundations still count."
    options={<HandlingOptions />}
    help={<Help rules="manual" />}
    Ending={Ending}
  />
);
