import type { Result } from '../../core/result.ts';
import { answerQuestions, yieldToOtherThreads } from '../../host/workers.ts';
import { DatabaseTasks, type DatabaseQuestion } from './database-tasks.ts';

export type DatabaseSetup = { readonly folder: string; readonly database: string | undefined };

/** A page gives up after 10 seconds, and should have its sentence by then. */
const PATIENCE_MS = 5000;
/** A rush of sign-ins must not delay games in play. On a busy machine this still gets a third of a fair share. */
const NICENESS = 5;

answerQuestions<DatabaseQuestion, Result<unknown>, DatabaseSetup>(({ folder, database }) => {
  yieldToOtherThreads(NICENESS);
  const tasks = new DatabaseTasks(folder, database, PATIENCE_MS);
  return (question) => tasks.answer(question);
});
