// One tick with party rules: the floor crumbles, buttons act, the craft move or fall, then shove, then pop bubbles.
import { ANIMAL_NAMES } from '../../../core/animals.ts';
import { unwrap } from '../../../core/result.ts';
import { seeded } from '../../../core/rules/random.ts';
import type { TickRules } from '../../../core/rules/rules.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { cellAt, HOLE, parseLevel, MOST_BUBBLES } from '../level.ts';
import { placeCraft, placeCrafts } from '../placing.ts';
import { FALL_TICKS, LEAST_WALL_BLOW } from '../rules.ts';
import { leadersOf } from '../scoring.ts';
import { copyOfPlay } from '../world.ts';
import { beginDash, flyCraft, withTimers } from './flight.ts';
import { Floor } from './floor.ts';
import { groundOf, newBubble, popBubbles, rescueBubbles } from './popping.ts';
import { paceOf, POWER_WAIT, unleashPower } from './powers.ts';
import { crownOf, POINTS, SHEEP_IN_A_ROUND, SHEEP_TICK } from './scoring.ts';
import { HANDS_OFF, type PartyControls, type PartySetup } from './setup.ts';
import { CREDIT_TICKS, shoveRivals } from './shoves.ts';
import { addPoints, isOver, isUsing, type RoundEvent, type PartyView, type PartyWorld } from './world.ts';

const SHIELD_TICKS = 2 * TICKS_PER_SECOND;
/** A level's bubbles are meant for this many players. Each one more brings a bubble. */
const USUAL_PLAYERS = 4;

function start({ seed, players, level: text, animals }: PartySetup): PartyWorld {
  const level = unwrap(parseLevel(text));
  const world: PartyWorld = {
    floor: new Floor(level),
    animals: animals.map((animal) => ANIMAL_NAMES[animal]!),
    random: seeded(seed),
    crafts: [],
    bubbles: [],
    scores: animals.map(() => 0),
    deeds: animals.map(() => ({ pops: 0, sheep: 0, shoves: 0, falls: 0, dashes: 0 })),
    pushes: animals.map(() => undefined),
    tick: 0,
    sheepLeft: SHEEP_IN_A_ROUND,
    nextSheep: SHEEP_TICK,
    shepherd: null,
  };
  world.crafts.push(...placeCrafts(groundOf(world), players).map((craft) => withTimers(craft, POWER_WAIT / 2)));
  const bubbles = Math.min(MOST_BUBBLES, level.bubbles + Math.max(0, players - USUAL_PLAYERS));
  while (world.bubbles.length < bubbles) world.bubbles.push(newBubble(world));
  return world;
}

function crumble(world: PartyWorld, events: RoundEvent[]): void {
  const { floor, tick } = world;
  if (tick === SHEEP_TICK) events.push({ type: 'sheep-time', tick });
  const before = floor.at(tick - 1);
  if (floor.at(tick) === before || before.cracked.length === 0) return;
  events.push({ type: 'crumble', tick });
  rescueBubbles(world);
}

function pressButtons(world: PartyWorld, player: number, controls: PartyControls, events: RoundEvent[]): void {
  const craft = world.crafts[player]!;
  if (craft.shield > 0) craft.shield--;
  if (craft.dashWait > 0) craft.dashWait--;
  if (craft.powered > 0) craft.powered--;
  if (craft.powerWait > 0) craft.powerWait--;
  if (craft.dazed > 0) craft.dazed--;
  if (craft.falling > 0 || craft.dazed > 0) return;
  if (controls.power && craft.powerWait === 0) unleashPower(world, player, events);
  if (!controls.dash || craft.dashWait > 0) return;
  beginDash(craft, controls);
  world.deeds[player]!.dashes++;
  events.push({ type: 'dash', tick: world.tick, player, x: craft.x, y: craft.y });
}

function fall(world: PartyWorld, player: number, events: RoundEvent[]): void {
  const { tick } = world;
  const [craft, push] = [world.crafts[player]!, world.pushes[player]];
  const { x, y } = craft;
  const reward = crownOf(world.scores) === player ? POINTS.crown : POINTS.shove;
  Object.assign(craft, { falling: FALL_TICKS, shield: 0, dashing: 0, powered: 0, dazed: 0 });
  world.deeds[player]!.falls++;
  events.push({ type: 'fall', tick, player, points: addPoints(world, player, POINTS.fall), x, y });
  if (!push || tick - push.tick > CREDIT_TICKS) return;
  world.deeds[push.by]!.shoves++;
  events.push({
    type: 'credit',
    tick,
    player: push.by,
    rival: player,
    points: addPoints(world, push.by, reward),
    x,
    y,
  });
}

function fly(world: PartyWorld, player: number, controls: PartyControls, events: RoundEvent[]): void {
  const { tick } = world;
  const [craft, { level }] = [world.crafts[player]!, world.floor.at(tick)];
  const speed = flyCraft(
    craft,
    craft.falling > 0 || craft.dazed > 0 ? HANDS_OFF : controls,
    paceOf(world, player),
    level,
  );
  if (craft.falling > 0) return;
  const { x, y } = craft;
  if (speed > LEAST_WALL_BLOW) events.push({ type: 'wall', tick, player, x, y, speed });
  // Even a duck falls once it is out of sight.
  const isAloft = isUsing(world, player, 'duck') && x > -1 && y > -1 && x < level.width + 1 && y < level.height + 1;
  if (cellAt(level, x, y) === HOLE && !isAloft) fall(world, player, events);
}

function bringBack(world: PartyWorld, player: number, events: RoundEvent[]): void {
  const fallen = world.crafts[player]!;
  const rivals = world.crafts.filter((craft) => craft !== fallen && craft.falling === 0);
  const craft = withTimers(placeCraft(groundOf(world), fallen, rivals), fallen.powerWait);
  craft.shield = SHIELD_TICKS;
  world.crafts[player] = craft;
  events.push({ type: 'return', tick: world.tick, player, x: craft.x, y: craft.y });
}

function step(world: PartyWorld, controls: readonly PartyControls[]): RoundEvent[] {
  const { crafts } = world;
  const events: RoundEvent[] = [];
  world.tick++;
  crumble(world, events);
  // Of two powers in one tick the first can stop the second, so the seats take turns to be first.
  for (let turn = 0; turn < crafts.length; turn++) {
    const player = (world.tick + turn) % crafts.length;
    pressButtons(world, player, controls[player]!, events);
  }
  for (let player = 0; player < crafts.length; player++) {
    const craft = crafts[player]!;
    if (craft.falling > 0 && --craft.falling === 0) bringBack(world, player, events);
    else fly(world, player, controls[player]!, events);
  }
  shoveRivals(world, events);
  popBubbles(world, events);
  return events;
}

export const partyRules: TickRules<PartySetup, PartyWorld, PartyControls, RoundEvent, PartyView> = {
  start,
  idleControls: ({ animals }) => animals.map(() => HANDS_OFF),
  step,
  clone: (world) => ({
    ...world,
    ...copyOfPlay(world),
    random: { ...world.random },
    deeds: world.deeds.map((deeds) => ({ ...deeds })),
    pushes: [...world.pushes],
  }),
  outcome: (world) => (isOver(world) ? { scores: world.scores, winners: leadersOf(world.scores) } : undefined),
  view: (world) => ({ tick: world.tick, ...copyOfPlay(world), sheepLeft: world.sheepLeft, shepherd: world.shepherd }),
};
