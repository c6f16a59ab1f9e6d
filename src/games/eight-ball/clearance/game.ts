import { ok, type Result } from '../../../core/result.ts';
import type { GameLog } from '../../../core/rules/game-log.ts';
import type { Report, TurnGame } from '../../../core/rules/game.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import type { Outcome } from '../../../core/rules/rules.ts';
import { counted } from '../../../core/text/text.ts';
import { ballsIn } from '../balls.ts';
import { CLEARANCE_POINTS } from '../info.ts';
import { parseShot } from '../moves.ts';
import { trajectoryOf } from '../physics/trajectory.ts';
import { GIVE_UP, play, shotsIn, start, type ClearanceMove, type ClearanceState } from './rules.ts';
import { parseSetup, type ClearanceSetup } from './setup.ts';

export type ClearanceRecord = GameRecord<ClearanceSetup, ClearanceMove>;
export type ClearanceLog = GameLog<ClearanceSetup, ClearanceState, ClearanceMove, ClearanceState>;

export const ballsLeftIn = ({ frame }: ClearanceState): number => ballsIn(frame.balls).length - 1;

export const scoreOf = (state: ClearanceState): number =>
  state.status === 'cleared' ? CLEARANCE_POINTS - shotsIn(state) : 0;

const outcome = (state: ClearanceState): Outcome | undefined =>
  state.status === 'playing' ? undefined : { scores: [scoreOf(state)], winners: state.status === 'cleared' ? [0] : [] };

const report = (state: ClearanceState): Report & Record<string, unknown> => ({
  status: state.status,
  shots: shotsIn(state),
  fouls: shotsIn(state) - state.marks.length,
  par: state.setup.par,
  balls: state.frame.balls,
});

function describe(state: ClearanceState): string {
  const shots = counted(shotsIn(state), 'shot');
  if (state.status === 'cleared') return `Cleared in ${shots}. Par is ${state.setup.par}.`;
  const how = { playing: 'In play', 'out-of-shots': 'Not cleared', 'given-up': 'Given up' }[state.status];
  return `${how} after ${shots}, with ${counted(ballsLeftIn(state), 'ball')} left.`;
}

function trace({ frame }: ClearanceState, move: ClearanceMove, after: ClearanceState): object[] {
  if (move === GIVE_UP) return [report(after)];
  const { events } = trajectoryOf(frame.table, frame.balls, move);
  return [{ ...report(after), foul: after.marks.at(-1)!.foul, events }];
}

export const parseMove = (raw: unknown): Result<ClearanceMove> => (raw === GIVE_UP ? ok(GIVE_UP) : parseShot(raw));

export const clearance: TurnGame<ClearanceSetup, ClearanceState, ClearanceMove, ClearanceState> = {
  id: 'clearance',
  title: 'Pool clearance',
  parseSetup,
  parseMove,
  engines: [{ start, play, outcome, view: (state) => state }],
  report,
  describe,
  trace,
};
