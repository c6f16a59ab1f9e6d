// Syncs finished games to the disk. It is not the database's thread, so a database that hangs delays no player.
import { answerQuestions } from '../../host/workers.ts';
import { Outbox, putBackByHand } from '../../scores/outbox.ts';
import type { Score } from '../../scores/score.ts';

/** What became of one game. */
export type Receipt = {
  readonly fault: string | undefined;
  /** The whole game as a sentence for the log, if no disk took it. */
  readonly unsaved: string | undefined;
};

answerQuestions<readonly Score[], Receipt[], string>((folder) => {
  const outbox = new Outbox(folder);
  return (scores) =>
    scores.map((score) => {
      const { isKept, fault } = outbox.put(score);
      return { fault, unsaved: isKept ? undefined : putBackByHand(score) };
    });
});
