import type { Result } from '../../core/result.ts';
import { answerQuestions } from '../../host/workers.ts';
import { ScoreBook } from '../../scores/score-store.ts';
import { answerWith, bookKeeping, type Question } from './database-tasks.ts';

export type BookSetup = { readonly folder: string; readonly database: string | undefined };

/** A page gives up after 10 seconds, and should have its sentence by then. */
const PATIENCE_MS = 5000;

answerQuestions<Question, Result<unknown>, BookSetup>(({ folder, database }) =>
  answerWith(bookKeeping(new ScoreBook(folder, database, PATIENCE_MS))),
);
