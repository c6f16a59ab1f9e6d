import type { Result } from '../../core/result.ts';
import { answerQuestions } from '../../host/workers.ts';
import { DatabaseTasks, type DatabaseQuestion } from './database-tasks.ts';

export type DatabaseSetup = { readonly folder: string; readonly database: string | undefined };

/** A page gives up after 10 seconds, and should have its sentence by then. */
const PATIENCE_MS = 5000;

answerQuestions<DatabaseQuestion, Result<unknown>, DatabaseSetup>(({ folder, database }) => {
  const tasks = new DatabaseTasks(folder, database, PATIENCE_MS);
  return (question) => tasks.answer(question);
});
