import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictOn } from '../../core/rules/replay.ts';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { identifyRecord } from '../index.ts';
import { DECK, isRed, rankAbove, rankOf } from './cards.ts';
import { tableOf } from './layout.ts';
import { checkMove, legalMoves, moveBetween } from './legal.ts';
import { cardMove } from './moves.ts';
import { foundationCards } from './table.ts';
import { after, anyGame, peanutsWith, thirteenOutWith, WON_GAMES } from './testing/games.ts';

test('no run of legal moves loses or doubles a card', () => {
  fc.assert(
    fc.property(anyGame, (layouts) => {
      for (const layout of layouts) {
        const up = layout.foundations.flatMap((foundation) => foundationCards(layout, foundation));
        const cards = [...up, ...layout.columns.flat(), ...layout.reserve, ...layout.stock, ...layout.waste];
        expect(cards.sort().join()).toBe(DECK.toSorted().join());
      }
    }),
    { numRuns: 30 },
  );
});

test('every column is always one run, down in alternating colours', () => {
  fc.assert(
    fc.property(anyGame, (layouts) => {
      const pairs = layouts.flatMap(({ columns }) =>
        columns.flatMap((column) => column.slice(1).map((card, at) => [column[at]!, card] as const)),
      );
      expect(
        pairs.filter(([under, over]) => isRed(under) === isRed(over) || rankAbove(rankOf(over)) !== rankOf(under)),
      ).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('a view is plain JSON, and names no face-down card', () => {
  fc.assert(
    fc.property(anyGame, (layouts) => {
      const layout = layouts.at(-1)!;
      const text = JSON.stringify(tableOf(layout));
      const hidden = [
        ...layout.stock,
        ...layout.reserve.slice(0, layout.reserveFaceUp ? -1 : undefined),
        ...layout.waste.slice(0, -layout.variant.wasteShown),
      ];
      expect(hidden.filter((card) => text.includes(`"${card}"`))).toEqual([]);
      expect(JSON.parse(text)).toEqual(tableOf(layout));
    }),
    { numRuns: 30 },
  );
});

test('legalMoves lists exactly the moves that are allowed, and playing one leaves the old layout alone', () => {
  const everyMove = [
    ...DECK.flatMap((card) => (['F', 1, 2, 3, 4, 5, 6] as const).map((to) => cardMove(card, to))),
    'flip',
    'turn',
  ] as const;
  fc.assert(
    fc.property(anyGame, (layouts) => {
      const layout = layouts.at(-1)!;
      const copy = structuredClone(layout);
      const allowed = everyMove.filter((move) => checkMove(tableOf(layout), move).ok);
      expect(legalMoves(tableOf(layout)).sort()).toEqual(allowed.sort());
      for (const move of allowed) after(layout, move);
      expect(layout).toEqual(copy);
    }),
    { numRuns: 30 },
  );
});

test.for(WON_GAMES)('a recorded win of $game with $setup still scores 52', (won) => {
  const { game, record } = unwrap(identifyRecord(won));
  expect(unwrap(verdictOn(game, record)).report).toMatchObject({ status: 'finished', score: 52 });
});

test('from pile to pile means the exposed card if it fits, and else the group that does', () => {
  const peanuts = tableOf(after(peanutsWith({ columns: '9C 8H 7S 8D TH' }), '8H>1 7S>1'));
  expect([2, 4, 5].map((to) => unwrap(moveBetween(peanuts, 1, to)))).toEqual(['7S>2', '7S>4', '9C>5']);
  expect(moveBetween(peanuts, 2, 1)).toMatchObject(refusalFor('column is empty'));
  expect(moveBetween(peanuts, 'waste', 1)).toMatchObject(refusalFor('main pile first'));
  const out = tableOf(after(thirteenOutWith({ columns: '9C 8H 7S 9S', base: 'AS' }), '8H>1 7S>1'));
  expect(unwrap(moveBetween(out, 1, 4))).toBe('8H>4');
});
