import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { thirteenOutWith } from '../../games/patience/testing/games.ts';
import { RANKS, type Card } from '../../games/patience/cards.ts';
import { tableOf } from '../../games/patience/layout.ts';
import { CHARSETS } from '../ansi/charset.ts';
import { keysFor, moveNamed } from './pile-keys.ts';
import { startCall, startGame } from '../testing/test-call.ts';
import { wonGame } from '../testing/won-games.ts';

// Deal 617 starts from Queens, with 8♥ A♠ K♥ 10♥ in its columns and the 6♦ on its 13 Out pile.
const game = '13out';

test('the 13 Out pile lies face down until F turns it up, and then F moves its card', async () => {
  const call = await startGame({ game });
  expect(call.terminal.text).not.toContain('6♦');
  expect(await call.type('f')).toContain('6♦');
  expect(await call.type('fa')).toMatch(/6♦.*black 7/);
  await call.type('QY');
  expect(call.games()).toEqual([['flip']]);
});

test('the waste fans three cards, and empty foundations show the rank that starts them', async () => {
  const call = await startGame({ game });
  expect(await call.type('   ')).toMatch(/K♦.*5♥.*9♠/);
  expect(call.terminal.rows[2]).toMatch(/(│ {2}Q {2}│.*){3}/);
});

test('the letter of a column again takes one card more, for an empty column', async () => {
  const call = await startGame({ game });
  expect(await call.type('CBBB')).toContain('Moving 2 cards, from the A♠ down');
  expect(await call.type('B')).not.toContain('Moving');
  await call.type('BC', 'CB', 'QY');
  expect(call.games()).toEqual([['KH>2', 'AS>3', 'KH>2']]);
});

test('every run of a column has keys that send it to an empty one', () => {
  const run: Card[] = ['9S', '8H', '7C'];
  const table = tableOf({ ...thirteenOutWith({}), columns: [run, [], ['2D'], ['2H']] });
  expect(run.map((card) => keysFor(table, `${card}>2`))).toEqual(['AAAB', 'AAB', 'AB']);
  expect([3, 2, 1].map((taken) => unwrap(moveNamed(table, 1, taken, 2)))).toEqual(['9S>2', '8H>2', '7C>2']);
});

test('a column that outgrows the table folds, and still shows its first and last cards', async () => {
  const long = Array.from({ length: 20 }, (_, index): Card => `${RANKS[12 - (index % 13)]!}${index % 2 ? 'D' : 'C'}`);
  const view = tableOf({ ...thirteenOutWith({}), columns: [long, [], [], []] });
  const { terminal } = await startGame({
    game,
    through: (session) => ({ ...session, snapshot: () => ({ ...session.snapshot(), view }) }),
  });
  const { x, y } = terminal.find('+7');
  const shown = terminal.rows.slice(y - 1, y + 13).map((row) => /^[+\w]+/.exec(row.slice(x))?.[0]);
  expect(shown.join(' ')).toBe('K +7 5 4 3 2 A K Q J 10 9 8 7');
});

test.each([1, 2, 3])('a win by the keys alone is ranked (game %i)', async (index) => {
  const { deal, draw, keys, moves } = wonGame(index);
  const call = await startGame({ game, deal, draw });
  expect(await call.type('U', ...keys)).toContain('ALL OUT!');
  expect(call.ranked).toMatchObject([{ draw, score: 52, record: { moves } }]);
});

test.each([' U', 'H'])('a win after %j is not ranked, and says so', async (help) => {
  const { deal, keys, moves } = wonGame(1);
  const call = await startGame({ game, deal });
  expect(await call.type(help, ...keys)).toContain('does not count');
  expect([call.games(), call.ranked]).toEqual([[moves], []]);
});

test('typing what each hint says wins the game', async () => {
  const call = await startGame({ game, deal: wonGame(3).deal, draw: 'draw1', charset: 'ascii' });
  for (let moves = 0; moves < 500 && !call.terminal.text.includes('ALL OUT!'); moves++) {
    await call.type('H');
    const [, keys] = /Type (\w+)\./.exec(await call.think(/Type \w+\./))!;
    await call.type(keys!.replace('Space', ' '));
  }
  expect(call.terminal.text).toContain('ALL OUT!');
});

test('keys go on while the solver thinks, and a hint for an old table never shows', async () => {
  const call = await startGame({ game });
  await call.type('H ');
  expect(await call.wait(0.5)).not.toMatch(/Looking|Type \w+\./);
});

test('Peanuts has no undo and no hint', async () => {
  const call = await startGame();
  await call.type(' UHQY');
  expect(call.games()).toEqual([['turn', 'timeout']]);
});

test('a draw mode from the options holds from the next deal', async () => {
  const call = await startGame({ game });
  expect(await call.type('OD\r')).toContain('Straight 3');
  expect(await call.type('NY')).toContain('Draw 1');
});

test("with no clock of its own, it shows the caller's minutes, and their seconds at the end", async () => {
  const call = await startGame({ game, secondsLeft: 180 });
  expect(call.terminal.text).toMatch(/BBS CLOCK[^]*3 min/);
  expect(await call.wait(60)).toContain('2 min');
  expect(await call.wait(61)).toContain('00:59');
});

test.each(CHARSETS)('every screen fits in %s', async (charset) => {
  const { deal, keys } = wonGame(1);
  const call = await startCall({ game, deal, charset, colour: charset !== 'utf8' });
  for (const typed of ['O', 'x', 'x', '?', 'xM', keys.join(''), 'Q']) {
    await call.type(typed);
    expect(call.terminal.fits).toBe(true);
  }
});

test.each([1, 2, 3])('an average move costs at most 150 bytes (game %i)', async (index) => {
  const { deal, draw, keys } = wonGame(index);
  const call = await startGame({ game, deal, draw, charset: 'cp437' });
  const before = call.terminal.bytes.length;
  for (const key of keys.slice(0, -1).join('')) await call.type(key);
  const average = (call.terminal.bytes.length - before) / (keys.length - 1);
  expect(average).toBeLessThanOrEqual(150);
});
