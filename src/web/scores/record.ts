import { parseRecord, type GameRecord } from '../../core/record.ts';
import type { Result } from '../../core/result.ts';
import { askServer } from '../online/ask-server.ts';

/** Unchecked, and with any fields that its game has added. */
export const fetchScoreJson = (id: string): Promise<Result<unknown>> => askServer(`records/${encodeURIComponent(id)}`);

/** The game behind a score, for `#/GAME?watch=ID`. */
export async function fetchScoreRecord(id: string): Promise<Result<GameRecord>> {
  const answer = await fetchScoreJson(id);
  return answer.ok ? parseRecord(answer.value) : answer;
}
