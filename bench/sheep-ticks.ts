// How fast Sheep's world runs with four players and 100 bubbles, on a small level and on the largest.
import { nextBelow, seeded } from '../src/core/rules/random.ts';
import { TICKS_PER_SECOND } from '../src/core/rules/ticks.ts';
import { sheepRules } from '../src/games/sheep/rules.ts';

const TICKS = 200_000;
const TICKS_BETWEEN_TURNS = 20;
const RUNS = 5;

function measure(side: number): { readonly startMs: number; readonly tickMs: number } {
  const level = `${side} ${side} 100\n${`${'1'.repeat(side)}\n`.repeat(side)}`;
  const setup = { seed: 1, players: 4, level, sheepTime: 3600, sheepNumber: 10 };
  const random = seeded(1);
  const before = performance.now();
  const world = sheepRules.start(setup);
  const started = performance.now();
  let controls = sheepRules.idleControls(setup);
  for (let tick = 0; tick < TICKS; tick++) {
    if (tick % TICKS_BETWEEN_TURNS === 0)
      controls = controls.map(() => ({ steer: nextBelow(random, 3) - 1, thrust: 1 }));
    sheepRules.step(world, controls);
  }
  return { startMs: started - before, tickMs: (performance.now() - started) / TICKS };
}

for (const side of [48, 2048]) {
  const runs = Array.from({ length: RUNS }, () => measure(side));
  const tickMs = Math.min(...runs.map((run) => run.tickMs));
  const startMs = Math.min(...runs.map((run) => run.startMs));
  const pace = Math.round(1000 / TICKS_PER_SECOND / tickMs);
  console.log(
    `${side}x${side}: ${(tickMs * 1000).toFixed(1)} µs a tick, ${pace} times real time, ${startMs.toFixed(0)} ms to start`,
  );
}
