// All that can be asked of the players' tables, by name, so that it can be asked of another thread.
import type { Result } from '../../core/result.ts';
import { addBbs, listBbses, removeBbs } from '../bbs/bbses.ts';
import { leagueOf } from '../bbs/league.ts';
import { recallCaller, rememberCallers } from '../bbs/memories.ts';
import type { ScoreDatabase } from '../database/database.ts';
import type { Database } from '../database/schema.ts';
import { addLink, countGuess, putReply, replyTo, useLink } from './device-links.ts';
import {
  bannedPlayers,
  changedSince,
  findByNameOrKey,
  findPlayers,
  listPlayers,
  meetPlayers,
  nameWords,
  previewPlayer,
  putNameWords,
  renamePlayer,
  setBan,
} from './players.ts';

/** Each gives a list, which is empty where there is no database yet. */
const READS = {
  bannedPlayers,
  changedSince,
  findByNameOrKey,
  findPlayers,
  leagueOf,
  listBbses,
  listPlayers,
  nameWords,
  previewPlayer,
  recallCaller,
  replyTo,
};
const WRITES = {
  addBbs,
  removeBbs,
  rememberCallers,
  addLink,
  countGuess,
  putReply,
  meetPlayers,
  putNameWords,
  renamePlayer,
  setBan,
  useLink,
};

type Tasks = typeof READS & typeof WRITES;
export type PlayerTask = keyof Tasks;
export type GivenTo<Task extends PlayerTask> = Tasks[Task] extends (db: Database, ...given: infer Given) => unknown
  ? Given
  : never;
export type AnswerTo<Task extends PlayerTask> = Awaited<ReturnType<Tasks[Task]>>;

/** It refuses only when the database cannot be used. */
export interface PlayerTables {
  askPlayers<Task extends PlayerTask>(task: Task, ...given: GivenTo<Task>): Promise<Result<AnswerTo<Task>>>;
}

export const isRead = (task: PlayerTask): boolean => task in READS;

export function runPlayerTask<Task extends PlayerTask>(
  database: ScoreDatabase,
  task: Task,
  given: GivenTo<Task>,
): Promise<AnswerTo<Task>> {
  const work = { ...READS, ...WRITES }[task] as (db: Database, ...given: readonly unknown[]) => Promise<unknown>;
  const run = (db: Database): Promise<unknown[]> => work(db, ...given) as Promise<unknown[]>;
  return (isRead(task) ? database.read(run) : database.writeAlone(run)) as Promise<AnswerTo<Task>>;
}
