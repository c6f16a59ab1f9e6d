// A clearance: the reds and then the black, in the fewest shots. The table is pool's Practice table.
import { ok, refuse, type Result } from '../../../core/result.ts';
import { ballsWanted, foulIn, type ShotFoul } from '../drills/drill.ts';
import { play as playPool, start as startPool, type PoolFrame } from '../frame.ts';
import { STANDARD_TABLE } from '../physics/constants.ts';
import type { Shot } from '../physics/motion.ts';
import { spotForBlack } from '../physics/placing.ts';
import { OPENING } from '../referee/referee.ts';
import { MOST_SHOTS, type ClearanceSetup } from './setup.ts';

/** A clearance's engine 1 stays on this engine of pool, whatever comes later. */
const POOL_ENGINE = 2;

export const GIVE_UP = 'give-up';

export type ClearanceMove = Shot | typeof GIVE_UP;

/** `pots` counts the balls that stayed down. */
export type ShotMark = { readonly pots: number; readonly foul: ShotFoul | null };

/** Plain JSON, with nothing hidden. */
export type ClearanceState = {
  readonly setup: ClearanceSetup;
  readonly frame: PoolFrame;
  readonly marks: readonly ShotMark[];
  readonly status: 'playing' | 'cleared' | 'out-of-shots' | 'given-up';
};

export function start(setup: ClearanceSetup): ClearanceState {
  const position = { ...OPENING, stroke: 'plain', balls: setup.balls } as const;
  const frame = startPool({ mode: 'practice', rules: '1991', table: STANDARD_TABLE, ...position }, POOL_ENGINE);
  return { setup, frame: { ...frame, down: [] }, marks: [], status: 'playing' };
}

/** A foul counts as two. */
export const shotsIn = ({ marks }: Pick<ClearanceState, 'marks'>): number =>
  marks.length + marks.filter(({ foul }) => foul).length;

const withBlackBack = (frame: PoolFrame): PoolFrame => ({
  ...frame,
  balls: { ...frame.balls, black: spotForBlack(frame.table, frame.balls) },
  down: frame.down.filter((id) => id !== 'black'),
});

/** `stopped` is what pool makes of the shot. A server works that out on another thread. */
export function afterShot(state: ClearanceState, stopped: PoolFrame): ClearanceState {
  const foul = foulIn(state.frame, stopped) ?? null;
  const frame = foul && !stopped.balls.black ? withBlackBack(stopped) : stopped;
  const marks = [...state.marks, { pots: frame.down.length - state.frame.down.length, foul }];
  const isCleared = ballsWanted(frame).length === 0;
  const status = isCleared ? 'cleared' : shotsIn({ marks }) >= MOST_SHOTS ? 'out-of-shots' : 'playing';
  return { ...state, frame, marks, status };
}

export function play(state: ClearanceState, move: ClearanceMove): Result<ClearanceState> {
  if (state.status !== 'playing') return refuse('The game is over.');
  if (move === GIVE_UP) return ok({ ...state, status: 'given-up' });
  const stopped = playPool(state.frame, move);
  return stopped.ok ? ok(afterShot(state, stopped.value)) : stopped;
}
