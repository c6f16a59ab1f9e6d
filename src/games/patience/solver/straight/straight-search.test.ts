import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEBIBYTE } from '../../../../core/limits.ts';
import { seeded } from '../../../../core/rules/random.ts';
import { thirteenOut } from '../../../thirteen-out/game.ts';
import { LAST_DEAL } from '../../deal.ts';
import { applyMove, statusOf, tableOf, type Layout } from '../../layout.ts';
import { legalMoves } from '../../legal.ts';
import { bestByBruteForce } from '../../testing/brute-force.ts';
import { after, words } from '../../testing/games.ts';
import { anySmallLayout } from '../../testing/small-layouts.ts';
import { BestFirst } from '../best-first.ts';
import { turnsTo } from '../position.ts';
import { puzzleOf, type Puzzle } from '../puzzle.ts';
import { Solver, SolverMemory } from '../solver.ts';
import { withSpares } from '../spares.ts';
import { DepthFirst } from './depth-first.ts';
import { Outcomes } from './outcomes.ts';
import { State } from './state.ts';
import { StepOrder } from './step-order.ts';

const memory = new SolverMemory(32 * MEBIBYTE);
const runs = (usual: number) => ({ numRuns: Number(process.env.PROPERTY_RUNS ?? usual) });
const opening = (deal: number) => thirteenOut.engines[0]!.start({ deal, draw: 'straight3', rules: 'manual' });
const anyOpening = fc.noBias(fc.integer({ min: 1, max: LAST_DEAL })).map(opening);
const talonSize = (layout: Layout) => layout.stock.length + layout.waste.length;

/** After some careless moves, which leave many games just lost or just won. */
const anyMiddle = fc
  .tuple(anyOpening, fc.noBias(fc.array(fc.nat(999), { minLength: 10, maxLength: 90, size: 'max' })))
  .map(([start, picks]) =>
    picks.reduce((layout, pick) => {
      const moves = legalMoves(tableOf(layout));
      return moves.length > 0 ? applyMove(layout, moves[pick % moves.length]!) : layout;
    }, start),
  );

function solve(layout: Layout, nodes: number, space = memory) {
  const solver = new Solver(layout, space, { shortNodes: 0 });
  solver.advance(nodes);
  return solver.solution;
}

function byDepthFirst(puzzle: Puzzle, from: Layout) {
  const search = new DepthFirst(puzzle, 0, new Outcomes(memory.forMarathon.words), new StepOrder(seeded(1)));
  search.startFrom(State.of(puzzleOf(from).start));
  for (let moves = 0; moves < 20_000 && !search.outcome; moves++) search.move();
  return search.outcome;
}

function byBestFirst(puzzle: Puzzle) {
  const search = new BestFirst(puzzle, memory.forMarathon);
  search.restart({ reserve: 9, talon: 4, inColumns: 3, column: 3, up: 0 }, Infinity, true);
  search.advance(5000);
  if (search.finish) return 'won';
  return search.isExhausted ? 'lost' : undefined;
}

test('on small positions it agrees with a plain exhaustive search, and no easier game loses a win', () => {
  const { variant } = opening(1);
  const verdicts = new Set<string>();
  fc.assert(
    fc.property(anySmallLayout, (small) => {
      const layout = { ...small, variant };
      const best = bestByBruteForce(layout, 1500);
      fc.pre(best !== undefined);
      const { verdict } = solve(layout, 50_000);
      verdicts.add(verdict);
      expect(verdict).toBe(best ? 'won' : 'lost');
      for (let kept = 0; best && kept < talonSize(layout); kept++)
        expect(byDepthFirst(withSpares(puzzleOf(layout), kept), layout)).toBe('won');
    }),
    runs(25),
  );
  expect(verdicts.size).toBe(2);
});

test('spares that wait until they are needed lose no game that the best-first search wins', () => {
  let losses = 0;
  fc.assert(
    fc.property(fc.oneof(anyMiddle, anySmallLayout), fc.nat(12), (any, kept) => {
      const layout = { ...any, variant: opening(1).variant };
      fc.pre(kept < talonSize(layout));
      const puzzle = withSpares(puzzleOf(layout), kept);
      if (byDepthFirst(puzzle, layout) !== 'lost') return;
      losses++;
      expect(byBestFirst(puzzle)).not.toBe('won');
    }),
    runs(200),
  );
  expect(losses).toBeGreaterThan(10);
});

test('a spare takes the cards off its twin, so that the twin can go up', () => {
  // The 5♠ must take the 4♦ off the 5♣, since the 4♦ waits for the 3♦, and that for the 6♣ above it.
  const layout: Layout = {
    ...opening(1),
    base: 'A',
    foundations: [
      { suit: 'C', count: 4 },
      { suit: 'S', count: 2 },
      { suit: 'D', count: 2 },
      { suit: 'H', count: 2 },
    ],
    columns: [words('6D 5C 4D'), words('6H')],
    reserve: words('3D 6C'),
    stock: words('5S'),
  };
  expect(byDepthFirst(withSpares(puzzleOf(layout), 0), layout)).toBe('won');
});

test('no position on the way to a win is lost in an easier game', () => {
  fc.assert(
    fc.property(anyOpening, fc.nat(18), (start, kept) => {
      const { verdict, moves } = solve(start, 5000);
      fc.pre(verdict === 'won');
      const puzzle = withSpares(puzzleOf(start), kept);
      const path = [start];
      for (const move of moves) path.push(applyMove(path.at(-1)!, move));
      expect(path.map((layout) => byDepthFirst(puzzle, layout))).not.toContain('lost');
    }),
    runs(8),
  );
});

test('in the middle of a game it never contradicts the best-first search', () => {
  const verdicts = new Set<string>();
  fc.assert(
    fc.property(anyMiddle, (layout) => {
      const [{ verdict }, other] = [solve(layout, 5000), byBestFirst(puzzleOf(layout))];
      fc.pre(verdict !== 'unknown' && other !== undefined);
      verdicts.add(verdict);
      expect(verdict).toBe(other);
    }),
    runs(40),
  );
  expect(verdicts.size).toBe(2);
});

test.for([
  ['lost', 20028],
  ['lost', 20189],
  ['won', 20110],
] as const)('it calls %s deal %i, which takes best-first searches a million nodes', ([verdict, deal]) => {
  const whole = solve(opening(deal), 77_000);
  const split = new Solver(opening(deal), memory, { shortNodes: 0 });
  for (let slice = 0; slice < 1000; slice++) split.advance(77);
  expect(whole.verdict).toBe(verdict);
  expect(split.solution).toEqual(whole);
  expect(statusOf(after(opening(deal), whole.moves.join(' ')))).toBe(verdict === 'won' ? 'finished' : 'playing');
});

test('with too little memory to remember much, it still never calls a won deal lost', () => {
  const verdicts = [1, 3, 4, 20110].map((deal) => solve(opening(deal), 20_000, new SolverMemory(20_000)).verdict);
  expect(verdicts).toContain('won');
  expect(verdicts).not.toContain('lost');
});

test('an outcome holds for its own game, and for just the wastes that turning allows', () => {
  const wastes = Array.from({ length: 36 }, (_, waste) => waste).filter((waste) => waste === 0 || waste % 3 !== 0);
  const stateWith = (waste: number) => Object.assign(new State(), { waste });
  for (const noted of wastes) {
    const outcomes = new Outcomes(new Int32Array(64));
    outcomes.note(0, stateWith(noted), 'lost');
    outcomes.note(1, stateWith(noted), 'won');
    expect(wastes.map((waste) => [0, 1, 2].map((game) => outcomes.of(game, stateWith(waste))))).toEqual(
      wastes.map((waste) => [
        turnsTo(noted, waste) ? 'lost' : undefined,
        turnsTo(waste, noted) ? 'won' : undefined,
        undefined,
      ]),
    );
  }
});

test('the outcomes survive as their table grows over used memory, and none is made up', () => {
  const outcomes = new Outcomes(new Int32Array(1 << 18).fill(-1));
  const states = Array.from({ length: 20_000 }, (_, first) => Object.assign(new State(), { first }));
  for (const state of states.slice(0, 10_000)) outcomes.note(0, state, 'lost');
  const known = states.filter((state) => outcomes.of(0, state)).map(({ first }) => first);
  expect(known.length).toBeGreaterThan(9700);
  expect(known.at(-1)).toBe(9999);
});
