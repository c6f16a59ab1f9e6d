import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEBIBYTE } from '../../../core/limits.ts';
import { peanuts } from '../../peanuts/game.ts';
import { thirteenOut } from '../../thirteen-out/game.ts';
import { DECK, rankAbove, type Card } from '../cards.ts';
import { scoreOf, statusOf, type Layout } from '../layout.ts';
import { foundationCards } from '../table.ts';
import { bestByBruteForce } from '../testing/brute-force.ts';
import { anySmallLayout } from '../testing/small-layouts.ts';
import { after, thirteenOutWith } from '../testing/games.ts';
import { BestFirst } from './best-first.ts';
import { puzzleOf } from './puzzle.ts';
import { Solver, SolverMemory } from './solver.ts';
import { withSpares } from './spares.ts';

const memory = new SolverMemory(32 * MEBIBYTE);

function solve(layout: Layout, nodes = 300_000, space = memory) {
  const solver = new Solver(layout, space);
  solver.advance(nodes);
  return solver.solution;
}

test('on small positions, the pruned search agrees with a plain exhaustive one', () => {
  const numRuns = Number(process.env.PROPERTY_RUNS ?? 100);
  const verdicts = { won: 0, lost: 0, unknown: 0 };
  fc.assert(
    fc.property(anySmallLayout, (layout) => {
      const best = bestByBruteForce(layout, 3000);
      fc.pre(best !== undefined);
      const { verdict, score, moves } = solve(layout);
      verdicts[verdict]++;
      expect([verdict, score]).toEqual([best ? 'won' : 'lost', best]);
      const long = new Solver(layout, memory, { shortNodes: 0 });
      long.advance(300_000);
      expect(long.solution.verdict).toBe(verdict);
      const end = after(layout, moves.join(' '));
      expect(statusOf(end) === 'finished' ? scoreOf(end) : 0).toBe(best);
    }),
    { numRuns },
  );
  expect(Math.min(verdicts.won, verdicts.lost)).toBeGreaterThan(0.15 * numRuns);
});

test('a game that can be won is never lost once some of its talon is always in reach', () => {
  let wins = 0;
  fc.assert(
    fc.property(anySmallLayout, (layout) => {
      fc.pre(layout.variant.endsWith === 'foundations' && solve(layout).verdict === 'won');
      const most = layout.variant.draw === 'straight3' ? layout.stock.length + layout.waste.length : 0;
      for (let kept = 0; kept <= most; kept++) {
        const search = new BestFirst(withSpares(puzzleOf(layout), kept), memory.forMarathon);
        search.restart({ reserve: 9, talon: 4, inColumns: 3, column: 3, up: 0 }, Infinity, true);
        search.advance(300_000);
        expect(search.finish?.score).toBe(52);
        wins++;
      }
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
  );
  expect(wins).toBeGreaterThan(0);
});

test.for([
  ['lost', 2374, 'canfield'],
  ['won', 2113, 'manual'],
] as const)('the long search calls %s a deal that the short one leaves open', ([verdict, deal, rules]) => {
  const layout = thirteenOut.engines[0]!.start({ deal, draw: 'straight3', rules });
  const [whole, split] = [memory, new SolverMemory(32 * MEBIBYTE)].map(
    (space) => new Solver(layout, space, { shortNodes: 500 }),
  );
  whole!.advance(77_000);
  for (let slice = 0; slice < 1000; slice++) split!.advance(77);
  expect([solve(layout, 77_000).verdict, whole!.solution.verdict]).toEqual(['unknown', verdict]);
  expect(split!.solution).toEqual(whole!.solution);
});

test.for([
  ['a base card must stay down to hold another', { deal: 358, draw: 'straight3', rules: 'manual' }],
  ['a safe card must stay in the waste', { deal: 152, draw: 'straight3', rules: 'canfield' }],
  ['the second pass of Reverse 3 is needed', { deal: 183, draw: 'reverse3', rules: 'manual' }],
  ['a card that could go up must not', { deal: 232, draw: 'draw1', rules: 'manual' }],
] as const)('it wins a deal where %s', ([, setup]) => {
  const layout = thirteenOut.engines[0]!.start(setup);
  expect(statusOf(after(layout, solve(layout).moves.join(' ')))).toBe('finished');
});

test.for([
  ['straight3', 0],
  ['draw1', 0],
  ['draw1', Infinity],
] as const)(
  'in %s, with %s short nodes, it wins where one card needs two from the stock at once',
  ([draw, shortNodes]) => {
    // The 5♣ can go up only after the 4♣, and after the 5♠ has taken the 4♦ off it.
    const solver = new Solver(thirteenOut.engines[0]!.start({ deal: 40085, draw, rules: 'canfield' }), memory, {
      shortNodes,
    });
    solver.advance(200_000);
    expect(solver.solution.verdict).toBe('won');
  },
);

test('in Peanuts it holds the last card back for a perfect game', () => {
  expect(solve(peanuts.engines[0]!.start({ deal: 1013 })).score).toBe(52);
});

test('out of nodes or of memory, it says unknown and never lost', () => {
  const lost = thirteenOut.engines[0]!.start({ deal: 24, draw: 'straight3', rules: 'canfield' });
  expect(
    [solve(lost, 100), solve(lost, 100_000, new SolverMemory(200_000)), solve(lost)].map(({ verdict }) => verdict),
  ).toEqual(['unknown', 'unknown', 'lost']);
});

test('the same count of nodes gives the same answer, however it is split', () => {
  const layout = peanuts.engines[0]!.start({ deal: 7 });
  const solver = new Solver(layout, new SolverMemory(32 * MEBIBYTE));
  for (let slice = 0; slice < 300; slice++) solver.advance(77);
  expect(solver.solution).toEqual(solve(layout, 300 * 77));
});

test('it wins from a column so long that it wraps right round', () => {
  const opening = thirteenOutWith({ base: 'AC' });
  const ring = Array.from(
    { length: 27 },
    (_, at): Card => `${rankAbove('K', 12 * at)}${at === 26 ? 'C' : at % 2 ? 'H' : 'S'}`,
  );
  const rest = DECK.filter(
    (card) => !ring.includes(card) && !foundationCards(opening, opening.foundations[0]!).includes(card),
  );
  const layout = { ...opening, columns: [ring, [], [], []], reserve: rest.slice(0, 4), stock: rest.slice(4) };
  expect(statusOf(after(layout, solve(layout).moves.join(' ')))).toBe('finished');
});
