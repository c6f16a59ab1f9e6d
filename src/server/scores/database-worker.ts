import type { Result } from '../../core/result.ts';
import { answerQuestions } from '../../host/workers.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import { answerWith, databaseTasks, type DatabaseQuestion } from './database-tasks.ts';

export type DatabaseSetup = { readonly folder: string; readonly database: string | undefined };

/** A page gives up after 10 seconds, and should have its sentence by then. */
const PATIENCE_MS = 5000;

answerQuestions<DatabaseQuestion, Result<unknown>, DatabaseSetup>(({ folder, database }) =>
  answerWith(databaseTasks(new ScoreStore(folder, database, PATIENCE_MS))),
);
