// What the page and the kernel agree on. Both compile this file, so it holds plain numbers and imports nothing.

/** In squares. */
export const SIGHT = 34;
export const WALL_HEIGHT = 0.62;
export const SLAB_DEPTH = -0.42;

/** The colour of the far distance, as 0xrrggbb. */
export const HAZE = 0x34246c;

/**
 * A tile is a byte for a square of the level, and a hole is 0. The others have a bit for each side that is an edge:
 * where the floor meets a hole, or a wall meets anything lower.
 */
export const FLOOR_TILE = 1;
export const WALL_TILE = 2;
export const WEST = 4;
export const EAST = 8;
export const NORTH = 16;
export const SOUTH = 32;

/** The most pixels that a pane may have, and the most that they come to once its rows are padded. */
export const MOST_PIXELS = 1_500_000;
export const MOST_PADDED_PIXELS = 2_600_000;
export const MOST_TEXELS = 4_000_000;
export const MOST_TILES = 2048 * 2048;

/** Addresses in the kernel's memory. Its own tables lie below these. */
export const PIXELS = 1 << 20;
export const CHANGES = PIXELS + 4 * MOST_PADDED_PIXELS;
export const TEXELS = CHANGES + 4 * MOST_PADDED_PIXELS;
export const TILES = TEXELS + 4 * MOST_TEXELS;
export const MEMORY_END = TILES + MOST_TILES;
