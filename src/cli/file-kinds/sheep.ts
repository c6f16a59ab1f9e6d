import { LIMITS } from '../../core/limits.ts';
import { ok } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import { GRID, readLevel, rowsOf, type Level } from '../../games/sheep/level.ts';
import { spawnAreaOf } from '../../games/sheep/spawn-area.ts';
import type { FileKind } from './file-kind.ts';

function warningsAbout(level: Level): string[] {
  const cutOff = level.cells.filter((cell) => cell === GRID).length - spawnAreaOf(level).size;
  if (cutOff === 0) return [];
  return [`No craft or bubble will appear on ${counted(cutOff, 'grid square')} cut off from the largest stretch.`];
}

export const levelFile: FileKind = {
  kind: 'level',
  title: 'a Sheep level',
  names: /\.lvl$/i,
  limit: LIMITS.levelBytes,
  read(bytes) {
    const level = readLevel(bytes);
    if (!level.ok) return level;
    const { width, height, bubbles } = level.value;
    return ok({ fields: { width, height, bubbles, rows: rowsOf(level.value) }, warnings: warningsAbout(level.value) });
  },
};
