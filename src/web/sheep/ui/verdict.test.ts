import { expect, test } from 'vitest';
import { leadersOf } from '../../../games/sheep/scoring.ts';
import { verdictOf } from './verdict.ts';
import { playerName } from './wording.ts';

test.each([
  [[-200], 0, 'Baa!', /Player 1 got.*finished.*−200/],
  [[100, 1200], 1, 'Player 2 wins!', /Player 2 got.* and won.*1,200/],
  [[4000, 1200], 1, 'Player 1 wins!', /Player 2 got.*Player 1 won.*4,000/],
  [[900, 0, 900], 1, 'A tie!', /Player 2 got.*Player 1 and Player 3 share.*900/],
])('the ending of %j says who got the sheep and who won', (scores, shepherd, headline, sentence) => {
  expect(
    verdictOf(
      { scores, winners: leadersOf(scores) },
      shepherd,
      scores.map((_, player) => playerName(player)),
    ),
  ).toEqual({ headline, sentence: expect.stringMatching(sentence) });
});

test('an online game that runs out of time has a winner and no shepherd', () => {
  expect(verdictOf({ scores: [300, 100], winners: [0] }, null, ['Ann', 'Bob']).sentence).toMatch(
    /Time ran out.*Ann won.*300/,
  );
});
