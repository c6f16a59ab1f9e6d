import { describe, expect, test } from 'vitest';
import { IDLE, moveCraft, SPEED_LIMIT } from './craft.ts';
import { distanceBetween } from './spawn-area.ts';
import { BUBBLE_CLEARANCE, placeBubble } from './placing.ts';
import { SWELLING_TICKS } from './popping.ts';
import { FALL_TICKS, sheepRules, SHIELD_TICKS } from './rules.ts';
import { pointsFor } from './scoring.ts';
import { field, FULL_AHEAD, levelText, ripe, run, staged, WEST, worldWith } from './testing/worlds.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const ofType = <Event extends { type: string }>(events: Event[], type: string) =>
  events.filter((event) => event.type === type);

describe('flying', () => {
  test('a craft drifts on for squares, and braking stops it in under half the room', () => {
    const coasting = staged(field(60, 3), [[1, 1.5]]);
    run(coasting, 200, FULL_AHEAD);
    const braking = sheepRules.clone(coasting);
    const from = coasting.crafts[0]!.x;
    run(coasting, 600);
    while (braking.crafts[0]!.vx > 0) run(braking, 1, { steer: 0, thrust: -1 });
    expect(coasting.crafts[0]).toMatchObject({ vx: 0, vy: 0 });
    expect(coasting.crafts[0]!.x - from).toBeCloseTo(4.4, 1);
    expect(braking.crafts[0]!.x - from).toBeCloseTo(1.5, 1);
  });

  test("positive steer turns to the pilot's right", () => {
    const world = staged(field(3), [[1.5, 1.5]]);
    run(world, 26, { steer: 1, thrust: 0 });
    expect(world.crafts[0]!.headingY).toBeCloseTo(1, 1);
  });

  test('a craft at the speed limit bounces off a wall', () => {
    const world = staged(['1111121'], [[3.5, 0.5]]);
    world.crafts[0]!.vx = SPEED_LIMIT;
    expect(run(world, 10).map(({ type }) => type)).toEqual(['wall']);
    expect(world.crafts[0]!.vx).toBeLessThan(-0.1);
  });

  test('a craft slides along a wall without catching on its joints', () => {
    const [along, free] = [['2'.repeat(40), ...field(40, 30)], field(40, 31)].map((rows, at) => {
      const world = staged(rows, [[1, at === 0 ? 1.4 : 29, { x: 0.8, y: -0.6 }]]);
      run(world, 200, FULL_AHEAD);
      return world.crafts[0]!;
    });
    expect(along!.y).toBeCloseTo(1.4, 1);
    expect(along!.x).toBeGreaterThan(0.7 * free!.x);
  });

  test("one craft's motion can be worked out with no world", () => {
    const world = worldWith({ level: levelText(['22222', '21112', '21112', '22222']) });
    const alone = { ...world.crafts[0]! };
    const controls = { steer: 0.25, thrust: 1 };
    run(world, 300, controls);
    for (let tick = 0; tick < 300; tick++) moveCraft(alone, controls, world.level);
    expect(alone).toEqual(world.crafts[0]);
  });
});

describe('shoving and falling', () => {
  test('a shove sends a rival over the edge, and the rammer stays on', () => {
    const world = staged(field(9, 1), [
      [1, 0.5],
      [7.5, 0.5],
    ]);
    while (run(world, 1, FULL_AHEAD).length === 0);
    expect(ofType(run(world, 100), 'fall')).toMatchObject([{ player: 1, points: -1000 }]);
    expect(world.scores).toEqual([0, -1000]);
  });

  test('a head-on meeting treats both seats alike', () => {
    const world = staged(field(20, 1), [
      [7, 0.5],
      [13, 0.5, WEST],
    ]);
    expect(ofType(run(world, 90, FULL_AHEAD, FULL_AHEAD), 'shove')).toHaveLength(1);
    expect(world.crafts[0]!.x + world.crafts[1]!.x).toBeCloseTo(20, 9);
  });

  test('a fallen craft pops nothing, and comes back within 3 seconds: at rest, shielded, and clear of rivals and edges', () => {
    const world = staged(field(14), [
      [-0.1, 7],
      [4.5, 7.5],
    ]);
    world.bubbles.push(ripe(0.4, 7));
    const events = run(world, FALL_TICKS + 1, FULL_AHEAD);
    expect(events.map(({ type }) => type)).toEqual(['fall', 'return']);
    expect(events[1]!.tick - events[0]!.tick).toBeLessThanOrEqual(180);
    const craft = world.crafts[0]!;
    expect(craft).toMatchObject({ vx: 0, vy: 0, falling: 0, shield: 180 });
    expect(distanceBetween(craft, world.crafts[1]!)).toBeGreaterThanOrEqual(5);
    expect(Math.min(craft.x, craft.y, 14 - craft.x, 14 - craft.y)).toBeGreaterThan(2);
  });

  test('a shielded craft can neither be hit nor hit', () => {
    for (const shielded of [0, 1]) {
      const world = staged(field(20, 1), [
        [1, 0.5],
        [4, 0.5],
      ]);
      world.crafts[shielded]!.shield = SHIELD_TICKS;
      expect(run(world, 100, FULL_AHEAD)).toEqual([]);
      expect(world.crafts[0]!.x).toBeGreaterThan(5);
    }
  });

  test('four craft that share one square stay put', () => {
    const world = worldWith({ players: 4, level: levelText(['1']) });
    run(world, 200);
    expect(world.crafts).toMatchObject(Array(4).fill({ x: 0.5, y: 0.5, falling: 0 }));
  });
});

describe('bubbles', () => {
  test('a touch pops a bubble, and a new one appears at once, away from the craft', () => {
    const world = staged(field(8), [[4, 4]]);
    world.bubbles.push(ripe(4.8, 4, 'pig'));
    expect(run(world, 1)).toMatchObject([{ type: 'pop', player: 0, animal: 'pig', points: 100 }]);
    expect(world.bubbles).toMatchObject([{ born: 1 }]);
    expect(distanceBetween(world.bubbles[0]!, world.crafts[0]!)).toBeGreaterThan(BUBBLE_CLEARANCE - 0.25);
  });

  test('before Sheep Time a bubble holds a donkey, a cow or a pig', () => {
    const world = staged(field(8), [[1, 1]]);
    expect(new Set(seeds(50).map(() => placeBubble(world).animal))).toEqual(new Set(['donkey', 'cow', 'pig']));
  });

  test('on a cramped level a bubble takes the farthest square', () => {
    const world = staged(['111'], [[0.5, 0.5]]);
    expect(seeds(20).map(() => Math.floor(placeBubble(world).x))).toEqual(Array(20).fill(2));
  });

  test('a bubble cannot be popped while it swells', () => {
    expect(run(worldWith({ level: levelText(['1']) }), 2 * SWELLING_TICKS).map(({ tick }) => tick)).toEqual([12, 24]);
  });

  test('on a vast level bubbles appear near the craft', () => {
    const world = staged(field(400), [[380, 20]]);
    expect(Math.max(...seeds(50).map(() => distanceBetween(placeBubble(world), world.crafts[0]!)))).toBeLessThan(45);
  });

  test('the nearer of two craft gets a bubble, and a dead heat favours no seat', () => {
    const winner = (x: number, seed: number) => {
      const world = staged(
        field(8),
        [
          [3.5, 4],
          [4.5, 4],
        ],
        { seed },
      );
      world.bubbles.push(ripe(x, 4));
      expect(run(world, 1)).toHaveLength(1);
      return world.scores.indexOf(100);
    };
    expect([winner(3.9, 1), winner(4.1, 1)]).toEqual([0, 1]);
    expect(seeds(400).filter((seed) => winner(4, seed) === 0).length / 400).toBeCloseTo(0.5, 1);
  });

  test('no seat has the best start more often than another', () => {
    const level = levelText(field(3));
    const central = seeds(400).map((seed) =>
      worldWith({ seed, players: 4, level }).crafts.findIndex(({ x, y }) => x === 1.5 && y === 1.5),
    );
    for (const seat of [0, 1, 2, 3]) expect(central.filter((each) => each === seat).length / 400).toBeCloseTo(0.25, 1);
  });
});

describe('scoring and Sheep Time', () => {
  test.each([
    [180, 10, 100, 100],
    [60, 4, 300, 250],
    [70, 30, 257, 33],
    [3600, 1, 5, 1000],
  ])('Sheep Time %i and Sheep Number %i score %i before and %i after', (sheepTime, sheepNumber, before, after) => {
    const scoring = { sheepTime, sheepNumber };
    const bell = 60 * sheepTime;
    expect([
      pointsFor('cow', bell - 1, scoring),
      pointsFor('cow', bell, scoring),
      pointsFor('sheep', bell, scoring),
    ]).toEqual([before, after, 1000]);
  });

  test('no sheep comes before Sheep Time, and then 1 new bubble in the Sheep Number holds one', () => {
    const world = staged(field(8), [[1, 1]], { sheepTime: 5, sheepNumber: 4 });
    const shareOfSheep = () => seeds(1000).filter(() => placeBubble(world).animal === 'sheep').length / 1000;
    expect(run(world, 299)).toEqual([]);
    expect(shareOfSheep()).toBe(0);
    expect(run(world, 1)).toEqual([{ type: 'sheep-time', tick: 300 }]);
    expect(shareOfSheep()).toBeCloseTo(0.25, 1);
  });

  test.each([
    [0, [1]],
    [1000, [0, 1]],
    [1100, [0]],
  ])('a sheep ends the game, and against a rival with %i the winners are %j', (rival, winners) => {
    const world = staged(field(8), [
      [1, 1],
      [5, 5],
    ]);
    world.scores[0] = rival;
    expect(sheepRules.outcome(world)).toBeUndefined();
    world.bubbles.push(ripe(5, 5, 'sheep'));
    run(world, 1);
    expect(sheepRules.outcome(world)).toEqual({ scores: [rival, 1000], winners });
  });

  test('of two sheep touched in one tick only the nearer is popped, and other bubbles still count', () => {
    const world = staged(field(8), [
      [1, 1],
      [5, 5],
    ]);
    world.bubbles.push(ripe(1.5, 1, 'sheep'), ripe(5.2, 5, 'sheep'), ripe(1, 1.8));
    run(world, 1, IDLE, IDLE);
    expect(world).toMatchObject({ shepherd: 1, scores: [100, 1000] });
  });
});
