import { parseRecord, type GameRecord } from '../../core/record.ts';
import type { Result } from '../../core/result.ts';
import { askServer } from '../online/ask-server.ts';

/** The game behind a score, for `#/GAME?watch=ID`. */
export async function fetchScoreRecord(id: string): Promise<Result<GameRecord>> {
  const answer = await askServer<unknown>(`records/${encodeURIComponent(id)}`);
  return answer.ok ? parseRecord(answer.value) : answer;
}
