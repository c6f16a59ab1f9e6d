// The computer's moves, in a game at this screen.
import { useEffect } from 'preact/hooks';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import type { LocalFrame } from '../state/match.ts';
import type { OpponentClient } from './opponent-client.ts';

/** More than any frame has, so that no two turns share a seed. */
const SEEDS_A_RACK = 1000;

async function nextMoves({ session, series }: LocalFrame, opponent: OpponentClient): Promise<readonly PoolMove[]> {
  const { view: frame, moveCount } = session.snapshot();
  // The seed comes from the game, so a reload cannot make the computer miss.
  return (
    await opponent.ask({ frame, level: series.value.players[1]!.level!, seed: frame.rack * SEEDS_A_RACK + moveCount })
  ).moves;
}

export function useComputerMoves(local: LocalFrame, opponent: OpponentClient): void {
  const { state } = local;
  const frame = state.shown.value;
  const isDue = state.phase.value.name === 'aiming' && frame.standing.winner === null && state.isAutomatic(frame);
  useEffect(() => {
    if (!isDue) return undefined;
    let isWanted = true;
    void nextMoves(local, opponent).then((moves) => {
      if (isWanted && state.phase.peek().name === 'aiming' && state.shown.peek() === frame) state.perform(moves);
    });
    return () => void (isWanted = false);
  }, [local, frame, isDue]);
}
