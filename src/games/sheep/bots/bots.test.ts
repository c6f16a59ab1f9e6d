import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../core/rules/replay.ts';
import { unwrap } from '../../../core/result.ts';
import { BUILT_IN_LEVELS } from '../built-in-levels.ts';
import { sheep } from '../game.ts';
import { GRID, parseLevel } from '../level.ts';
import { spawnAreaOf } from '../spawn-area.ts';
import { idler, shover } from '../testing/sparring.ts';
import { field, levelText, ripe, run, staged, worldWith } from '../testing/worlds.ts';
import { SHEEP_BOT_LEVELS } from './bot.ts';
import { guarded } from './guard.ts';
import { playMatch } from './match.ts';
import { findRoute } from './routes.ts';
import { wantsSheep } from './tactics.ts';

const BRIEF = { seed: 1, level: BUILT_IN_LEVELS[0].text, sheepTime: 30, sheepNumber: 10 };

const anyRows = fc
  .integer({ min: 1, max: 12 })
  .chain((width) => fc.array(fc.stringMatching(new RegExp(`^(0|1|1|1|2){${width}}$`)), { minLength: 1, maxLength: 12 }))
  .filter((rows) => rows.join('').includes('1'));

test('a route goes round walls and holes to the goal that is nearest by flight', () => {
  const level = unwrap(parseLevel(levelText(['1211', '1011', '1111'])));
  const [behindTheWall, alongTheFloor] = [ripe(2.5, 0.5), ripe(1.5, 2.5)];
  expect(findRoute(level, { x: 0.5, y: 0.5 }, [behindTheWall, alongTheFloor], [])?.points).toEqual([
    { x: 0.5, y: 0.5 },
    { x: 0.5, y: 1.5 },
    { x: 0.5, y: 2.5 },
    alongTheFloor,
  ]);
});

test('there is no route across a hole, or between squares that meet at a corner', () => {
  const level = unwrap(parseLevel(levelText(['101', '010'])));
  expect(findRoute(level, { x: 0.5, y: 0.5 }, [ripe(2.5, 0.5), ripe(1.5, 1.5)], [])).toBeUndefined();
});

test('a guarded craft never falls, however it is steered', () => {
  fc.assert(
    fc.property(anyRows, fc.array(fc.constantFrom(-1, 0, 1), { minLength: 20 }), (rows, steers) => {
      const world = worldWith({ level: levelText(rows) });
      const events = steers
        .flatMap((steer) => Array(8).fill(steer))
        .flatMap((steer) => run(world, 4, guarded(world.level, world.crafts[0]!, { steer, thrust: 1 })));
      expect(events.filter(({ type }) => type === 'fall')).toEqual([]);
    }),
  );
});

test.each([
  ['it wins', [500, 1400], 0, true],
  ['it would only tie', [500, 1500], 0, false],
  ['it would lose, and can catch up', [500, 3000], 0, false],
  ['it is too far behind', [500, 9000], 0, true],
  ['it has hoped for two minutes', [500, 1500], 120, true],
])('a bot decides on the sheep when %s', (_, scores, secondsLate, isWanted) => {
  const world = staged(field(9), [[1, 1]]);
  const view = { ...world, scores, tick: (180 + secondsLate) * 60, bubbles: [ripe(5, 5, 'sheep'), ripe(7, 7)] };
  expect(wantsSheep(view, 0, { sheepTime: 180, sheepNumber: 10 })).toBe(isWanted);
});

test('a game among bots ends on any level', () => {
  const bots = fc.array(fc.constantFrom(...SHEEP_BOT_LEVELS), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyRows, fc.integer({ min: 1, max: 6 }), bots, fc.nat(), (rows, bubbles, players, seed) => {
      const { world } = playMatch({ seed, level: levelText(rows, bubbles), sheepTime: 5, sheepNumber: 3 }, players);
      expect(world.shepherd).not.toBeNull();
    }),
    { numRuns: 40 },
  );
});

test("a bots' game replays to the same end, and comes again from its seed", () => {
  const { record, world } = playMatch(BRIEF, ['hard', 'medium', 'easy']);
  expect(unwrap(replay(sheep, record)).state.world).toEqual(world);
  expect(playMatch(BRIEF, ['hard', 'medium', 'easy']).record).toEqual(record);
});

test.each(BUILT_IN_LEVELS)('all of $name is in reach, and a hard bot plays it alone without a fall', ({ text }) => {
  const { world, falls, pops } = playMatch({ ...BRIEF, level: text }, ['hard']);
  expect(spawnAreaOf(world.level).size).toBe(world.level.cells.filter((cell) => cell === GRID).length);
  expect(falls).toEqual([0]);
  expect(pops[0]).toBeGreaterThan(10);
});

test.each([
  ['hard', 'easy', 'easy'],
  ['medium', 'an idle seat', idler],
  ['medium', 'a bot that only shoves', shover],
] as const)('%s beats %s', (bot, _, rival) => {
  const { scores } = playMatch({ ...BRIEF, sheepTime: 180 }, [bot, rival]).world;
  expect(scores[0]).toBeGreaterThan(scores[1]!);
});
