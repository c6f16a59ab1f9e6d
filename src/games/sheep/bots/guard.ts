// Braking for edges. It flies a copy of the craft ahead, so it is right for any shape of level and any bounce.
import { TICKS_BETWEEN_CHANGES } from '../../../core/rules/ticks.ts';
import { moveCraft, type Controls, type Craft } from '../craft.ts';
import { cellAt, HOLE, type Level, type GridPoint } from '../level.ts';
import { brakes, speedOf } from './flying.ts';

/** In squares a tick. */
const AS_GOOD_AS_STOPPED = 0.002;
/** A craft left alone coasts as far as this many ticks at its present speed would take it. */
const COASTING_TICKS = 42;
const MOST_CHANGES_TO_STOP = 30;
/** In squares. */
const MARGIN = 0.14;

/** The last resorts of a craft that has been shoved, and how long each is held before the brakes go on. */
const SWERVES = [4, 12, 24].flatMap((ticks) =>
  [1, -1].flatMap((thrust) => [-1, 0, 1].map((steer) => ({ ticks, controls: { steer, thrust } }))),
);

function isByHole(level: Level, { x, y }: GridPoint, margin: number): boolean {
  return (
    cellAt(level, x - margin, y - margin) === HOLE ||
    cellAt(level, x + margin, y - margin) === HOLE ||
    cellAt(level, x - margin, y + margin) === HOLE ||
    cellAt(level, x + margin, y + margin) === HOLE
  );
}

/** Whether the craft could hold these controls for some ticks, and still stop on the grid. */
function canStopAfter(level: Level, craft: Craft, controls: Controls, ticks: number, margin: number): boolean {
  const ghost = { ...craft };
  const holds = (held: Controls, count: number): boolean => {
    for (let tick = 0; tick < count; tick++) {
      moveCraft(ghost, held, level);
      if (cellAt(level, ghost.x, ghost.y) === HOLE) return false;
    }
    return !isByHole(level, ghost, margin);
  };
  if (!holds(controls, ticks)) return false;
  for (let change = 0; change < MOST_CHANGES_TO_STOP && speedOf(ghost) > AS_GOOD_AS_STOPPED; change++) {
    if (!holds(brakes(ghost), TICKS_BETWEEN_CHANGES)) return false;
  }
  // The last creep is less than a square, but it can cut the corner of a hole.
  const [x, y] = [ghost.x + ghost.vx * COASTING_TICKS, ghost.y + ghost.vy * COASTING_TICKS];
  return cellAt(level, x, y) !== HOLE && cellAt(level, ghost.x, y) !== HOLE && cellAt(level, x, ghost.y) !== HOLE;
}

export const canStop = (level: Level, craft: Craft): boolean =>
  canStopAfter(level, craft, brakes(craft), TICKS_BETWEEN_CHANGES, 0);

/** The controls nearest to those wanted that do not lead to a fall. Ask again at every change of controls. */
export function guarded(level: Level, craft: Craft, wanted: Controls): Controls {
  const stop = brakes(craft);
  // A craft that is already at the brink must be free to leave it.
  const margin = isByHole(level, craft, MARGIN) ? 0 : MARGIN;
  const gentler = [wanted, { ...wanted, thrust: 0 }, { ...wanted, thrust: stop.thrust }];
  const chosen = gentler.find((controls) => canStopAfter(level, craft, controls, TICKS_BETWEEN_CHANGES, margin));
  if (chosen) return chosen;
  if (canStop(level, craft)) return stop;
  return SWERVES.find(({ controls, ticks }) => canStopAfter(level, craft, controls, ticks, 0))?.controls ?? stop;
}
