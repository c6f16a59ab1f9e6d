// A day's clearance with no server: the table comes from the date.
import { utcDayOf } from '../../../core/days.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import { clearance, type ClearanceLog } from '../../../games/eight-ball/clearance/game.ts';
import { shotsIn } from '../../../games/eight-ball/clearance/rules.ts';
import type { ClearanceSetup } from '../../../games/eight-ball/clearance/setup.ts';
import { EIGHT_BALL_INFO } from '../../../games/eight-ball/info.ts';
import { noteChallenge, noteChallengeBegun } from '../../today/results.ts';
import { OpponentClient } from '../opponent/opponent-client.ts';
import { keepTry, keptTry } from '../state/kept-tries.ts';
import { ClearanceTable } from './clearance-table.ts';
import { noteTable } from './statistics.ts';
import { achievedIn } from './wording.ts';

export type LocalTry = { readonly day: string; readonly isLate: boolean; readonly table: ClearanceTable };

function tryOf(day: string, isLate: boolean, log: ClearanceLog): LocalTry {
  const table = ClearanceTable.local(log, ({ state }) => {
    const isOver = state.status !== 'playing';
    keepTry(day, { record: log.record(), isOver, isLate });
    noteChallengeBegun(EIGHT_BALL_INFO.id, day);
    if (!isOver) return;
    noteChallenge(EIGHT_BALL_INFO.id, day, { ...achievedIn(state), isLate, isRanked: false });
    noteTable(day, { par: state.setup.par, shots: state.status === 'cleared' ? shotsIn(state) : null });
  });
  return { day, isLate, table };
}

export const newLocalTry = (day: string, setup: ClearanceSetup, isLate = day < utcDayOf(Date.now())): LocalTry =>
  tryOf(day, isLate, GameLog.start(clearance, setup));

export const hasLocalTry = (day: string): boolean => keptTry(day)?.isOver === false;

/** The try that is kept for the day, which may be over, or else a new one. */
export async function openLocalTry(day: string, isLate: boolean): Promise<LocalTry> {
  const kept = keptTry(day);
  const log = kept && GameLog.resume(clearance, kept.record);
  if (log?.ok) return tryOf(day, kept?.isLate ?? isLate, log.value);
  const search = new OpponentClient();
  return newLocalTry(day, await search.ask({ day }).finally(() => search.close()), isLate);
}
