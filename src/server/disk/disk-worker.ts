// Syncs journals and finished games. It is not the database's thread, so a database that hangs delays no player.
import { answerQuestions } from '../../host/workers.ts';
import { Outbox, putBackByHand } from '../../scores/outbox.ts';
import { JournalFiles, type FileOutcome } from '../journal/journal-files.ts';
import { takeFolder } from '../journal/take-folder.ts';
import type { DiskQuestion, Receipt } from './disk-thread.ts';

answerQuestions<DiskQuestion, FileOutcome[] | Receipt[], string>((dataFolder) => {
  const outbox = new Outbox(dataFolder);
  // A server with Redis never needs them.
  let journals: Promise<JournalFiles> | undefined;
  return async (question) => {
    if ('tasks' in question) {
      journals ??= takeFolder(dataFolder).then((folder) => new JournalFiles(folder));
      return (await journals).run(question.tasks);
    }
    return question.scores.map((score) => {
      const { isKept, fault } = outbox.put(score);
      return { fault, unsaved: isKept ? undefined : putBackByHand(score) };
    });
  };
});
