import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foresee } from './foresee.ts';
import { applyMove, tableOf } from './layout.ts';
import { legalMoves } from './legal.ts';
import { isCardMove } from './moves.ts';
import { anyGame } from './testing/games.ts';

test('a foreseen card lies where the rules then put it', () => {
  fc.assert(
    fc.property(anyGame, (layouts) => {
      for (const layout of layouts.filter(({ variant }, index) => index % 5 === 0 && !variant.refillsColumns)) {
        const table = tableOf(layout);
        for (const move of legalMoves(table).filter((each) => isCardMove(each) || table.stock === 0)) {
          const { reserve, waste, stock, status: _, ...rest } = foresee(table, move);
          const real = tableOf(applyMove(layout, move));
          expect(real).toMatchObject({ ...rest, reserve: { count: reserve.count } });
          expect(real.stock + real.waste.count).toBe(stock + waste.count);
          expect(real.waste.shown.slice(real.waste.shown.length - waste.shown.length)).toEqual(waste.shown);
        }
      }
    }),
    { numRuns: 15 },
  );
});
