import type { VNode } from 'preact';
import { scoreAt } from '../../../games/sheep/track.ts';
import { GHOST_COLOUR } from '../draw/player-colours.ts';
import type { ShownGhost, SheepSession } from '../state/round.ts';
import { useSnapshot } from '../state/use-scores.ts';
import { Plate } from '../ui/scoreboard.tsx';

/** What the ghost had scored by this moment of its own game. */
export function GhostPlate({ ghost, session }: { readonly ghost: ShownGhost; readonly session: SheepSession }): VNode {
  const { view } = useSnapshot(session, (now) => String(scoreAt(ghost.track, now.view.tick)));
  return <Plate kind="ghost" colour={GHOST_COLOUR} name={ghost.name} score={scoreAt(ghost.track, view.tick)} />;
}
