import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEBIBYTE } from '../../../core/limits.ts';
import { automaticMove, type Assistance } from './auto-moves.ts';
import { tableOf, type Layout } from '../layout.ts';
import { Solver, SolverMemory } from '../solver/solver.ts';
import { after, peanutsWith, thirteenOutWith, words } from '../testing/games.ts';
import { anySmallLayout } from '../testing/small-layouts.ts';

const NONE: Assistance = { sendsSafeCardsUp: false, flipsReserve: false, finishes: false };
const ALL: Assistance = { sendsSafeCardsUp: true, flipsReserve: true, finishes: true };
const safeMove = (layout: Layout) => automaticMove(tableOf(layout), { ...NONE, sendsSafeCardsUp: true });

test('an Ace is safe in Peanuts, and a base card only under Canfield rules', () => {
  const named = { columns: '5H 9C 9D 9H', base: '5S', reserve: 'KS' };
  const layouts = [
    peanutsWith({ columns: 'AS 9C 9D 9H 9S' }),
    thirteenOutWith(named),
    thirteenOutWith(named, { rules: 'canfield' }),
  ];
  expect(layouts.map(safeMove)).toEqual(['AS>F', undefined, '5H>F']);
});

test("it never takes a card from the waste in threes, or Peanuts' last card", () => {
  const cards = { columns: '9C 9D 9H 9S TS', stock: 'KC KD AS', reserve: 'KS' };
  expect(safeMove(after(peanutsWith(cards), 'turn'))).toBeUndefined();
  expect(safeMove({ ...peanutsWith(cards), reserve: words('AH') })).toBeUndefined();
});

test('with everything switched off it plays nothing, and it flips only when asked to', () => {
  const table = tableOf(thirteenOutWith({}));
  expect([automaticMove(table, NONE), automaticMove(table, { ...NONE, flipsReserve: true })]).toEqual([
    undefined,
    'flip',
  ]);
});

test('no automatic move ever loses a game or a point', () => {
  const memory = new SolverMemory(16 * MEBIBYTE);
  const best = (layout: Layout) => {
    const solver = new Solver(layout, memory);
    solver.advance(200_000);
    return solver.solution.score;
  };
  fc.assert(
    fc.property(anySmallLayout, (layout) => {
      const move = automaticMove(tableOf(layout), { ...ALL, flipsReserve: false });
      fc.pre(move !== undefined);
      expect(best(after(layout, move))).toBe(best(layout));
    }),
  );
});
