import { pino } from 'pino';
import { expect, test } from 'vitest';
import { newRecord } from '../../core/rules/record.ts';
import { peanuts } from '../../games/peanuts/game.ts';
import { CoachQueue } from './coach-queue.ts';
import type { CoachAnswer, CoachQuestion } from './coaching.ts';

function openQueue() {
  const asked: { question: CoachQuestion; answer: (answer: CoachAnswer) => void; fail: (fault: Error) => void }[] = [];
  const logged: string[] = [];
  const queue = new CoachQueue(
    {
      ask: (question) => new Promise((answer, fail) => asked.push({ question, answer, fail })),
      close: () => Promise.resolve(),
    },
    pino({}, { write: (line) => logged.push(line) }),
  );
  return { asked, logged, newCoach: () => queue.coachFor(() => newRecord(peanuts, { deal: 1 })) };
}

test('games take turns, and one that asks again and again has one place, at the back', async () => {
  const { asked, newCoach } = openQueue();
  const [eager, patient, gone] = [newCoach(), newCoach(), newCoach()];
  const dropped = [eager.hint(), eager.hint(), gone.par()];
  const pars = [patient.par(), eager.par()];
  gone.stop();
  expect(await Promise.all(dropped)).toEqual([undefined, undefined, undefined]);
  for (const [index, par] of [10, 20, 30].entries()) {
    expect(asked).toHaveLength(index + 1);
    asked[index]!.answer({ par });
    await new Promise(setImmediate);
  }
  expect(await Promise.all(pars)).toEqual([20, 30]);
  expect(asked.map(({ question }) => question.id)).toEqual([1, 2, 1]);
});

test('a worker that fails is logged, the caller is told, and the next is served', async () => {
  const { asked, logged, newCoach } = openQueue();
  const [hint, par] = [newCoach().hint(), newCoach().par()];
  asked[0]!.fail(new Error('Out of memory.'));
  expect((await hint)?.sentence).toMatch(/solver.*not be reached/);
  asked[1]!.answer({ par: 40 });
  expect(await par).toBe(40);
  expect(logged.join()).toContain('Out of memory.');
});
