// The parts of the table that never move. Each pixel asks what lies under it, so the picture is the engine's own table.
import { distance, type TablePoint } from '../../../../games/eight-ball/balls.ts';
import { BALL_RADIUS } from '../../../../games/eight-ball/physics/constants.ts';
import { BLACK_SPOT, HALF_LENGTH, HEAD_SPOT } from '../../../../games/eight-ball/physics/geometry.ts';
import { isOnCloth } from '../../../../games/eight-ball/physics/placing.ts';
import { CORNER_ROUNDING, HOLES, INNER } from '../table.ts';
import { OUTER, toTable, TRAY, type Projection } from '../projection.ts';
import type { Adapter } from './adapters.ts';
import type { Ink, RetroRaster } from './raster.ts';

const BLACK = 0;
const SIGHT_STEP = HALF_LENGTH / 4;
const PLATE = 0.016;

export const shadeOf = (inks: readonly Ink[], share: number): Ink =>
  inks[Math.max(0, Math.min(inks.length - 1, Math.floor(share * inks.length)))]!;

function trayInk([x, y]: TablePoint, pixel: number, { metal, tray }: Adapter): Ink {
  const out = Math.max(Math.abs(x - TRAY.x) - BALL_RADIUS, Math.abs(y) - TRAY.halfLength);
  return out < 0.5 * pixel ? tray : out < 1.5 * pixel ? metal : BLACK;
}

function inkAt(point: TablePoint, pixel: number, adapter: Adapter): Ink {
  const [x, y] = [Math.abs(point[0]), Math.abs(point[1])];
  const corner = Math.hypot(Math.max(0, x - OUTER.x + CORNER_ROUNDING), Math.max(0, y - OUTER.y + CORNER_ROUNDING));
  if (corner > CORNER_ROUNDING) return trayInk(point, pixel, adapter);

  const toHole = Math.min(...HOLES.map((hole) => distance(point, [hole.x, hole.y]) - hole.radius));
  const intoRail = Math.max(x - INNER.x, y - INNER.y) / (OUTER.y - INNER.y);
  if (toHole < 0) return BLACK;
  if (intoRail > 0) {
    const along = x - INNER.x > y - INNER.y ? y : x;
    const toSight = Math.abs(along - SIGHT_STEP * Math.round(along / SIGHT_STEP));
    const isSight = toSight <= pixel && Math.abs(intoRail - 0.5) < 0.09;
    return toHole < PLATE ? adapter.metal : isSight ? adapter.chalk : shadeOf(adapter.wood, intoRail);
  }
  if (!isOnCloth(point, 0)) return isOnCloth(point, -pixel) ? adapter.nose : adapter.cushion;
  if (Math.abs(point[0] - HEAD_SPOT[0]) < pixel / 2 || distance(point, BLACK_SPOT) < pixel) return adapter.marking;
  return shadeOf(adapter.cloth, Math.hypot(x / 1.7, y) / 0.66);
}

export function drawTable(raster: RetroRaster, projection: Projection, adapter: Adapter): void {
  for (let y = 0; y < raster.height; y++) {
    for (let x = 0; x < raster.width; x++) {
      raster.plot(x, y, inkAt(toTable(projection, [x + 0.5, y + 0.5]), 1 / projection.scale, adapter));
    }
  }
}
