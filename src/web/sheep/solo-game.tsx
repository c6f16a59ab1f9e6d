// A trial or a game against a ghost, on this page.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../core/rules/rules.ts';
import { LiveRound } from './live-round.tsx';
import { ReplayViewer } from './replay/viewer.tsx';
import { changeOwnSeat } from './state/own-seats.ts';
import type { Recording, Round, ShownGhost } from './state/round.ts';

type SoloGameProps = {
  readonly round: Round;
  readonly ghost?: ShownGhost;
  /** What the player is to do. It shows during the count. */
  readonly aim: string;
  readonly onAgain: () => void;
  readonly ending: (outcome: Outcome, onWatch: () => void) => VNode;
};

export function SoloGame({ round, ghost, aim, onAgain, ending }: SoloGameProps): VNode {
  const [replay, setReplay] = useState<Recording>();
  if (replay) return <ReplayViewer recording={replay} ghost={ghost} onClose={() => setReplay(undefined)} />;
  return (
    <LiveRound
      round={round}
      ghost={ghost}
      onStart={onAgain}
      onJoin={() => changeOwnSeat(0, { kind: 'gamepad' })}
      prompts={(isCounting) => isCounting && <p class="hint-line">{aim}</p>}
      exits={
        <button class="button" onClick={onAgain}>
          Start again
        </button>
      }
      ending={(outcome) => ending(outcome, () => setReplay({ record: round.record(), seats: round.seats.peek() }))}
    />
  );
}
