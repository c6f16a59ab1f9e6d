import { expect, test } from 'vitest';
import { scoreOf, statusOf, tableOf } from '../patience/layout.ts';
import { after, peanutsWith, reasonFor, words } from '../patience/testing/games.ts';

test('the deal is 5 columns, a draw pile of 11 with its top showing, and a main pile of 36', () => {
  expect(tableOf(peanutsWith({ columns: '2C 3C 4C 5C 6C', reserve: 'KH' }))).toMatchObject({
    columns: [['2C'], ['3C'], ['4C'], ['5C'], ['6C']],
    reserve: { count: 11, top: 'KH' },
    stock: 36,
  });
});

test.each([
  ['7D>2', /7♦.*black 8/],
  ['KS>4', /Nothing.*A♥/],
  ['KS>1', /K♠.*empty column/],
  ['7D>F', /7♦.*suit spot starts.*A♦/],
  ['AH>F 8H>F', /8♥.*suit spot needs.*2♥/],
  ['AH>F AH>4', /back from.*suit spot/],
  ['8H>5 7S>5 8H>2', /8♥.*buried/],
  ['QD>1', /Q♦.*not on top/],
  ['flip', /draw pile.*face up/],
])('%s is refused in the words of the game', (moves, why) => {
  expect(reasonFor(peanutsWith({ columns: '7D 8H KS AH 9C', reserve: '7S' }), moves)).toMatch(why);
});

test('a suit spot takes its suit from the Ace up, for a point a card', () => {
  const layout = after(peanutsWith({ columns: 'AS 3S 2H', reserve: '2S' }), 'AS>F 2S>F 3S>F');
  expect([scoreOf(layout), reasonFor(layout, '2H>F')]).toEqual([3, expect.stringContaining('starts with the A♥')]);
});

test("playing the draw pile's top card shows the next", () => {
  const { reserve } = tableOf(after(peanutsWith({ columns: '8S', reserve: '7H KD' }), '7H>1'));
  expect(reserve).toEqual({ count: 10, top: 'KD' });
});

test('the main pile deals in threes, and taking a card shifts the groups of the next pass', () => {
  const layout = peanutsWith({ stock: '9D 8D AS 7D 6D 5D' });
  const topAfter = (moves: string) => after(layout, moves).waste.at(-1);
  expect(['turn', 'turn turn', 'turn AS>F'].map(topAfter)).toEqual(['AS', '5D', '8D']);
  expect(reasonFor(layout, 'turn 8D>F')).toMatch(/not on top/);
  const wholePass = 'turn '.repeat(13);
  expect([topAfter(`turn ${wholePass}`), topAfter(`turn AS>F ${wholePass}`)]).toEqual(['AS', '7D']);
});

test('a whole column moves as one, and leaves a gap that is not refilled', () => {
  const { columns } = after(peanutsWith({ columns: '9C 8H 7S 2D TH' }), '8H>1 7S>1 9C>5');
  expect(columns).toEqual([[], [], [], ['2D'], words('TH 9C 8H 7S')]);
});

test('below 4 cards the main pile shows its bottom card, and no longer deals', () => {
  const four = { ...peanutsWith({ stock: 'AS 5H 6H 7H' }), waste: words('AS'), stock: words('7H 6H 5H') };
  expect(tableOf(after(four, 'AS>F'))).toMatchObject({ stock: 0, waste: { count: 3, shown: ['7H'] } });
  expect(reasonFor(four, 'AS>F turn')).toMatch(/too small to deal/);
});

test("the draw pile's last card ends the game at once, and counts", () => {
  const spades = 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS';
  const end = after(peanutsWith({ reserve: spades }), spades.replaceAll('S', 'S>F'));
  expect([statusOf(end), scoreOf(end), reasonFor(end, 'turn')]).toEqual([
    'finished',
    11,
    expect.stringContaining('game is over'),
  ]);
});

test('running out of time scores no points', () => {
  const end = after(peanutsWith({ columns: 'AS' }), 'AS>F timeout');
  expect([statusOf(end), scoreOf(end)]).toEqual(['timeout', 0]);
});
