// Keeping clear of a shove, by playing out the next second against a rival that is taken to charge.
import { TICKS_BETWEEN_CHANGES } from '../../../core/rules/ticks.ts';
import { moveCraft, TOP_SPEED, type Controls, type Craft } from '../craft.ts';
import type { Level } from '../level.ts';
import { distanceBetween } from '../spawn-area.ts';
import { shoveCrafts } from '../shoves.ts';
import type { SheepEvent } from '../world.ts';
import { flyToward } from './flying.ts';
import { canStop, guarded } from './guard.ts';

const CHANGES_AHEAD = 12;
/** In squares. From farther off, no blow can land in that time. */
const STRIKING_RANGE = 5;

type Plan = (craft: Craft) => Controls;

const ESCAPES: readonly Plan[] = [1, -1].flatMap((thrust) => [0, -1, 1].map((steer) => () => ({ steer, thrust })));

function survives(level: Level, craft: Craft, stalker: Craft, plan: Plan): boolean {
  const [me, rival] = [{ ...craft }, { ...stalker }];
  const pair = { crafts: [me, rival], tick: 0 };
  const blows: SheepEvent[] = [];
  for (let change = 0; change < CHANGES_AHEAD && blows.length === 0; change++) {
    const [mine, theirs] = [guarded(level, me, plan(me)), flyToward(rival, me, TOP_SPEED)];
    for (let tick = 0; tick < TICKS_BETWEEN_CHANGES; tick++) {
      moveCraft(me, mine, level);
      moveCraft(rival, theirs, level);
      shoveCrafts(pair, blows);
    }
  }
  return canStop(level, me);
}

/** The controls wanted, unless they would let the stalker shove the craft off the grid and others would not. */
export function dodging(level: Level, craft: Craft, stalker: Craft, wanted: Controls): Controls {
  if (craft.shield > 0 || distanceBetween(craft, stalker) > STRIKING_RANGE) return wanted;
  const carryOn: Plan = (ghost) => ({ ...wanted, steer: distanceBetween(ghost, craft) < 0.5 ? wanted.steer : 0 });
  const faceIt: Plan = (ghost) => flyToward(ghost, stalker, TOP_SPEED);
  return [carryOn, faceIt, ...ESCAPES].find((plan) => survives(level, craft, stalker, plan))?.(craft) ?? wanted;
}
