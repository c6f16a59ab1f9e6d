import { unwrap } from '../../../core/result.ts';
import { craftAt, IDLE, type Controls } from '../craft.ts';
import { sheepRules } from '../rules.ts';
import { parseSetup, type GameSetup } from '../setup.ts';
import type { Bubble, World } from '../world.ts';

export const EAST = { x: 1, y: 0 };
export const WEST = { x: -1, y: 0 };
export const FULL_AHEAD = { steer: 0, thrust: 1 };

export const levelText = (rows: string[], bubbles = 1) =>
  `${rows[0]!.length} ${rows.length} ${bubbles}\n${rows.join('\n')}\n`;
export const field = (width: number, height = width): string[] => Array(height).fill('1'.repeat(width));
export const setupWith = (change: Partial<GameSetup> = {}) =>
  unwrap(parseSetup({ seed: 1, players: 1, ...change })) as GameSetup;
export const worldWith = (change: Partial<GameSetup> = {}) => sheepRules.start(setupWith(change));

/** A world with its craft where a test wants them, and no bubble. */
export function staged(
  rows: string[],
  crafts: [x: number, y: number, heading?: typeof EAST][],
  change: Partial<GameSetup> = {},
) {
  const world = worldWith({ level: levelText(rows), players: crafts.length, ...change });
  world.crafts.splice(0, crafts.length, ...crafts.map(([x, y, heading = EAST]) => craftAt({ x, y }, heading)));
  world.bubbles.length = 0;
  return world;
}

export const ripe = (x: number, y: number, animal: Bubble['animal'] = 'cow'): Bubble => ({ x, y, animal, born: -100 });

/** Runs some ticks, and returns their events. */
export function run(world: World, ticks: number, ...controls: Controls[]) {
  const held = world.crafts.map((_, player) => controls[player] ?? IDLE);
  return Array.from({ length: ticks }, () => sheepRules.step(world, held)).flat();
}
