import '../../storage/testing/fake-page.ts';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MEBIBYTE } from '../../../core/limits.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import type { TerminalGame } from '../../../games/card-games.ts';
import { SlicedSolverRunner } from '../../../games/patience/solver/solver-runner.ts';
import { pageTimers } from '../../app/timers.ts';
import { challengeResults } from '../../today/results.ts';
import { openResults } from '../statistics/results-store.ts';
import { openDatedGames } from './dated-games.ts';
import { DatedPlay } from './dated-play.ts';
import { achievedBy } from './scoring.ts';

const DAY = '2027-03-14';
const solver = new SlicedSolverRunner(pageTimers, 16 * MEBIBYTE);
const dealerOf = (game: TerminalGame) => ({
  game,
  datedGames: openDatedGames(game),
  resultsStore: openResults({ id: game, title: game }),
  way: 'daily',
});
const DEALERS = { peanuts: dealerOf('peanuts'), '13out': dealerOf('13out') };

beforeEach(() => {
  vi.setSystemTime(`${DAY}T23:55:00Z`);
  challengeResults.value = {};
  for (const { datedGames } of Object.values(DEALERS)) datedGames.value = {};
});
afterEach(() => void vi.useRealTimers());

async function open(game: TerminalGame, day = DAY, isLate = false) {
  const timers = new FakeTimers();
  const play = new DatedPlay(DEALERS[game], day, timers);
  await play.open(solver, isLate);
  const table = play.table.value!;
  table.clockControl!.resume();
  return { play, table, timers, session: table.session };
}

test("a date's deal never changes", async () => {
  const setups = [];
  for (const game of ['peanuts', '13out'] as const)
    for (const day of ['2026-03-14', DAY]) setups.push((await open(game, day)).table.record!().setup);
  const deals = [{ deal: 608_871_425 }, { deal: 417_947_828 }];
  expect(setups).toEqual([...deals, ...deals.map((deal) => ({ ...deal, draw: 'straight3', rules: 'manual' }))]);
});

test('a game goes on after midnight with its clock, is not late, and counts when its time is up', async () => {
  const first = await open('peanuts');
  await first.session.send('turn');
  first.timers.pass(4000);
  first.play.close();
  vi.setSystemTime('2027-03-15T09:00:00Z');
  (await open('peanuts', '2027-03-15')).play.close();

  const { play, table, session, timers } = await open('peanuts', DAY, true);
  expect([table.kind, session.snapshot().moveCount, session.clock.elapsed()]).toEqual(['local', 1, 4000]);
  timers.pass(600_000);
  await expect.poll(() => session.ending?.cause).toBe('clock');
  expect(challengeResults.value).toMatchObject({ [DAY]: { peanuts: { words: 'Not cleared', isLate: false } } });
  expect(DEALERS.peanuts.resultsStore.value.results.daily).toHaveLength(1);
  table.playAgain();
  expect([play.table.value!.kind, play.table.value!.session.snapshot().moveCount]).toEqual(['late', 0]);
});

test('results are in the order of the table', () => {
  const merits = [
    { score: 0, durationMs: 0, isWon: false },
    { score: 0, durationMs: 600_000, isWon: true },
    { score: 30, durationMs: 1, isWon: true },
    { score: 31, durationMs: 600_000, isWon: true },
    { score: 31, durationMs: 599_999, isWon: true },
  ].map((end) => achievedBy('peanuts', end).merit);
  expect(merits).toEqual([...new Set(merits)].sort((a, b) => a - b));
});
