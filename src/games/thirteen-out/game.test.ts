import { expect, test } from 'vitest';
import { refusalFor } from '../../core/testing/refusal.ts';
import { tableOf } from '../patience/layout.ts';
import { after, reasonFor, thirteenOutWith, words } from '../patience/testing/games.ts';
import { thirteenOut } from './game.ts';

test('the deal is 13 cards face down, 4 columns of one card, one card on a foundation, and a deck of 34', () => {
  expect(tableOf(thirteenOutWith({ columns: '2C 3C 4C 5C', base: '9H' }))).toMatchObject({
    reserve: { count: 13, top: null },
    columns: [['2C'], ['3C'], ['4C'], ['5C']],
    score: 1,
    stock: 34,
    waste: { count: 0 },
  });
});

test('a foundation takes the next card of its suit from a column, the deck or the 13 Out pile', () => {
  const layout = thirteenOutWith({ columns: '6S 7H 9S', reserve: '7S', stock: '2D 3D 8S', base: '5S' });
  expect(tableOf(after(layout, '6S>F flip 7S>F turn 8S>F')).foundations[0]).toEqual({ suit: 'S', count: 4 });
  for (const move of ['7H>F', '9S>F']) expect(reasonFor(layout, `6S>F ${move}`)).toMatch(/must wait/);
});

test('cards go to a foundation one at a time, and never come back', () => {
  const layout = thirteenOutWith({ columns: '6S 5H 7D', base: '5S' });
  expect(reasonFor(layout, '5H>1 6S>F')).toMatch(/one at a time/);
  expect(reasonFor(layout, '6S>F 6S>3')).toMatch(/back from.*foundation/);
});

test('a column takes the next lower card of the other colour from a column, the deck or the 13 Out pile', () => {
  const layout = thirteenOutWith({ columns: '9C 8H 8S 7D', reserve: '7S', stock: '2D 3D 6H', base: 'AS' });
  expect(after(layout, '8H>1 flip 7S>1 turn 6H>1').columns[0]).toEqual(words('9C 8H 7S 6H'));
  for (const move of ['8S>1', '7D>1']) expect(reasonFor(layout, move)).toMatch(/needs a/);
});

test('an empty column is not refilled, and takes any card', () => {
  const layout = after(thirteenOutWith({ columns: '9C 8H 3D', base: 'AS' }), '8H>1');
  expect([layout.columns[1], after(layout, '3D>2').columns[1]]).toEqual([[], ['3D']]);
});

test('the deck can be turned over again and again', () => {
  const layout = thirteenOutWith({});
  expect(after(layout, 'turn '.repeat(13 * 20))).toEqual(layout);
});

test('the dealt card starts the leftmost foundation, and sets the rank of the others', () => {
  const layout = thirteenOutWith({ columns: 'KS AS QH 2H', base: 'QS' });
  expect(tableOf(layout).foundations[0]).toEqual({ suit: 'S', count: 1 });
  expect(tableOf(after(layout, 'KS>F AS>F QH>F')).score).toBe(4);
  expect(reasonFor(layout, '2H>F')).toMatch(/2♥.*foundation starts.*Q♥/);
});

test.for([
  ['straight3', 'turn', '2C 3C 4C'],
  ['reverse3', 'turn', '4C 3C 2C'],
  ['reverse3', 'turn '.repeat(14), '2C 3C 4C'],
  ['draw1', 'turn turn', '2C 3C'],
])('%s deals in its own order', ([draw, moves, waste]) => {
  expect(after(thirteenOutWith({ stock: '2C 3C 4C' }, { draw }), moves!).waste).toEqual(words(waste));
});

test('each card of the 13 Out pile needs a flip', () => {
  const layout = thirteenOutWith({ reserve: '6S 7S', base: '5S' });
  expect(reasonFor(layout, '6S>F')).toMatch(/not on top/);
  expect(tableOf(after(layout, 'flip 6S>F')).reserve).toEqual({ count: 12, top: null });
});

test('a King goes on an Ace, and any part of a run moves', () => {
  const layout = thirteenOutWith({ columns: 'AH KS QD AD', base: 'AS' });
  expect(after(layout, 'KS>1 QD>1 KS>4').columns).toEqual([['AH'], [], [], words('AD KS QD')]);
});

test('Canfield rules show the reserve, refill a column, and build nothing on the base rank', () => {
  const layout = thirteenOutWith({ columns: '5D 4C AH KS', reserve: '9H', base: '5S' }, { rules: 'canfield' });
  expect(after(layout, 'KS>3').columns[3]).toEqual(['9H']);
  expect(reasonFor(layout, '4C>1')).toMatch(/Nothing.*5♦/);
});

test('there is no clock to run out', () => {
  expect(reasonFor(thirteenOutWith({}), 'timeout')).toMatch(/no clock/);
});

test('a setup gets every default, and an unknown draw mode is refused by name', () => {
  expect(thirteenOut.parseSetup({ deal: 7, felt: 'red' })).toEqual({
    ok: true,
    value: { deal: 7, draw: 'straight3', rules: 'manual' },
  });
  expect(thirteenOut.parseSetup({ deal: 7, draw: 'draw2' })).toMatchObject(
    refusalFor(/"draw".*"straight3".*"reverse3".*"draw1"/),
  );
});
