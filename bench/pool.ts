// How long the physics takes for a shot, on one core: npm run bench -- pool
import { cpuMs } from './support/pool.ts';
import { nextFraction, pick, seeded } from '../src/core/rules/random.ts';
import { ballsIn, type BallLayout } from '../src/games/eight-ball/balls.ts';
import { STANDARD_TABLE } from '../src/games/eight-ball/physics/constants.ts';
import type { Shot } from '../src/games/eight-ball/physics/motion.ts';
import { spotForWhite } from '../src/games/eight-ball/physics/placing.ts';
import { rack } from '../src/games/eight-ball/physics/rack.ts';
import { simulate } from '../src/games/eight-ball/physics/simulate.ts';

type Trial = { readonly balls: BallLayout; readonly shot: Shot };

const TRIALS = 1000;
const ROUNDS = 9;

const random = seeded(1991);
const between = (least: number, most: number): number => least + (most - least) * nextFraction(random);
const anySpin = (): Shot['spin'] => [between(-0.3, 0.3), between(-0.3, 0.3)];

const breakOf = (seed: number): Trial => ({
  balls: rack(seed),
  shot: { aim: [0.31, between(-0.02, 0.02)], speed: between(6, 10), spin: anySpin() },
});

/** A shot at any ball of the table that a break leaves. */
function shotAfter(opening: Trial): Trial {
  const { balls } = simulate(STANDARD_TABLE, opening.balls, opening.shot);
  const [x, y] = balls[pick(random, ballsIn(balls).slice(1))]!;
  return {
    balls: { white: spotForWhite(STANDARD_TABLE, balls), ...balls },
    shot: { aim: [x + between(-0.03, 0.03), y + between(-0.03, 0.03)], speed: between(1, 4), spin: anySpin() },
  };
}

function measure(name: string, trials: readonly Trial[]): void {
  let events = 0;
  const times = Array.from({ length: ROUNDS }, () => {
    events = 0;
    const began = cpuMs();
    for (const { balls, shot } of trials) events += simulate(STANDARD_TABLE, balls, shot).eventCount;
    return (cpuMs() - began) / trials.length;
  }).sort((a, b) => a - b);
  const [best, median] = [times[0]!.toFixed(3), times[ROUNDS >> 1]!.toFixed(3)];
  console.log(`${name}: ${median} ms (best round ${best} ms), ${Math.round(events / trials.length)} events`);
}

const breaks = Array.from({ length: TRIALS }, (_, seed) => breakOf(seed));
measure('A break', breaks);
measure('A mid-game shot', breaks.map(shotAfter));
