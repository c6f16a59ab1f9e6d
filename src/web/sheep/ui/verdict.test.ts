import { expect, test } from 'vitest';
import { leadersOf } from '../../../games/sheep/scoring.ts';
import { verdictOf } from './verdict.ts';
import { playerName } from './wording.ts';

test.each([
  [[-200], 0, 'Baa!', 'Player 1 got the sheep, and finished with −200 points.'],
  [[100, 1200], 1, 'Player 2 wins!', 'Player 2 got the sheep and won with 1,200 points.'],
  [[4000, 1200], 1, 'Player 1 wins!', 'Player 2 got the sheep, but Player 1 won with 4,000 points.'],
  [[900, 0, 900], 1, 'A tie!', 'Player 2 got the sheep, but Player 1 and Player 3 share the win with 900 points.'],
])('the ending of %j says who got the sheep and who won', (scores, shepherd, headline, sentence) => {
  expect(
    verdictOf(
      { scores, winners: leadersOf(scores) },
      shepherd,
      scores.map((_, player) => playerName(player)),
    ),
  ).toEqual({ headline, sentence });
});

test('an online game that runs out of time has a winner and no shepherd', () => {
  expect(verdictOf({ scores: [300, 100], winners: [0] }, null, ['Ann', 'Bob']).sentence).toBe(
    'Time ran out with no sheep popped, and Ann won with 300 points.',
  );
});
