import { useEffect, useState } from 'preact/hooks';
import type { PoolBot } from '../../../games/eight-ball/opponent/rungs.ts';
import type { LocalFrame } from '../state/match.ts';
import { OpponentClient } from './opponent-client.ts';

/** More than any frame has, so that no two turns share a seed. */
const SEEDS_A_RACK = 1000;

/** Its worker lasts as long as the screen. */
export function useOpponent(): OpponentClient {
  const [opponent] = useState(() => new OpponentClient());
  useEffect(() => () => opponent.close(), [opponent]);
  return opponent;
}

/** Plays the turns that the table leaves to the computer. */
export function useComputerMoves(
  { session, state }: Pick<LocalFrame, 'session' | 'state'>,
  level: PoolBot | null | undefined,
  opponent: OpponentClient,
): void {
  const frame = state.shown.value;
  const isDue = state.phase.value.name === 'aiming' && frame.standing.winner === null && state.isAutomatic(frame);
  useEffect(() => {
    if (!isDue || !level) return undefined;
    let isWanted = true;
    const { view, moveCount } = session.snapshot();
    // The seed comes from the game, so a reload cannot make the computer miss.
    void opponent.ask({ frame: view, level, seed: view.rack * SEEDS_A_RACK + moveCount }).then(({ moves }) => {
      if (isWanted && state.phase.peek().name === 'aiming' && state.shown.peek() === frame) state.perform(moves);
    });
    return () => void (isWanted = false);
  }, [state, frame, isDue]);
}
