import { expect, test } from 'vitest';
import { verdictOn } from '../../core/rules/replay.ts';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { BUILT_IN_LEVELS } from './built-in-levels.ts';
import { sheep } from './game.ts';
import { levelText } from './testing/worlds.ts';

const verdict = (setup: object, moves: unknown[]) =>
  verdictOn(sheep, { format: 1, game: 'sheep', engine: 1, setup, moves }, { withTrace: true });

/** The craft sits on the only square, so it pops a bubble every 12 ticks, and the one born at tick 300 is a sheep. */
const ONE_SQUARE = { seed: 1, players: 1, level: levelText(['1']), sheepTime: 5, sheepNumber: 1 };
const COAST = { player: 0, steer: 0, thrust: 0 };

test('a setup gets every default, and the text of its level', () => {
  expect(unwrap(sheep.parseSetup({ seed: 7, players: 2, colour: 'red' }))).toEqual({
    seed: 7,
    players: 2,
    level: BUILT_IN_LEVELS[0].text,
    sheepTime: 180,
    sheepNumber: 10,
  });
});

test.each([
  [{ seed: 0.5 }, /"seed"/],
  [{ players: 5 }, /"players".*1 to 4/],
  [{ sheepTime: 4 }, /"sheepTime"/],
  [{ sheepNumber: 101 }, /"sheepNumber"/],
  [{ level: 7 }, /"level" must be the text/],
  [{ level: '2 1 1\n13' }, /^In "level", line 2: Square 2/],
])('the setup %j is refused by name', (change, why) => {
  expect(sheep.parseSetup({ ...ONE_SQUARE, ...change })).toEqual(refusalFor(why));
});

test.each([
  ['flip', /A move is an object/],
  [{ tick: 1_000_001 }, /"tick"/],
  [{ tick: 20, thrust: 1 }, /"player"/],
  [{ ...COAST, tick: 20, steer: 1.5 }, /"steer"/],
  [{ ...COAST, tick: 20, player: 1 }, /no player 1/],
  [{ tick: 9 }, /in order of tick/],
  [{ ...COAST, tick: 313 }, /ended at tick 312/],
])('the move %j is refused with its index', (move, why) => {
  expect(verdict(ONE_SQUARE, [{ tick: 10 }, move])).toEqual({ ok: false, move: 1, why: expect.stringMatching(why) });
});

test.each([1, 2, 3, 4])('a game of %i has a craft and a score for each player', (players) => {
  const { report } = unwrap(verdict({ seed: 1, players }, [{ tick: 1 }]));
  expect(report).toMatchObject({ scores: Array(players).fill(0), players: { length: players } });
});

test('a bare tick stops at the end of the game, and nothing may follow it', () => {
  const { report, sentence, trace } = unwrap(verdict(ONE_SQUARE, [{ tick: 9999 }]));
  expect(report).toMatchObject({ status: 'finished', tick: 312, scores: [24 * 3600 + 1000 + 1000], winners: [0] });
  expect(sentence).toMatch(/Player 0 got.*0:05.*player 0 won.*88400/);
  expect(trace).toContainEqual({ tick: 300, type: 'sheep-time' });
  expect(trace?.at(-1)).toEqual({ tick: 312, type: 'pop', player: 0, animal: 'sheep', points: 1000 });
  expect(verdict(ONE_SQUARE, [{ tick: 9999 }, { tick: 9999 }])).toMatchObject({ ok: false, move: 1 });
});

test('controls hold from their tick until they are changed', () => {
  const falls = (moves: object[]) =>
    unwrap(verdict(ONE_SQUARE, moves)).trace?.filter((entry) => 'type' in entry && entry.type === 'fall');
  const ahead = { ...COAST, tick: 30, thrust: 1 };
  expect(falls([ahead, { tick: 250 }])).toMatchObject([{ tick: 51, player: 0, points: -1000 }, { tick: 192 }]);
  expect(falls([ahead, { ...COAST, tick: 60 }, { tick: 250 }])).toHaveLength(1);
});
