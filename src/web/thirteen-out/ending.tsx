import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockFace } from '../../core/clock.ts';
import { counted } from '../../core/text.ts';
import type { TableSession } from '../card-table/control.ts';
import { ResultPanel } from '../card-table/result-panel.tsx';
import { allowsMotion } from '../shell/motion.ts';
import { Endgame } from './endgame.tsx';

type EndingProps = { readonly session: TableSession; readonly onDeal: () => void; readonly onRestart: () => void };

export function AllOut({ session }: Pick<EndingProps, 'session'>): VNode {
  return (
    <p>
      All 52 cards are out, in {counted(session.snapshot().moveCount, 'move')} and{' '}
      {clockFace(Math.floor(session.clock.elapsed() / 1000))}.
    </p>
  );
}

export function Ending({ session, onDeal, onRestart }: EndingProps): VNode {
  const [isShowing, setIsShowing] = useState(allowsMotion);
  if (isShowing) return <Endgame onEnd={() => setIsShowing(false)} />;
  return (
    <ResultPanel title="You won!" onDeal={onDeal} onRestart={onRestart}>
      <AllOut session={session} />
    </ResultPanel>
  );
}
