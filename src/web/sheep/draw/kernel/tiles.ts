import { TILES } from './measures';

export let levelWidth: i32 = 0;
export let levelHeight: i32 = 0;

/** The page copies the tiles in itself. */
export function setLevel(width: i32, height: i32): void {
  levelWidth = width;
  levelHeight = height;
}

/** Beyond the level, all is a hole. */
export function tileAt(column: i32, row: i32): i32 {
  const isInside = (column as u32) < (levelWidth as u32) && (row as u32) < (levelHeight as u32);
  return isInside ? load<u8>(row * levelWidth + column, TILES) : 0;
}
