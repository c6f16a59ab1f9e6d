import { expect, test } from 'vitest';
import { ok } from '../../core/result.ts';
import { FakeTimers } from '../../core/testing/fake-timers.ts';
import { databaseCheck, PATIENCE_MS } from './readiness.ts';

test('a database that hangs fails the check in time, and is asked once', async () => {
  const timers = new FakeTimers();
  const answers: (() => void)[] = [];
  const isUp = databaseCheck(
    { dailyDeal: () => new Promise((done) => answers.push(() => done(ok(undefined)))) },
    timers,
  );
  const checks = [isUp(), isUp()];
  timers.pass(PATIENCE_MS);
  expect([await Promise.all(checks), answers.length]).toEqual([[false, false], 1]);
  answers[0]!();
  expect(await isUp()).toBe(true);
});
