import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANIMAL_NAMES, type AnimalName } from '../../../core/animals.ts';
import { unwrap } from '../../../core/result.ts';
import { verdictOn } from '../../../core/rules/replay.ts';
import { identifyRecord } from '../../index.ts';
import { BUILT_IN_LEVELS } from '../built-in-levels.ts';
import { cellAt, GRID, parseLevel, WALL } from '../level.ts';
import { spawnAreaOf } from '../spawn-area.ts';
import { field, levelText } from '../testing/worlds.ts';
import { cupStandings } from './cup.ts';
import { DASH_WAIT } from './flight.ts';
import { Floor, WAVE_TICKS } from './floor.ts';
import { playRound } from './match.ts';
import { partyRules } from './rules.ts';
import { FINAL_TICK, POINTS, SHEEP_TICK } from './scoring.ts';
import { HANDS_OFF, levelOfRound, type PartyControls } from './setup.ts';
import { isOver, type RoundEvent } from './world.ts';

type Place = readonly [x: number, y: number];

/** Two craft at rest on a field of 20 squares, with their powers ready. The other bubbles are out of the way. */
function scene(animal: AnimalName, first: Place, second: Place, bubble: Place = [1.5, 1.5]) {
  const animals = [ANIMAL_NAMES.indexOf(animal), ANIMAL_NAMES.indexOf(animal === 'fox' ? 'frog' : 'fox')];
  const world = partyRules.start({ mode: 'party', seed: 1, players: 2, level: levelText(field(20), 1), animals });
  for (const [player, [x, y]] of [first, second].entries())
    Object.assign(world.crafts[player]!, { x, y, powerWait: 0 });
  world.bubbles[0] = { x: bubble[0], y: bubble[1], animal: 'pig', born: -100 };
  const run = (ticks: number, mine: Partial<PartyControls> = {}, theirs: Partial<PartyControls> = {}): RoundEvent[] =>
    Array.from({ length: ticks }, () =>
      partyRules.step(world, [
        { ...HANDS_OFF, ...mine },
        { ...HANDS_OFF, ...theirs },
      ]),
    ).flat();
  return { world, run };
}

test('a craft moves the way that the stick points on the very next tick, however it faces', () => {
  const { world, run } = scene('pig', [10, 10], [3, 17]);
  Object.assign(world.crafts[0]!, { headingX: 1, headingY: 0 });
  run(1, { x: -1 });
  expect(world.crafts[0]!.x).toBeLessThan(10);
  expect(world.crafts[0]!.y).toBe(10);
});

test('a dash covers ground, and cannot be used again until its wait is over', () => {
  const { world, run } = scene('pig', [3, 10], [3, 17]);
  run(10, { x: 1, dash: 1 });
  expect(world.crafts[0]!.x).toBeGreaterThan(5.5);
  expect(run(DASH_WAIT - 10, { dash: 1 })).toEqual([]);
  expect(run(1, { dash: 1 })).toMatchObject([{ type: 'dash' }]);
});

describe('a shove', () => {
  test.each([
    { scores: [1000, 900], after: [1000 + POINTS.shove, 900 + POINTS.fall] },
    { scores: [900, 1000], after: [900 + POINTS.crown, 1000 + POINTS.fall] },
    { scores: [0, 0], after: [POINTS.shove, 0] },
  ])('off the edge takes $scores to $after', ({ scores, after }) => {
    const { world, run } = scene('pig', [15, 10], [17.5, 10]);
    world.scores.splice(0, 2, ...scores);
    run(1, { x: 1, dash: 1 });
    expect(run(60)).toContainEqual(expect.objectContaining({ type: 'credit', player: 0, rival: 1 }));
    expect(world.scores).toEqual(after);
  });

  test('earns nothing from a fall that comes much later', () => {
    const { world, run } = scene('pig', [4, 10], [6.5, 10]);
    run(1, { x: 1, dash: 1 });
    run(150);
    expect(run(150, {}, { x: 1 })).toContainEqual(expect.objectContaining({ type: 'fall', player: 1 }));
    expect(world.deeds[0]!.shoves).toBe(0);
  });
});

test.each([
  [200, 100],
  [300, 200],
  [800, 300],
])('%i behind the leader, a bubble scores %i', (gap, points) => {
  const { world, run } = scene('pig', [10, 10], [3, 17], [10.5, 10]);
  world.scores[1] = gap;
  expect(run(1)).toMatchObject([{ type: 'pop', player: 0, points }]);
});

describe('the power of the', () => {
  test('donkey throws a rival that it does not touch', () => {
    const { world, run } = scene('donkey', [8, 10], [11, 10]);
    run(30, { power: 1 });
    expect([world.crafts[1]!.x > 14, world.scores[0]]).toEqual([true, POINTS.hit]);
  });

  test('cow is not moved by a dash', () => {
    const { world, run } = scene('cow', [10, 10], [12, 10]);
    run(20, { power: 1 }, { x: -1, dash: 1 });
    expect([world.crafts[0]!.x, world.crafts[1]!.x > 12]).toEqual([10, true]);
  });

  test.each(['pig', 'frog'] as const)('%s pops a bubble from afar, but no sheep', (animal) => {
    const { run } = scene(animal, [10, 10], [3, 17], [12, 10]);
    expect(run(1, { power: 1 })).toMatchObject([{ type: 'power' }, { type: 'pop', player: 0 }]);
    const other = scene(animal, [10, 10], [3, 17], [12, 10]);
    other.world.bubbles[0] = { ...other.world.bubbles[0]!, animal: 'sheep' };
    other.run(1, { power: 1 });
    expect(other.world.scores).toEqual([0, 0]);
  });

  test('sheep doubles a pop', () => {
    const { world, run } = scene('sheep', [10, 10], [3, 17], [10.5, 10]);
    run(1, { power: 1 });
    expect(world.scores[0]).toBe(2 * POINTS.bubble);
  });

  test('duck holds it over a hole, until it runs out', () => {
    const { world, run } = scene('duck', [20.5, 10], [3, 17]);
    run(200, { power: 1 });
    expect(world.deeds[0]!.falls).toBe(0);
    run(50);
    expect(world.deeds[0]!.falls).toBe(1);
  });

  test('rabbit stuns a rival', () => {
    const { world, run } = scene('rabbit', [8, 10], [11, 10]);
    run(1, { power: 1 });
    run(60, {}, { x: 1, dash: 1 });
    expect(world.crafts[1]!.x).toBe(11);
  });

  test('fox takes only what a rival has', () => {
    for (const had of [0, 400]) {
      const { world, run } = scene('fox', [8, 10], [3, 17]);
      world.scores[1] = had;
      run(1, { power: 1 });
      expect(world.scores).toEqual(had ? [POINTS.theft, had - POINTS.theft] : [0, 0]);
    }
  });
});

test.each(BUILT_IN_LEVELS)('$name crumbles only where it has cracked, and stays in one piece', ({ text }) => {
  const whole = unwrap(parseLevel(text));
  const floor = new Floor(whole);
  expect(floor.at(SHEEP_TICK + WAVE_TICKS - 1).level).toEqual(whole);
  for (let tick = SHEEP_TICK; tick < FINAL_TICK; tick += WAVE_TICKS) {
    const [{ level, cracked }, next] = [floor.at(tick), floor.at(tick + WAVE_TICKS).level];
    const gone = [...level.cells.keys()].filter((square) => level.cells[square] !== next.cells[square]);
    expect(gone).toEqual(cracked.map(({ x, y }) => y * level.width + x));
    expect(spawnAreaOf(next).size).toBe(next.cells.filter((cell) => cell === GRID).length);
  }
  expect(floor.at(FINAL_TICK).spawnArea.size).toBeLessThan(spawnAreaOf(whole).size / 3);
});

test('any steering ends in 60 to 90 seconds, with no craft in a wall and no score below 0', () => {
  const axis = fc.constantFrom(-1, -0.5, 0, 1e-300, 1);
  const controls = fc.record({ x: axis, y: axis, dash: fc.nat(1), power: fc.nat(1) });
  const levels = fc.constantFrom('1 1 1\n1', '3 3 9\n222\n212\n222', ...BUILT_IN_LEVELS.map(({ text }) => text));
  const property = fc.property(fc.nat(), levels, fc.array(controls, { minLength: 11 }), (seed, level, moves) => {
    const world = partyRules.start({ mode: 'party', seed, players: 8, level, animals: [...ANIMAL_NAMES.keys()] });
    let isSound = true;
    while (!isOver(world)) {
      partyRules.step(
        world,
        world.crafts.map((_, player) => moves[(player + (world.tick >> 5)) % moves.length]!),
      );
      const floor = world.floor.at(world.tick).level;
      isSound &&= world.crafts.every(({ x, y }) => Number.isFinite(x + y) && cellAt(floor, x, y) !== WALL);
    }
    expect([isSound, world.tick > SHEEP_TICK, world.tick <= FINAL_TICK]).toEqual([true, true, true]);
    expect(Math.min(...world.scores)).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { numRuns: 12 });
});

describe('a record', () => {
  const verdict = (raw: unknown) => {
    const { game, record } = unwrap(identifyRecord(raw));
    return verdictOn(game, record);
  };

  test('of eight bots replays to the same end, at the third sheep', () => {
    const { record, world, winners } = playRound(3, levelOfRound(2).text, Array(8).fill('medium'));
    const { report } = unwrap(verdict(JSON.parse(JSON.stringify(record))));
    expect(report).toMatchObject({
      mode: 'party',
      status: 'finished',
      tick: world.tick,
      scores: world.scores,
      winners,
    });
    expect(world.deeds.reduce((sum, { sheep }) => sum + sheep, 0)).toBe(3);
  });

  test.each([
    [{ players: 9 }, /"players" must be a whole number from 2 to 8/],
    [{ animals: [1, 1] }, /"animals" must be a list with a different number/],
    [{ mode: 'Party' }, /"mode" must be "2001", "party" or "trial"/],
    [{ mode: '2001', players: 5 }, /from 1 to 4/],
  ])('with %j is refused', (change, why) => {
    const setup = { mode: 'party', seed: 1, players: 2, ...change };
    expect(verdict({ format: 1, game: 'sheep', setup, moves: [] })).toMatchObject({ why: expect.stringMatching(why) });
  });
});

test('a cup goes by places, and then by the total score', () => {
  expect(
    cupStandings([
      [900, 100, 100],
      [500, 600, 0],
    ]),
  ).toEqual([
    { player: 0, place: 1, points: 5, gained: 2 },
    { player: 1, place: 2, points: 5, gained: 3 },
    { player: 2, place: 3, points: 3, gained: 1 },
  ]);
});
