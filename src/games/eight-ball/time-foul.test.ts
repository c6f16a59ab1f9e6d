import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { distance } from './balls.ts';
import { play } from './frame.ts';
import { parseMove } from './moves.ts';
import { RULE_NAMES } from './referee/rule-sets.ts';
import { anyTrial, frameOf } from './testing/shots.ts';
import { moveOutOfTime } from './time-foul.ts';

test.each(RULE_NAMES)('under the %s rules, to run out of time on the break is a foul that passes the turn', (rules) => {
  const frame = frameOf({ rules, rack: 7 });
  const { standing, lastShot } = unwrap(play(frame, unwrap(parseMove(moveOutOfTime(frame)))));
  expect([standing.turn, lastShot!.foul !== null]).toEqual([1, true]);
});

test('a time foul leaves every ball where it lay, even from a cushion, a pocket’s mouth or a touching ball', () => {
  fc.assert(
    fc.property(anyTrial, ({ table, balls }) => {
      const frame = { ...frameOf({ rack: 0 }), table, balls };
      const after = unwrap(play(frame, moveOutOfTime(frame)));
      expect(after.lastShot).toMatchObject({ foul: 'nothing-hit', potted: [] });
      expect(distance(after.balls.white, balls.white)).toBeLessThan(1e-9);
      expect({ ...after.balls, white: balls.white }).toEqual(balls);
    }),
    { numRuns: 300 },
  );
});

test('a choice that runs out of time takes the colour with fewer balls left', () => {
  const frame = frameOf({
    balls: { white: [0, 0], black: [0.4, 0], red1: [0, 0.2], red2: [0, 0.3], yellow1: [0.2, 0] },
  });
  expect(moveOutOfTime({ ...frame, standing: { ...frame.standing, status: 'choosing' } })).toEqual({
    choose: 'yellow',
  });
});
