import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { scoreAt } from '../../../games/sheep/track.ts';
import { GHOST_COLOUR } from '../draw/player-colours.ts';
import type { ShownGhost, SheepSession } from '../state/round.ts';
import { Plate } from '../ui/scoreboard.tsx';

/** What the ghost had scored by this moment of its own game. */
export function GhostPlate({ ghost, session }: { readonly ghost: ShownGhost; readonly session: SheepSession }): VNode {
  const scoreNow = (): number => scoreAt(ghost.track, session.snapshot().view.tick);
  const [score, setScore] = useState(scoreNow);
  useLayoutEffect(() => {
    setScore(scoreNow());
    return session.subscribe(() => setScore(scoreNow()));
  }, [session]);
  return <Plate kind="ghost" colour={GHOST_COLOUR} name={ghost.name} score={score} />;
}
