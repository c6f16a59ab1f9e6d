import { parseRecord, type GameRecord } from '../../core/rules/record.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreRow } from '../../protocol/scores.ts';
import { askServer } from '../app/server.ts';

const pathOf = (id: string): string => `records/${encodeURIComponent(id)}`;

/** Who played the game, and when. */
export const fetchScoreRow = (id: string): Promise<Result<ScoreRow>> => askServer(`${pathOf(id)}/score`);

/** Unchecked, and with any fields that its game has added. */
export const fetchScoreJson = (id: string): Promise<Result<unknown>> => askServer(pathOf(id));

/** The game behind a score, for `#/GAME?watch=ID`. */
export async function fetchScoreRecord(id: string): Promise<Result<GameRecord>> {
  const answer = await fetchScoreJson(id);
  return answer.ok ? parseRecord(answer.value) : answer;
}
