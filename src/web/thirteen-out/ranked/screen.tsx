import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RankedCardGame, type RankedEndingProps } from '../../card-table/ranked/screen.tsx';
import { allowsMotion } from '../../ui/motion.ts';
import { Endgame } from '../ui/endgame.tsx';
import { AllOut } from '../ui/ending.tsx';
import { Help } from '../ui/help.tsx';
import { currentLook } from '../draw/look.ts';
import { HandlingOptions } from '../ui/options.tsx';

export { adoptServerIni as prepare } from '../state/settings.ts';

function Ending({ session, panel }: RankedEndingProps): VNode {
  const { status, score } = session.snapshot().view;
  const isWon = status === 'finished';
  const [isShowing, setIsShowing] = useState(() => isWon && allowsMotion());
  if (isShowing) return <Endgame onEnd={() => setIsShowing(false)} />;
  return panel('You won!', isWon ? <AllOut session={session} /> : <p>You got {score} of the 52 cards out.</p>);
}

export const Screen = (): VNode => (
  <RankedCardGame
    game="13out"
    look={currentLook()}
    scoring="The draw is Straight 3. Each card on a foundation is a point, even if you give up."
    forfeit="The cards on the foundations still count."
    options={<HandlingOptions />}
    help={<Help rules="manual" />}
    Ending={Ending}
  />
);
