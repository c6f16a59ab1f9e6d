// Tells the kernel what its floor and walls are to show.
import { HOLE, WALL, type Level } from '../../../../games/sheep/level.ts';
import { EAST, FLOOR_TILE, NORTH, SOUTH, TILES, WALL_TILE, WEST } from '../kernel/measures.ts';
import type { Kernel } from '../pens/kernel.ts';
import type { Eye } from './eye.ts';

let tiledLevel: Level | undefined;

function layTiles(kernel: Kernel, { width, height, cells }: Level): void {
  const tiles = new Uint8Array(kernel.memory.buffer, TILES, cells.length).fill(0);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      const cell = cells[at]!;
      if (cell === HOLE) continue;
      // The kinds of square are numbered from low to high.
      tiles[at] =
        (cell === WALL ? WALL_TILE : FLOOR_TILE) |
        (column === 0 || cells[at - 1]! < cell ? WEST : 0) |
        (column === width - 1 || cells[at + 1]! < cell ? EAST : 0) |
        (row === 0 || cells[at - width]! < cell ? NORTH : 0) |
        (row === height - 1 || cells[at + width]! < cell ? SOUTH : 0);
    }
  }
  kernel.setLevel(width, height);
}

export function aimKernel(kernel: Kernel, eye: Eye, level: Level): void {
  if (level !== tiledLevel) layTiles(kernel, level);
  tiledLevel = level;
  kernel.setEye(eye.x, eye.y, eye.height, eye.aheadX, eye.aheadY, eye.focal, eye.horizon);
}
