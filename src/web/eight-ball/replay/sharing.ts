// A shot or a game in a link. Either is a whole record: a shot's starts from the position before it.
import { LIMITS } from '../../../core/limits.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import { parseRecord, type GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { ok, unwrap, type Result } from '../../../core/result.ts';
import { clearance, type ClearanceLog } from '../../../games/eight-ball/clearance/game.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { killer, type KillerLog } from '../../../games/eight-ball/killer/game.ts';
import type { Player } from '../../../games/eight-ball/referee/referee.ts';
import { fetchScoreRecord, fetchScoreRow } from '../../high-scores/record.ts';
import { linkTo, packText, unpackJson } from '../../share/links.ts';
import type { PoolRecord } from '../state/records.ts';
import type { TakenShot } from '../state/table-state.ts';

export const LINK_FIELD = 'watch';

const SCORE_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function recordOfShot(record: PoolRecord, { before, shot }: TakenShot): PoolRecord {
  const { mode, rules, table, balls, standing } = before;
  // A position cannot say that it is a break, so a break comes with its rack, and any placing of the white.
  if (standing.stroke === 'break') {
    const end = record.moves.findLastIndex((move) => JSON.stringify(move) === JSON.stringify(shot));
    return { ...record, moves: record.moves.slice(0, end + 1) };
  }
  return { ...record, setup: unwrap(eightBall.parseSetup({ ...standing, mode, rules, table, balls })), moves: [shot] };
}

export async function linkOf(record: GameRecord): Promise<string> {
  return linkTo(eightBall.id, { [LINK_FIELD]: await packText(JSON.stringify({ ...record, at: undefined })) });
}

async function recordIn(packed: string): Promise<Result<GameRecord>> {
  const json = await unpackJson(packed, LIMITS.otherFileBytes);
  return json.ok ? parseRecord(json.value) : json;
}

/** A record from before records had names. Its score names only the winner. */
async function namesIn(id: string, winner: Player | null): Promise<PoolRecord['names']> {
  const score = await fetchScoreRow(id);
  if (!score.ok) return undefined;
  return winner === 0 ? [score.value.name, 'Opponent'] : ['Opponent', score.value.name];
}

export type Watched =
  { readonly frame: PoolRecord } | { readonly killer: KillerLog } | { readonly clearance: ClearanceLog };

/** The game at `#/8ball?watch=…`, which is a score's id or else a whole record. */
export async function gameToWatch(field: string): Promise<Result<Watched>> {
  const isScore = SCORE_ID.test(field);
  const found = await (isScore ? fetchScoreRecord(field) : recordIn(field));
  if (!found.ok) return found;
  if (found.value.game === killer.id) {
    const log = GameLog.resume(killer, found.value);
    return log.ok ? ok({ killer: log.value }) : log;
  }
  if (found.value.game === clearance.id) {
    const log = GameLog.resume(clearance, found.value);
    return log.ok ? ok({ clearance: log.value }) : log;
  }
  const replayed = replay(eightBall, found.value);
  if (!replayed.ok) return replayed;
  const { record, state } = replayed.value;
  return ok({
    frame: isScore && !record.names ? { ...record, names: await namesIn(field, state.standing.winner) } : record,
  });
}
