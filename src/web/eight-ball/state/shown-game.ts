import type { PoolFrame } from '../../../games/eight-ball/frame.ts';

export type TableLog<State> = {
  readonly steps: readonly { readonly state: State }[];
  stateAfter(moveCount: number): State;
};

/** A game as it stood with this frame on the table. Its figures are read from it, so that they never give a shot away. */
export const gameAt = <State extends { readonly frame: PoolFrame }>(log: TableLog<State>, frame: PoolFrame): State =>
  log.steps.findLast(({ state }) => state.frame === frame)?.state ?? log.stateAfter(0);
