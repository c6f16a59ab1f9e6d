// A shot or a game in a link. Either is a whole record: a shot's starts from the position before it.
import { parseJson } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { newRecord, parseRecord, type GameRecord } from '../../core/record.ts';
import { replay } from '../../core/replay.ts';
import { ok, unwrap, type Result } from '../../core/result.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import { fetchScoreRecord } from '../scores/record.ts';
import { linkTo, packText, unpackText } from '../shell/links.tsx';
import type { PoolRecord } from './records.ts';
import type { TakenShot } from './state.ts';

export const LINK_FIELD = 'watch';

const SCORE_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function recordOfShot({ before, shot }: TakenShot): PoolRecord {
  const { mode, rules, table, balls, standing } = before;
  // A position cannot say that it is a break, so a break is shown with no referee.
  const terms = standing.stroke === 'break' ? { mode: 'practice' } : { ...standing, mode };
  return { ...newRecord(eightBall, unwrap(eightBall.parseSetup({ ...terms, rules, table, balls }))), moves: [shot] };
}

export async function linkOf(record: PoolRecord): Promise<string> {
  return linkTo(eightBall.id, { [LINK_FIELD]: await packText(JSON.stringify({ ...record, at: undefined })) });
}

async function recordIn(packed: string): Promise<Result<GameRecord>> {
  const text = await unpackText(packed, LIMITS.otherFileBytes);
  const json = text.ok ? parseJson(text.value) : text;
  return json.ok ? parseRecord(json.value) : json;
}

/** The game at `#/8ball?watch=…`, which is a score's id or else a whole record. */
export async function recordToWatch(field: string): Promise<Result<PoolRecord>> {
  const record = await (SCORE_ID.test(field) ? fetchScoreRecord(field) : recordIn(field));
  const replayed = record.ok ? replay(eightBall, record.value) : record;
  return replayed.ok ? ok(replayed.value.record) : replayed;
}
