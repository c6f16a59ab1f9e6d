// One tick of Sheep: the craft move, fall or come back, then shove each other, then pop bubbles.
import { seeded } from '../../core/rules/random.ts';
import { unwrap } from '../../core/result.ts';
import type { TickRules } from '../../core/rules/rules.ts';
import { TICKS_PER_SECOND } from '../../core/rules/ticks.ts';
import { IDLE, moveCraft, type Controls, type Craft } from './craft.ts';
import { cellAt, HOLE, parseLevel } from './level.ts';
import { spawnAreaOf } from './spawn-area.ts';
import { placeBubble, placeCraft, placeCrafts } from './placing.ts';
import { popBubbles } from './popping.ts';
import { fallPoints, isTrial, leadersOf, sheepTick } from './scoring.ts';
import type { SheepSetup } from './setup.ts';
import { shoveCrafts } from './shoves.ts';
import { copyOfPlay, isOver, type SheepEvent, type SheepView, type World } from './world.ts';

export const FALL_TICKS = 2 * TICKS_PER_SECOND;
export const SHIELD_TICKS = 3 * TICKS_PER_SECOND;

/** A craft that leans on a wall strikes it a little on every tick, and that is no event. */
export const LEAST_WALL_BLOW = 0.015;

function start({ seed, players, level: text, ...terms }: SheepSetup): World {
  const level = unwrap(parseLevel(text));
  const ground = { level, spawnArea: spawnAreaOf(level), random: seeded(seed) };
  const starts = placeCrafts(ground, players);
  const world: World = {
    ...ground,
    terms,
    seed,
    starts,
    crafts: starts.map((craft) => ({ ...craft })),
    bubbles: [],
    scores: Array.from({ length: players }, () => 0),
    tick: 0,
    shepherd: null,
  };
  while (world.bubbles.length < level.bubbles) world.bubbles.push(placeBubble(world));
  return world;
}

type Flight = Pick<World, 'level' | 'terms' | 'tick' | 'crafts' | 'scores'>;

function fly(world: Flight, player: number, controls: Controls, events: SheepEvent[]): void {
  const { level, tick } = world;
  const craft = world.crafts[player]!;
  const speed = moveCraft(craft, controls, level);
  if (craft.falling > 0) return;
  const { x, y } = craft;
  if (craft.shield > 0) craft.shield--;
  if (speed > LEAST_WALL_BLOW) events.push({ type: 'wall', tick, player, x, y, speed });
  if (cellAt(level, x, y) !== HOLE) return;
  craft.falling = FALL_TICKS;
  craft.shield = 0;
  const points = fallPoints(world.terms);
  world.scores[player]! += points;
  events.push({ type: 'fall', tick, player, points, x, y });
}

/** A trial leaves nothing to a lot, so its craft goes back to the start. */
function craftAfterFall(world: World, player: number): Craft {
  if (isTrial(world.terms)) return { ...world.starts[player]! };
  const rivals = world.crafts.filter((craft, seat) => seat !== player && craft.falling === 0);
  return { ...placeCraft(world, world.crafts[player]!, rivals), shield: SHIELD_TICKS };
}

function bringBack(world: World, player: number, events: SheepEvent[]): void {
  const craft = craftAfterFall(world, player);
  world.crafts[player] = craft;
  events.push({ type: 'return', tick: world.tick, player, x: craft.x, y: craft.y });
}

function step(world: World, controls: readonly Controls[]): SheepEvent[] {
  const events: SheepEvent[] = [];
  world.tick++;
  if (world.tick === sheepTick(world.terms)) events.push({ type: 'sheep-time', tick: world.tick });
  for (let player = 0; player < world.crafts.length; player++) {
    const craft = world.crafts[player]!;
    if (craft.falling > 0 && --craft.falling === 0) bringBack(world, player, events);
    else fly(world, player, controls[player]!, events);
  }
  shoveCrafts(world, events);
  popBubbles(world, events);
  return events;
}

/** A tick of the craft alone. It draws no lots, so a page can run it ahead of a server. */
export function predict(flight: Flight, controls: readonly Controls[]): SheepEvent[] {
  const events: SheepEvent[] = [];
  flight.tick++;
  for (const [player, craft] of flight.crafts.entries()) {
    // Where a craft comes back is drawn by lot, so it falls until the server says.
    if (craft.falling > 1) craft.falling--;
    fly(flight, player, controls[player]!, events);
  }
  shoveCrafts(flight, events);
  return events;
}

export const sheepRules: TickRules<SheepSetup, World, Controls, SheepEvent, SheepView> = {
  start,
  idleControls: ({ players }) => Array.from({ length: players }, () => IDLE),
  step,
  clone: (world) => ({ ...world, ...copyOfPlay(world), random: { ...world.random } }),
  outcome: (world) => (isOver(world) ? { scores: world.scores, winners: leadersOf(world.scores) } : undefined),
  view: (world) => ({ tick: world.tick, ...copyOfPlay(world), shepherd: world.shepherd }),
};
